//! The input of the model.

use crate::domain::Tier;

/// All that the model is told about a log.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// How many players there are.
    pub players: usize,
    /// The label of each puzzle, or `None` for an unrated one.
    pub labels: Vec<Option<Tier>>,
    /// The first attempts. One whose player or puzzle is out of range is ignored.
    pub observations: Vec<Observation>,
}

/// A player's first attempt at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Observation {
    /// The index of the player.
    pub player: u32,
    /// The index of the puzzle.
    pub puzzle: u32,
    /// Whether it was solved unaided.
    pub solved: bool,
    /// The time taken, or zero if it is unknown. An `Option` would make a sample a quarter larger.
    pub seconds: f32,
}

impl Observation {
    /// The log of the time taken, if that says how long the puzzle takes. Only a solve's time
    /// does, and a time of zero was never measured.
    pub(super) fn log_seconds(&self) -> Option<f32> {
        if self.solved && self.seconds > 0.0 && self.seconds.is_finite() {
            Some(self.seconds.ln())
        } else {
            None
        }
    }
}
