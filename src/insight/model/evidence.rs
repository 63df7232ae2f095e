//! What a set of attempts says: their log likelihood, as a parabola around the present beliefs.

use super::{
    algebra::{Matrix, Traits},
    belief::{Belief, attenuation},
    records::{Record, Try},
};

/// How many standard deviations from its expected value a log time is still taken at face value.
const PLAUSIBLE_DEVIATIONS: f64 = 3.0;
const BATCH: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Evidence {
    /// The slope with respect to the margin: toward a stronger player, or an easier puzzle.
    pub pull: Traits,
    /// The curvature. Outcomes and times are independent given the traits, so it is diagonal.
    pub information: Traits,
    /// The expected sum of the squared errors of the log times.
    pub time_error: f64,
}

impl Evidence {
    /// `margin` is asked about the other party to each attempt.
    pub fn gather(record: Record, noise: f64, margin: impl Fn(usize) -> Belief) -> Self {
        let mut evidence = Self::default();
        for batch in record.tries.chunks(BATCH) {
            evidence.add_outcomes(batch, &margin);
        }
        for timing in record.timings {
            evidence.add_time(
                &margin(timing.other as usize),
                timing.log_seconds.into(),
                noise,
            );
        }
        evidence
    }

    /// [`Belief::chance`] for a batch. Most of a fit is spent here, and short loops in single
    /// precision, which the compiler can vectorise, take half the time of one long one.
    fn add_outcomes(&mut self, batch: &[Try], margin: impl Fn(usize) -> Belief) {
        let (mut odds_against, mut attenuations) = ([0.0; BATCH], [0.0; BATCH]);
        let odds_against = &mut odds_against[..batch.len()];
        for ((tried, logit), variance) in
            batch.iter().zip(&mut *odds_against).zip(&mut attenuations)
        {
            let Belief { mean, covariance } = margin(tried.other());
            (*logit, *variance) = (mean.level as f32, covariance.variances().level as f32);
        }
        for variance in &mut attenuations[..batch.len()] {
            *variance = attenuation(*variance);
        }
        for (logit, attenuation) in odds_against.iter_mut().zip(&attenuations) {
            *logit = (-attenuation * *logit).exp();
        }
        let chances = odds_against;
        chances
            .iter_mut()
            .for_each(|odds| *odds = (1.0 + *odds).recip());
        let (mut pull, mut information) = (0.0, 0.0);
        for ((tried, &mut chance), attenuation) in batch.iter().zip(chances).zip(attenuations) {
            pull += f32::from(tried.solved()) - chance;
            information += attenuation * chance * (1.0 - chance);
        }
        self.pull.level += f64::from(pull);
        self.information.level += f64::from(information);
    }

    /// A time past the plausible gets just the variance that brings it back to the edge. That is
    /// a normal distribution with power-law tails: the more absurd a time, the less it pulls, and
    /// yet several that agree still win.
    fn add_time(&mut self, margin: &Belief, log_seconds: f64, noise: f64) {
        let error = log_seconds - margin.log_seconds();
        let precision = noise
            .max(error.powi(2) * PLAUSIBLE_DEVIATIONS.powi(-2))
            .recip();
        self.pull.time -= precision * error;
        self.information.time += precision;
        // Discounted twice, or in a small log it would widen the noise until it looked plausible.
        let discount = (precision * noise).powi(2);
        self.time_error += discount * (error.powi(2) + margin.covariance.variances().time);
    }

    pub fn precision(&self) -> Matrix {
        Matrix::diagonal(self.information)
    }

    /// One Newton step from `present`, for a player whose prior is centred on zero.
    pub fn update(&self, present: Traits, prior_precision: Matrix) -> Belief {
        let covariance = (prior_precision + self.precision()).inverse();
        Belief {
            mean: present + covariance * (self.pull - prior_precision * present),
            covariance,
        }
    }
}
