//! The running totals of a puzzle.

use super::progress::Status;
use crate::domain::Elapsed;

const MICROS_PER_SECOND: f64 = 1e6;

/// The totals of one puzzle. Each player counts once, however many attempts they made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many players have attempted the puzzle.
    pub attempted: u32,
    /// How many players have solved it, with or without help.
    pub solved: u32,
    /// How many of their first solves have a time.
    timed: u32,
    /// The sum of those times. It overflows only at half a million solves of a year each, and then
    /// wraps, so that subtracting still undoes adding.
    total_micros: u64,
}

impl Tally {
    /// The mean time of the first solves that have a time, or `None` if there are none.
    pub fn mean_time(&self) -> Option<Elapsed> {
        if self.timed == 0 {
            return None;
        }
        let mean_micros = self.total_micros as f64 / f64::from(self.timed);
        Some(Elapsed::nearest(mean_micros / MICROS_PER_SECOND))
    }

    /// Counts a player who has attempted the puzzle.
    pub(super) fn add(&mut self, status: Status) {
        self.attempted += 1;
        if status.is_solved() {
            self.solved += 1;
        }
        if let Some(time) = status.time() {
            self.timed += 1;
            self.total_micros = self.total_micros.wrapping_add(time.micros());
        }
    }

    /// Takes back a call of [`Tally::add`] with the same status.
    pub(super) fn subtract(&mut self, status: Status) {
        self.attempted -= 1;
        if status.is_solved() {
            self.solved -= 1;
        }
        if let Some(time) = status.time() {
            self.timed -= 1;
            self.total_micros = self.total_micros.wrapping_sub(time.micros());
        }
    }
}
