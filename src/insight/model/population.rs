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
        Belief {
            mean: Traits::default(),
            covariance: self.player_spread,
        }
    }

    pub fn unseen_puzzle(&self, label: Option<Tier>) -> Belief {
        let precision = self.puzzle_spread.inverse();
        let reading = Reading::new(&Evidence::default(), Traits::default(), precision);
        reading
            .placed(&self.placement(label))
            .reported_belief(&self.line)
    }

    pub fn placement(&self, label: Option<Tier>) -> Placement {
        if self.has_tiers {
            Placement::from_label(label)
        } else {
            Placement::default()
        }
    }

    pub fn placement_given(&self, label: Option<Tier>, reading: &Reading) -> Placement {
        self.placement(label)
            .given(reading.log_likelihood(&self.line))
    }
}
