//! The line along which the tiers lie, and the regression that draws it.

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
    placement::Position,
    priors,
};

/// The mean traits of each tier, which are `centre + position × step`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// The mean puzzle at position zero, between Medium and Hard.
    pub centre: Belief,
    /// What one tier adds to a puzzle.
    pub step: Belief,
    /// The position at which the line is best known.
    pivot: f64,
}

/// What one puzzle says of the line. If the line has the traits `m` at the puzzle's position, the
/// log likelihood of the puzzle's attempts is `pull·m − m·weight·m / 2`, up to a constant.
pub struct Point {
    /// Where along the line the puzzle stands.
    pub position: Position,
    /// The slope of the log likelihood where `m` is zero.
    pub pull: Traits,
    /// The curvature of the log likelihood, negated.
    pub weight: Matrix,
}

impl Line {
    /// Fits the line to the puzzles by Bayesian regression. With no points, it is the prior.
    pub fn through(points: impl IntoIterator<Item = Point>, prior_centre: &Belief) -> Self {
        let mut sums = Sums::default();
        for point in points {
            sums.add(&point);
        }

        // With the priors added, the centre and the step solve two linear equations:
        //     centre_precision × centre + coupling × step       = centre_pull
        //     coupling × centre         + step_precision × step = step_pull
        let prior_centre_precision = prior_centre.covariance.inverse();
        let centre_precision = sums.weight + prior_centre_precision;
        let centre_pull = sums.pull + prior_centre_precision * prior_centre.mean;

        let prior_step_precision = priors::TIER_STEP.covariance.inverse();
        let step_precision = sums.weight_by_squared_position + prior_step_precision;
        let step_pull = sums.pull_by_position + prior_step_precision * priors::TIER_STEP.mean;

        let coupling = sums.weight_by_position;

        // Eliminate the centre to find the step, and then put the step back to find the centre.
        let centre_covariance = centre_precision.inverse();
        let step_covariance = (step_precision - coupling.propagate(centre_covariance)).inverse();
        let centre_without_step = centre_covariance * centre_pull;
        let step = step_covariance * (step_pull - coupling * centre_without_step);
        let centre = centre_covariance * (centre_pull - coupling * step);

        Self {
            centre: Belief {
                mean: centre,
                covariance: centre_covariance,
            },
            step: Belief {
                mean: step,
                covariance: step_covariance,
            },
            pivot: sums.mean_position(),
        }
    }

    /// The mean traits of the puzzles at a position.
    pub fn at(&self, position: f64) -> Traits {
        self.centre.mean + self.step.mean * position
    }

    /// How uncertain [`Line::at`] is. That grows with the distance from where the puzzles are.
    pub fn covariance_at(&self, position: f64) -> Matrix {
        self.centre.covariance + self.step.covariance * (position - self.pivot).powi(2)
    }
}

/// The sums over all points that the regression needs.
#[derive(Default)]
struct Sums {
    weight: Matrix,
    weight_by_position: Matrix,
    weight_by_squared_position: Matrix,
    pull: Traits,
    pull_by_position: Traits,
}

impl Sums {
    fn add(&mut self, point: &Point) {
        let position = point.position.mean;
        let expected_square = point.position.variance + position * position;
        self.weight += point.weight;
        self.weight_by_position += point.weight * position;
        self.weight_by_squared_position += point.weight * expected_square;
        self.pull += point.pull;
        self.pull_by_position += point.pull * position;
    }

    /// The weighted mean of the points' positions, or zero if they have no weight.
    fn mean_position(&self) -> f64 {
        let total_weight = self.weight.trace();
        if total_weight > 0.0 {
            self.weight_by_position.trace() / total_weight
        } else {
            0.0
        }
    }
}
