//! A stopwatch that runs on the wall clock, so that it outlives the process.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Elapsed;

/// A stopwatch that shows more than this has more likely run overnight than timed a puzzle.
const MAX_PLAUSIBLE_SECONDS: f64 = 4.0 * 60.0 * 60.0;

/// A stopwatch that can be paused. It starts out paused, at zero.
///
/// The names of its fields are stored in the file of timers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stopwatch {
    /// The time that it showed when it was last paused.
    banked: Elapsed,
    /// When it was last resumed, or `None` while it is paused.
    running_since: Option<Timestamp>,
    /// Whether some time was lost, because the clock was set back before a pause.
    #[serde(default)]
    incomplete: bool,
}

/// The time on a stopwatch, and how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// A time that can be logged as it is.
    Sure(Elapsed),
    /// A time so long that it must not be logged without asking.
    LeftRunning(Elapsed),
    /// The time is unknown, because the clock was set back while the stopwatch ran.
    ClockSetBack,
}

impl Stopwatch {
    /// Whether it is running rather than paused.
    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// Starts it, unless it is running already.
    pub fn resume(&mut self, now: Timestamp) {
        if !self.is_running() {
            self.running_since = Some(now);
        }
    }

    /// Stops it, and keeps the time so far.
    pub fn pause(&mut self, now: Timestamp) {
        self.banked = self.elapsed(now);
        self.incomplete = self.was_set_back(now);
        self.running_since = None;
    }

    /// The time that it shows, to the millisecond. If `now` is before it was last resumed, the
    /// time since then counts as zero.
    pub fn elapsed(self, now: Timestamp) -> Elapsed {
        let running_millis = match self.running_since {
            Some(since) => now.duration_since(since).as_millis().max(0),
            None => 0,
        };
        Elapsed::nearest(self.banked.seconds() + running_millis as f64 / 1000.0)
    }

    /// The time that it shows, and whether that can be logged.
    pub fn timing(self, now: Timestamp) -> Timing {
        if self.was_set_back(now) {
            return Timing::ClockSetBack;
        }
        let elapsed = self.elapsed(now);
        if elapsed.seconds() > MAX_PLAUSIBLE_SECONDS {
            Timing::LeftRunning(elapsed)
        } else {
            Timing::Sure(elapsed)
        }
    }

    fn was_set_back(self, now: Timestamp) -> bool {
        self.incomplete || self.running_since.is_some_and(|since| now < since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    /// A stopwatch that ran for a minute, and was resumed at second 90,000.
    fn resumed_after_a_minute() -> Stopwatch {
        let mut watch = Stopwatch::default();
        watch.resume(at(100));
        watch.pause(at(160));
        watch.resume(at(90_000));
        watch
    }

    #[test]
    fn pauses_are_left_out() {
        let timing = resumed_after_a_minute().timing(at(90_030));
        assert_eq!(timing, Timing::Sure(Elapsed::nearest(90.0)));
    }

    #[test]
    fn a_very_long_time_is_doubted() {
        let timing = resumed_after_a_minute().timing(at(120_000));
        assert_eq!(timing, Timing::LeftRunning(Elapsed::nearest(30_060.0)));
    }

    #[test]
    fn a_clock_that_was_set_back_is_noticed_and_remembered_after_a_pause() {
        let mut watch = resumed_after_a_minute();
        assert_eq!(watch.timing(at(80_000)), Timing::ClockSetBack);
        watch.pause(at(80_000));
        assert_eq!(watch.timing(at(90_030)), Timing::ClockSetBack);
    }
}
