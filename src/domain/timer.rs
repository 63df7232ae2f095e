//! A stopwatch that runs on the wall clock, so that it outlives the process.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Elapsed;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stopwatch {
    banked: Elapsed,
    running_since: Option<Timestamp>,
}

/// Why a stopwatch's time must not be logged unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    LeftRunning,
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
        *self = Self { banked: self.elapsed(now), running_since: None };
    }

    /// To the millisecond. A stretch that ends before it began counts as nothing.
    pub fn elapsed(self, now: Timestamp) -> Elapsed {
        let stretch =
            self.running_since.map_or(0, |since| now.duration_since(since).as_millis().max(0));
        Elapsed::nearest(self.banked.seconds() + stretch as f64 / 1000.0)
    }

    pub fn doubt(self, now: Timestamp) -> Option<Doubt> {
        if self.running_since.is_some_and(|since| now < since) {
            Some(Doubt::ClockSetBack)
        } else {
            (self.elapsed(now).seconds() > Self::PLAUSIBLE_SECONDS).then_some(Doubt::LeftRunning)
        }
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
        let read = |at| (watch.elapsed(second(at)).seconds(), watch.doubt(second(at)));
        assert_eq!(read(90_030), (90.0, None));
        assert_eq!(read(80_000), (60.0, Some(Doubt::ClockSetBack)));
        assert_eq!(read(120_000).1, Some(Doubt::LeftRunning));
    }
}
