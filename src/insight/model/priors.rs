//! What the model assumes before it has seen an attempt. A few dozen attempts outweigh all of it.

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
};

/// How many observations each of the spreads below, and the noise, is worth.
pub const WEIGHT: f64 = 4.0;

/// How players differ from each other.
pub const PLAYER_SPREAD: Matrix = Matrix::covariance(1.0, 0.4, 0.3);

/// How the puzzles of one tier differ from each other.
pub const SPREAD_WITHIN_TIER: Matrix = Matrix::covariance(0.5, 0.3, 0.6);

/// How puzzles differ from each other when none has a tier.
pub const SPREAD_WITHOUT_TIERS: Matrix = Matrix::covariance(1.2, 0.6, 0.6);

/// The variance of a log time, given the player and the puzzle.
pub const TIME_NOISE: f64 = 0.36;

/// What one tier adds to a puzzle.
pub const TIER_STEP: Belief = Belief {
    mean: Traits::new(0.6, 0.3),
    covariance: Matrix::covariance(0.3, 0.2, 0.0),
};

/// The chance that a label is right. The other tiers share the rest equally.
pub const LABEL_IS_RIGHT: f64 = 0.9;

/// The length of a typical puzzle in a log that has no times: about two and a half minutes.
const DEFAULT_LOG_SECONDS: f64 = 5.0;

/// The centre of the line of tiers. The belief is wide, since a log's puzzles could be of almost
/// any difficulty and length.
pub fn centre(typical_log_seconds: Option<f64>) -> Belief {
    let length = typical_log_seconds.unwrap_or(DEFAULT_LOG_SECONDS);
    Belief {
        mean: Traits::new(0.0, length),
        covariance: Matrix::covariance(3.0, 3.0, 0.0),
    }
}
