//! Players and puzzles in general: all that can be said of one with no attempts.

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
    evidence::Evidence,
    line::{Line, Reading},
    placement::Placement,
};
use crate::domain::Tier;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Population {
    pub has_tiers: bool,
    pub line: Line,
    pub player_spread: Matrix,
    /// Within a tier.
    pub puzzle_spread: Matrix,
    pub time_noise: f64,
}

impl Population {
    pub fn unseen_player(&self) -> Belief {
        Belief { mean: Traits::default(), covariance: self.player_spread }
    }

    pub fn unseen_puzzle(&self, label: Option<Tier>) -> PuzzleFit {
        let placement = self.placement(label);
        let precision = self.puzzle_spread.inverse();
        let reading = Reading::new(&Evidence::default(), Traits::default(), precision);
        PuzzleFit { belief: reading.placed(&placement).reported_belief(&self.line), placement }
    }

    pub fn placement(&self, label: Option<Tier>) -> Placement {
        if self.has_tiers { Placement::from_label(label) } else { Placement::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleFit {
    pub belief: Belief,
    pub placement: Placement,
}
