//! The line along which tiers lie, and how a puzzle is drawn toward it.

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
    evidence::Evidence,
    placement::{Placement, Position},
    priors,
};

/// A puzzle's attempts with its own traits integrated out: what they say of its tier's mean.
#[derive(Clone, Copy)]
pub struct Reading {
    gist: Gist,
    /// The inverse of the spread of puzzles within a tier.
    precision: Matrix,
}

/// The part of a reading that differs from puzzle to puzzle, which is all that a sweep keeps.
#[derive(Clone, Copy)]
pub struct Gist {
    /// The puzzle's covariance, were its tier's mean known.
    covariance: Matrix,
    /// The part of its estimate that the attempts give.
    own_part: Traits,
    position: Position,
}

impl Gist {
    pub fn reading(self, precision: Matrix) -> Reading {
        Reading {
            gist: self,
            precision,
        }
    }
}

impl Reading {
    pub fn new(evidence: &Evidence, present: Traits, precision: Matrix) -> Self {
        let covariance = (precision + evidence.precision()).inverse();
        let own_part = covariance * (evidence.precision() * present - evidence.pull);
        Gist {
            covariance,
            own_part,
            position: Position::default(),
        }
        .reading(precision)
    }

    pub fn placed(self, placement: &Placement) -> Self {
        Gist {
            position: placement.position(),
            ..self.gist
        }
        .reading(self.precision)
    }

    pub fn gist(self) -> Gist {
        self.gist
    }

    /// The share of its tier's mean in the puzzle's estimate: all of it with no attempts.
    pub fn shrinkage(&self) -> Matrix {
        self.gist.covariance * self.precision
    }

    /// The log likelihood of a tier's mean `m` is `pull·m − m·weight·m / 2`.
    fn pull_and_weight(&self) -> (Traits, Matrix) {
        (
            self.precision * self.gist.own_part,
            self.precision - self.precision * self.shrinkage(),
        )
    }

    /// Of each position on the line, up to a constant.
    pub fn log_likelihood(&self, line: &Line) -> impl Fn(f64) -> f64 + use<> {
        let (pull, weight) = self.pull_and_weight();
        let slope = (pull - weight * line.centre.mean).dot(line.step.mean);
        let curvature = line.step.mean.dot(weight * line.step.mean);
        move |position| position * (slope - curvature * position / 2.0)
    }

    /// The puzzle's traits, taking the line as known.
    pub fn belief(&self, line: &Line) -> Belief {
        let (
            Gist {
                covariance,
                own_part,
                position,
            },
            shrinkage,
        ) = (self.gist, self.shrinkage());
        let between_tiers = (shrinkage * line.step.mean).squared() * position.variance;
        Belief {
            mean: shrinkage * line.at(position.mean) + own_part,
            covariance: covariance + between_tiers,
        }
    }

    /// The same, widened by the doubt about the line itself.
    pub fn reported_belief(&self, line: &Line) -> Belief {
        let Belief { mean, covariance } = self.belief(line);
        let inherited = self
            .shrinkage()
            .carry(line.covariance_at(self.gist.position.mean));
        Belief {
            mean,
            covariance: covariance + inherited,
        }
    }

    /// The expected square of the puzzle's distance from its tier's mean.
    pub fn scatter(&self, line: &Line) -> Matrix {
        let Position {
            mean: position,
            variance,
        } = self.gist.position;
        let freedom = self.shrinkage() - Matrix::IDENTITY;
        let tier_doubt = line.step.mean.squared() * variance + line.covariance_at(position);
        let distance = freedom * line.at(position) + self.gist.own_part;
        distance.squared() + self.gist.covariance + freedom.carry(tier_doubt)
    }
}

/// The mean puzzle of each tier is `centre + position × step`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub centre: Belief,
    step: Belief,
    /// The position at which the line is best known.
    pivot: f64,
}

impl Line {
    /// A Bayesian regression of the puzzles on their positions. With no readings, the prior.
    pub fn through(readings: impl IntoIterator<Item = Reading>, prior_centre: &Belief) -> Self {
        // Sums of the weights and the pulls, times the position to the power of the index.
        let (mut weights, mut pulls) = ([Matrix::default(); 3], [Traits::default(); 2]);
        for reading in readings {
            let (pull, weight) = reading.pull_and_weight();
            let Position { mean, variance } = reading.gist.position;
            let [w0, w1, w2] = weights;
            weights = [
                w0 + weight,
                w1 + weight * mean,
                w2 + weight * (variance + mean * mean),
            ];
            pulls = [pulls[0] + pull, pulls[1] + pull * mean];
        }

        let centre_prior = prior_centre.covariance.inverse();
        let centre_pull = pulls[0] + centre_prior * prior_centre.mean;
        let centre_covariance = (weights[0] + centre_prior).inverse();

        let step_prior = priors::TIER_STEP.covariance.inverse();
        let step_pull = pulls[1] + step_prior * priors::TIER_STEP.mean;
        let step_covariance =
            (weights[2] + step_prior - weights[1].carry(centre_covariance)).inverse();

        let step = step_covariance * (step_pull - weights[1] * (centre_covariance * centre_pull));
        let centre = centre_covariance * (centre_pull - weights[1] * step);
        let total = weights[0].trace();
        Self {
            centre: Belief {
                mean: centre,
                covariance: centre_covariance,
            },
            step: Belief {
                mean: step,
                covariance: step_covariance,
            },
            pivot: if total > 0.0 {
                weights[1].trace() / total
            } else {
                0.0
            },
        }
    }

    pub fn at(&self, position: f64) -> Traits {
        self.centre.mean + self.step.mean * position
    }

    fn covariance_at(&self, position: f64) -> Matrix {
        self.centre.covariance + self.step.covariance * (position - self.pivot).powi(2)
    }
}
