//! What is known of a player or a puzzle, and what follows when the two meet.

use std::f32::consts::FRAC_PI_8;

use super::algebra::{Matrix, Traits};

/// A normal distribution over two traits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Belief {
    pub mean: Traits,
    pub covariance: Matrix,
}

impl Belief {
    /// The margin by which this player outdoes a puzzle.
    pub fn against(&self, puzzle: &Self) -> Self {
        Self {
            mean: self.mean - puzzle.mean,
            covariance: self.covariance + puzzle.covariance,
        }
    }

    /// The chance of a solve at this margin.
    pub fn chance(&self) -> f64 {
        let attenuation = attenuation(self.covariance.variances().level as f32);
        (1.0 + (-f64::from(attenuation) * self.mean.level).exp()).recip()
    }

    /// The log of the median time of a solve at this margin.
    pub fn log_seconds(&self) -> f64 {
        -self.mean.time
    }

    /// The skill or the difficulty.
    pub fn level(&self) -> Estimate {
        const NORMAL_95TH_PERCENTILE: f64 = 1.644_853_626_951_472;
        let reach = NORMAL_95TH_PERCENTILE * self.covariance.variances().level.sqrt();
        let value = self.mean.level;
        Estimate {
            value,
            low: value - reach,
            high: value + reach,
        }
    }

    /// Moves toward `target` and says how far. Newton's method overshoots where a logistic curve
    /// is flat, so a step is at most one unit long.
    pub fn step_toward(&mut self, target: Self) -> f64 {
        let step = (target.mean - self.mean).clamped(1.0);
        *self = Self {
            mean: self.mean + step,
            covariance: target.covariance,
        };
        step.largest_magnitude()
    }
}

/// How far doubt about a margin pulls its logit toward even odds (MacKay's approximation).
pub fn attenuation(variance: f32) -> f32 {
    (1.0 + FRAC_PI_8 * variance).sqrt().recip()
}

/// A skill or a difficulty with its 90% interval, in logits. The mean player stands at 0, and a
/// player has even odds at a puzzle of the same value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// `+0.4 (-0.1 to +0.9)`
impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{:+.1} ({:+.1} to {:+.1})",
            self.value, self.low, self.high
        )
    }
}
