//! Tells where the recent attempts begin. A pass over a million would not fit between two frames.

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
    /// No attempt before this one is dated on that day or later.
    pub(super) fn recent_attempts_start(&self, first: Day) -> AttemptSlot {
        let blocks = &self.recency.0;
        let block = blocks.iter().position(|&latest| latest >= Some(first));
        AttemptSlot::at(block.unwrap_or(blocks.len()) * BLOCK)
    }
}
