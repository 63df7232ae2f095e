//! What the model needs of a log, copied out so that another thread can fit it.

use crate::{
    domain::{Outcome, PuzzleProgress, PuzzleSlot, State},
    insight::model::{Observation, Sample, returnable},
};

/// Every player's first attempt at every puzzle, and the puzzles' labels.
#[derive(Clone, Debug, Default)]
pub struct Trials {
    /// Indexed as the slots are.
    pub(super) sample: Sample,
    /// Those that are present.
    pub(super) puzzles: Vec<PuzzleSlot>,
}

impl Trials {
    pub fn of(state: &State) -> Self {
        let mut labels = vec![None; state.puzzle_bound()];
        let mut puzzles = Vec::with_capacity(state.puzzle_count());
        for (slot, puzzle) in state.puzzles() {
            labels[slot.index()] = puzzle.tier;
            puzzles.push(slot);
        }
        let mut observations = returnable(state.attempt_count());
        observations.extend(
            state
                .standings()
                .filter_map(|standing| observe(state, standing)),
        );
        Self {
            sample: Sample {
                players: state.player_bound(),
                labels,
                observations,
            },
            puzzles,
        }
    }

    /// For a measure of difficulty that owes nothing to what the puzzles are labelled.
    pub fn without_labels(mut self) -> Self {
        self.sample.labels.fill(None);
        self
    }
}

/// When the first attempt does not count, no later one stands in: the player had seen the puzzle.
pub(super) fn observe(state: &State, standing: PuzzleProgress) -> Option<Observation> {
    let attempt = &state[standing.first_attempt];
    (!attempt.uncounted).then(|| Observation {
        player: standing.player.index() as u32,
        puzzle: standing.puzzle.index() as u32,
        solved: attempt.outcome == Outcome::Solved,
        seconds: attempt.time.map_or(0.0, |time| time.seconds() as f32),
    })
}
