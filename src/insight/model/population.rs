//! Players and puzzles in general: all that can be said of one with no attempts.

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
    evidence::Evidence,
    line::Line,
    placement::{Placement, position_of},
    reading::Reading,
};
use crate::domain::Tier;

/// What the model learns about a log as a whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Population {
    /// Whether any puzzle has a label.
    pub has_tiers: bool,
    /// Where the tiers lie.
    pub line: Line,
    /// How the players differ from each other.
    pub player_spread: Matrix,
    /// How the puzzles of one tier differ from each other.
    pub puzzle_spread: Matrix,
    /// The variance of a log time, given the player and the puzzle.
    pub time_noise: f64,
}

impl Population {
    /// The belief about a player with no attempts.
    pub fn unseen_player(&self) -> Belief {
        Belief {
            mean: Traits::default(),
            covariance: self.player_spread,
        }
    }

    /// The belief about a puzzle with this label and no attempts.
    pub fn unseen_puzzle(&self, label: Option<Tier>) -> Belief {
        let tier_precision = self.puzzle_spread.inverse();
        Reading::new(&Evidence::default(), Traits::default(), tier_precision)
            .placed(&self.placement(label))
            .reported_belief(&self.line)
    }

    /// How the puzzles that truly belong to a tier are distributed, or `None` in a log without
    /// tiers.
    pub fn tier(&self, tier: Tier) -> Option<Belief> {
        if !self.has_tiers {
            return None;
        }
        Some(Belief {
            mean: self.line.at(position_of(tier)),
            covariance: self.puzzle_spread,
        })
    }

    /// Where a puzzle belongs, judging by its label alone.
    pub fn placement(&self, label: Option<Tier>) -> Placement {
        if self.has_tiers {
            Placement::from_label(label)
        } else {
            Placement::NOWHERE
        }
    }

    /// Where a puzzle belongs, judging by its label and its attempts.
    pub fn placement_given(&self, label: Option<Tier>, reading: &Reading) -> Placement {
        let log_likelihood = reading.log_likelihood(&self.line);
        self.placement(label).given(log_likelihood)
    }
}
