//! The log's attempts that no row of the file has matched.

use foldhash::{HashMap, HashSet};

use crate::{
    domain::{Attempt, AttemptSlot, Elapsed, Outcome, PlayerSlot, PuzzleSlot, State, When},
    exchange::FoundAttempt,
};

type Facts = (
    PlayerSlot,
    PuzzleSlot,
    Outcome,
    Option<Elapsed>,
    Option<When>,
);

fn facts(it: &Attempt) -> Facts {
    (it.player, it.puzzle, it.outcome, it.time, it.date)
}

/// Rows are matched by their facts first. An attempt that was typed in or edited has no key to be
/// known by, and yet comes back in the log's own export.
pub struct Unmatched {
    counts: HashMap<Facts, u32>,
    by_key: HashSet<AttemptSlot>,
}

impl Unmatched {
    pub fn of(state: &State) -> Self {
        let mut counts = HashMap::default();
        counts.reserve(state.attempt_count());
        for (_, attempt) in state.attempts() {
            *counts.entry(facts(attempt)).or_default() += 1;
        }
        Self {
            counts,
            by_key: HashSet::default(),
        }
    }

    pub fn take(&mut self, player: PlayerSlot, puzzle: PuzzleSlot, found: &FoundAttempt) -> bool {
        let count = self
            .counts
            .get_mut(&(player, puzzle, found.outcome, found.time, found.at));
        count
            .filter(|count| **count > 0)
            .map(|count| *count -= 1)
            .is_some()
    }

    pub fn take_by_key(&mut self, slot: AttemptSlot) {
        self.by_key.insert(slot);
    }

    /// Of identical attempts, all are left as long as one is.
    pub fn has(&self, slot: AttemptSlot, attempt: &Attempt) -> bool {
        !self.by_key.contains(&slot) && self.counts.get(&facts(attempt)) > Some(&0)
    }
}
