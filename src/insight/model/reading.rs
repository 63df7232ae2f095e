//! How a puzzle's attempts and the line of tiers inform each other.

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
    evidence::Evidence,
    line::{Line, Point},
    placement::{Placement, Position},
};

/// A puzzle's attempts, in a form that can be combined with any line.
///
/// If the mean of the puzzle's tier is `m`, its own traits are normal, with the mean
/// `shrinkage × m + own_part` and the covariance `covariance`.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The part of the puzzle's estimate that its attempts give.
    own_part: Traits,
    /// The puzzle's covariance, were its tier's mean known.
    covariance: Matrix,
    /// The inverse of the spread of the puzzles within a tier.
    tier_precision: Matrix,
    /// Where on the line the puzzle stands.
    position: Position,
}

impl Reading {
    /// Reads evidence that was gathered with the puzzle's traits at `present`. The puzzle stands at
    /// the centre of the line until it is [placed](Reading::placed).
    pub fn new(evidence: &Evidence, present: Traits, tier_precision: Matrix) -> Self {
        let covariance = (tier_precision + evidence.precision()).inverse();
        // A pull toward a larger margin is a pull toward an easier puzzle, hence the minus.
        let pull_at_zero = evidence.precision() * present - evidence.pull;
        Self {
            own_part: covariance * pull_at_zero,
            covariance,
            tier_precision,
            position: Position::default(),
        }
    }

    /// The same reading, at the position that a placement gives.
    pub fn placed(self, placement: &Placement) -> Self {
        Self {
            position: placement.position(),
            ..self
        }
    }

    /// The share of its tier's mean in the puzzle's estimate. With no attempts, that is all of it.
    pub fn shrinkage(&self) -> Matrix {
        self.covariance * self.tier_precision
    }

    /// What the attempts say of the line, with the puzzle's own traits integrated out.
    pub fn point(&self) -> Point {
        Point {
            position: self.position,
            pull: self.tier_precision * self.own_part,
            weight: self.tier_precision - self.tier_precision * self.shrinkage(),
        }
    }

    /// A function from each position on the line to its log likelihood, up to a constant.
    pub fn log_likelihood(&self, line: &Line) -> impl Fn(f64) -> f64 + use<> {
        let Point { pull, weight, .. } = self.point();
        let step = line.step.mean;
        let slope = (pull - weight * line.centre.mean).dot(step);
        let curvature = step.dot(weight * step);
        move |position| position * (slope - curvature * position / 2.0)
    }

    /// The puzzle's traits, taking the line as known.
    pub fn belief(&self, line: &Line) -> Belief {
        let shrinkage = self.shrinkage();
        let doubt_about_tier = (shrinkage * line.step.mean).squared() * self.position.variance;
        Belief {
            mean: shrinkage * line.at(self.position.mean) + self.own_part,
            covariance: self.covariance + doubt_about_tier,
        }
    }

    /// The puzzle's traits, allowing for the doubt about the line too.
    pub fn reported_belief(&self, line: &Line) -> Belief {
        let doubt_about_line = line.covariance_at(self.position.mean);
        let mut belief = self.belief(line);
        belief.covariance += self.shrinkage().propagate(doubt_about_line);
        belief
    }

    /// The expected square of the puzzle's distance from its tier's mean.
    pub fn scatter(&self, line: &Line) -> Matrix {
        let tier_mean = line.at(self.position.mean);
        let doubt_about_tier = line.step.mean.squared() * self.position.variance;
        let tier_mean_covariance = doubt_about_tier + line.covariance_at(self.position.mean);

        // The distance is `shrinkage × tier_mean + own_part − tier_mean`.
        let factor = self.shrinkage() - Matrix::IDENTITY;
        let distance = factor * tier_mean + self.own_part;
        distance.squared() + self.covariance + factor.propagate(tier_mean_covariance)
    }
}
