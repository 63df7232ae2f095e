//! Keeps track of the log's attempts that no row of the file has matched.

use foldhash::{HashMap, HashSet};

use super::placed::KnownPair;
use crate::{
    domain::{Attempt, AttemptSlot, Elapsed, Outcome, PlayerSlot, PuzzleSlot, State, When},
    exchange::FoundAttempt,
};

/// The attempts of the log that the file has not accounted for so far.
///
/// A row is matched by its facts first, and only then by its key. An attempt that was typed in or
/// edited has no key that fits it, and yet comes back when the log's own export is imported.
pub struct Unmatched<'a> {
    state: &'a State,
    /// How many attempts with these facts no row has matched by its facts.
    remaining: HashMap<Facts, u32>,
    matched_by_key: HashSet<AttemptSlot>,
}

/// What a row and an attempt must agree in to match without a key.
#[derive(PartialEq, Eq, Hash)]
struct Facts {
    player: PlayerSlot,
    puzzle: PuzzleSlot,
    outcome: Outcome,
    time: Option<Elapsed>,
    date: Option<When>,
}

impl Facts {
    fn of_attempt(attempt: &Attempt) -> Self {
        Self {
            player: attempt.player,
            puzzle: attempt.puzzle,
            outcome: attempt.outcome,
            time: attempt.time,
            date: attempt.date,
        }
    }

    fn of_row(pair: KnownPair, found: &FoundAttempt) -> Self {
        Self {
            player: pair.player,
            puzzle: pair.puzzle,
            outcome: found.outcome,
            time: found.time,
            date: found.at,
        }
    }
}

impl<'a> Unmatched<'a> {
    /// Starts with every attempt of the log.
    pub fn new(state: &'a State) -> Self {
        let mut remaining = HashMap::default();
        remaining.reserve(state.attempt_count());
        for (_, attempt) in state.attempts() {
            *remaining.entry(Facts::of_attempt(attempt)).or_default() += 1;
        }
        Self {
            state,
            remaining,
            matched_by_key: HashSet::default(),
        }
    }

    /// Takes out one attempt that has the same facts as the row. Returns false if none is left.
    pub fn take_by_facts(&mut self, pair: KnownPair, found: &FoundAttempt) -> bool {
        match self.remaining.get_mut(&Facts::of_row(pair, found)) {
            Some(count) if *count > 0 => {
                *count -= 1;
                true
            }
            _ => false,
        }
    }

    /// Takes out an attempt that a row has matched by its key.
    pub fn take_by_key(&mut self, slot: AttemptSlot) {
        self.matched_by_key.insert(slot);
    }

    /// Whether the attempt is still unmatched. Attempts with the same facts cannot be told apart,
    /// so all of them count as unmatched for as long as one is.
    pub fn contains(&self, slot: AttemptSlot) -> bool {
        if self.matched_by_key.contains(&slot) {
            return false;
        }
        let facts = Facts::of_attempt(&self.state[slot]);
        self.remaining.get(&facts).is_some_and(|&count| count > 0)
    }
}
