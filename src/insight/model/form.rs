//! How a player did at some of their puzzles, beside what the model expects of them.

use super::{
    Observation,
    belief::Belief,
    evidence::Evidence,
    records::{Record, Timing, Try},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub attempts: usize,
    pub solves: usize,
    pub expected_solves: f64,
    /// Of the times taken to the times expected.
    pub time_ratio: Option<f64>,
    /// How far below expectation, in standard errors, with outcomes and times taken together.
    pub shortfall: f64,
}

impl Form {
    pub(super) fn of(seen: &[Observation], noise: f64, margin: impl Fn(usize) -> Belief) -> Self {
        let tries: Vec<_> = seen
            .iter()
            .map(|it| Try::new(it.puzzle, it.solved))
            .collect();
        let timings: Vec<_> = seen
            .iter()
            .filter_map(|it| {
                Some(Timing {
                    other: it.puzzle,
                    log_seconds: it.log_seconds()?,
                })
            })
            .collect();
        let Evidence {
            pull, information, ..
        } = Evidence::gather(
            Record {
                tries: &tries,
                timings: &timings,
            },
            noise,
            margin,
        );

        // A score test, in which one deviation of time weighs as much as one logit. The added
        // unit of variance keeps a few near-certain attempts from looking decisive.
        let score = pull.level + pull.time * noise.sqrt();
        let variance = 1.0 + information.level + information.time * noise;
        let solves = seen.iter().filter(|it| it.solved).count();
        Self {
            attempts: seen.len(),
            solves,
            expected_solves: solves as f64 - pull.level,
            time_ratio: (!timings.is_empty()).then(|| (-pull.time / information.time).exp()),
            shortfall: -score / variance.sqrt(),
        }
    }
}
