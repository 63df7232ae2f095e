//! A player and a puzzle that have met.

use smallvec::SmallVec;

use super::{attempt::Attempt, progress::PuzzleProgress, slot::AttemptSlot};
use crate::domain::{Outcome, When};

/// The attempts of a pair. Most pairs have only one, so a short list is kept off the heap.
pub(super) type PairAttempts = SmallVec<[AttemptSlot; 4]>;

/// One player's attempts at one puzzle, and what they amount to.
#[derive(Debug, Default)]
pub(super) struct Pair {
    /// The attempts in no particular order, removed ones included.
    pub attempts: PairAttempts,
    /// What the counted attempts amount to, or `None` if there are none.
    progress: Option<PuzzleProgress>,
    /// The latest date of the counted attempts.
    latest_date: Option<When>,
}

impl Pair {
    /// What the attempts counted so far amount to, or `None` if there are none.
    pub fn progress(&self) -> Option<PuzzleProgress> {
        self.progress
    }

    /// Whether a new attempt with this date comes before a counted one in order of play.
    pub fn is_backdated(&self, date: Option<When>) -> bool {
        match (date, self.latest_date) {
            (Some(date), Some(latest)) => date.order() < latest.order(),
            _ => false,
        }
    }

    /// Counts one more attempt. Attempts must be counted in order of play.
    pub fn count(&mut self, slot: AttemptSlot, attempt: &Attempt) {
        let progress = self.progress.get_or_insert(PuzzleProgress {
            player: attempt.player,
            puzzle: attempt.puzzle,
            first_attempt: slot,
            first_solve: None,
            first_unaided: None,
        });
        if attempt.outcome.is_solve() && progress.first_solve.is_none() {
            progress.first_solve = Some(slot);
        }
        if attempt.outcome == Outcome::Solved && progress.first_unaided.is_none() {
            progress.first_unaided = Some(slot);
        }
        if attempt.date.is_some() {
            self.latest_date = attempt.date;
        }
    }

    /// Forgets what was counted, and keeps the list of attempts.
    pub fn reset_count(&mut self) {
        self.progress = None;
        self.latest_date = None;
    }
}
