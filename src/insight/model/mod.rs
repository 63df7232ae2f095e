//! The difficulty model: who solved what and how fast, allowing for who tried it.
//!
//! A player has a skill and a speed; a puzzle has a difficulty, a length and a true tier, which
//! its label probably names. The chance of a solve is logistic in skill less difficulty, and the
//! log of its time is normal around length less speed. Tiers lie evenly along a line, and each
//! puzzle is scattered around its tier. The line and every spread are learned from the log.
//!
//! [`sweep`] is the place to start reading. Players and puzzles are plain indices here.

mod algebra;
mod belief;
mod evidence;
mod fit;
mod form;
mod labels;
mod line;
mod placement;
mod population;
mod priors;
mod rank;
mod records;
mod room;
#[cfg(any(test, feature = "internals"))]
pub mod simulation;
mod sweep;
#[cfg(test)]
mod tests;

pub use belief::Estimate;
pub use fit::{Fit, Forecast};
pub use form::Form;
pub use labels::{LabelsTest, LabelsVerdict};
pub use placement::Verdict;
pub use rank::spearman;
pub use room::returnable;

use crate::domain::Tier;

/// A player's first attempt at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Observation {
    pub player: u32,
    pub puzzle: u32,
    pub solved: bool,
    /// Zero where it is unknown. An `Option` would add a quarter to a million of these.
    pub seconds: f32,
}

impl Observation {
    /// Only a solve's time says how long a puzzle takes, and a time of zero was never measured.
    fn log_seconds(&self) -> Option<f32> {
        Some(self.seconds)
            .filter(|&time| self.solved && time > 0.0 && time.is_finite())
            .map(f32::ln)
    }
}

/// All that the model is told.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub players: usize,
    /// One for each puzzle.
    pub labels: Vec<Option<Tier>>,
    pub observations: Vec<Observation>,
}

impl Sample {
    /// The observations whose player and puzzle exist.
    fn known(&self) -> impl Iterator<Item = &Observation> + Clone {
        self.observations.iter().filter(|seen| {
            (seen.player as usize) < self.players && (seen.puzzle as usize) < self.labels.len()
        })
    }
}
