//! Tells of most old attempts that they are old, without reading them. A pass over a million
//! attempts would not fit between two frames.

use super::{AttemptSlot, State};
use crate::domain::{Day, DayEnd, When};

const BLOCK: usize = 4096;

/// For each block of attempts, a day that none of them is later than.
#[derive(Debug, Default)]
pub(super) struct Recency(Vec<Option<Day>>);

impl Recency {
    /// Call it whenever an attempt gets a date.
    pub(super) fn note(&mut self, attempt: AttemptSlot, date: Option<When>) {
        let block = attempt.index() / BLOCK;
        self.0.resize(self.0.len().max(block + 1), None);
        // No other end of the day puts a moment on a later one.
        self.0[block] = self.0[block].max(date.map(|date| date.day(DayEnd::MIDNIGHT)));
    }
}

impl State {
    pub fn is_dated_since(&self, attempt: AttemptSlot, first: Day) -> bool {
        self.recency.0[attempt.index() / BLOCK] >= Some(first)
            && self[attempt].date.is_some_and(|date| date.day(self.settings.day_end) >= first)
    }
}
