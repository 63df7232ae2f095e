//! Finds the recent attempts without reading most of the old ones. A pass over a million would not
//! fit between two frames.

use super::{AttemptSlot, State, slot::Slot};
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
    /// Those that are dated on that day or later, in the order in which they were recorded.
    pub fn attempts_since(&self, first: Day) -> impl Iterator<Item = AttemptSlot> {
        let blocks = self.recency.0.iter().zip(self.attempts.rows().chunks(BLOCK)).enumerate();
        let recent = blocks.filter(move |(_, (latest, _))| **latest >= Some(first));
        let rows = recent.flat_map(|(block, (_, rows))| rows.iter().zip(block * BLOCK..));
        let is_since = move |date: When| date.day(self.settings.day_end) >= first;
        rows.filter(move |(attempt, _)| !attempt.removed && attempt.date.is_some_and(is_since))
            .map(|(_, index)| AttemptSlot::at(index))
    }
}
