//! A stopwatch that runs on the wall clock, so that it outlives the process.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Elapsed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stopwatch {
    banked: Elapsed,
    running_since: Option<Timestamp>,
    /// A stretch was lost, since the clock was set back before a pause.
    #[serde(default)]
    incomplete: bool,
}

/// The time on a stopwatch, as far as it can be believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Sure(Elapsed),
    /// Not to be logged unasked.
    LeftRunning(Elapsed),
    ClockSetBack,
}

impl Stopwatch {
    /// Longer than this, it has more likely run through a night than through a puzzle.
    const PLAUSIBLE_SECONDS: f64 = 4.0 * 3600.0;

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn resume(&mut self, now: Timestamp) {
        self.running_since.get_or_insert(now);
    }

    pub fn pause(&mut self, now: Timestamp) {
        *self = Self {
            banked: self.elapsed(now),
            running_since: None,
            incomplete: self.was_set_back(now),
        };
    }

    /// To the millisecond. A stretch that ends before it began counts as nothing.
    pub fn elapsed(self, now: Timestamp) -> Elapsed {
        let stretch = self
            .running_since
            .map_or(0, |since| now.duration_since(since).as_millis().max(0));
        Elapsed::nearest(self.banked.seconds() + stretch as f64 / 1000.0)
    }

    pub fn timing(self, now: Timestamp) -> Timing {
        match self.elapsed(now) {
            _ if self.was_set_back(now) => Timing::ClockSetBack,
            time if time.seconds() > Self::PLAUSIBLE_SECONDS => Timing::LeftRunning(time),
            time => Timing::Sure(time),
        }
    }

    fn was_set_back(self, now: Timestamp) -> bool {
        self.incomplete || self.running_since.is_some_and(|since| now < since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn second(second: i64) -> Timestamp {
        Timestamp::from_second(second).unwrap()
    }

    #[test]
    fn pauses_are_left_out_and_odd_times_are_doubted() {
        let mut watch = Stopwatch::default();
        watch.resume(second(100));
        watch.pause(second(160));
        watch.resume(second(90_000));
        assert_eq!(
            watch.timing(second(90_030)),
            Timing::Sure(Elapsed::nearest(90.0))
        );
        assert_eq!(watch.timing(second(80_000)), Timing::ClockSetBack);
        assert_eq!(
            watch.timing(second(120_000)),
            Timing::LeftRunning(Elapsed::nearest(30_060.0))
        );
        watch.pause(second(80_000));
        assert_eq!(watch.timing(second(90_030)), Timing::ClockSetBack);
    }
}
