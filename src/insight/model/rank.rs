//! Spearman's rank correlation.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// How well two measures agree on the order of the same things.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correlation {
    /// From -1 to 1.
    pub rho: f64,
    pub pairs: usize,
}

impl Correlation {
    /// The chance that unrelated measures would agree at least this well.
    pub fn one_sided_p(self) -> f64 {
        let freedom = self.pairs as f64 - 2.0;
        let t = self.rho * (freedom / (1.0 - self.rho * self.rho)).sqrt();
        StudentsT::new(0.0, 1.0, freedom).map_or(1.0, |distribution| distribution.sf(t))
    }
}

/// Ties share their mean rank, and a pair with a NaN is left out. There is no answer for fewer
/// than three pairs, or for a measure that never varies.
pub fn spearman(pairs: impl IntoIterator<Item = (f64, f64)>) -> Option<Correlation> {
    let (xs, ys): (Vec<_>, Vec<_>) = pairs
        .into_iter()
        .filter(|(x, y)| !x.is_nan() && !y.is_nan())
        .unzip();
    let (xs, ys) = (centred_ranks(&xs), centred_ranks(&ys));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let scale = (dot(&xs, &xs) * dot(&ys, &ys)).sqrt();
    (xs.len() >= 3 && scale > 0.0).then(|| Correlation {
        rho: (dot(&xs, &ys) / scale).clamp(-1.0, 1.0),
        pairs: xs.len(),
    })
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted: Vec<_> = values.iter().copied().zip(0..).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut ranks = vec![0.0; values.len()];
    let mut start = -(values.len() as f64) / 2.0;
    for ties in sorted.chunk_by(|a, b| a.0 == b.0) {
        for &(_, index) in ties {
            ranks[index] = start + ties.len() as f64 / 2.0;
        }
        start += ties.len() as f64;
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_formula_for_untied_ranks() {
        // The squared differences sum to 194, and 1 − 6 × 194 / (10 × 99) = −29/165.
        let ranks = [1.0, 6.0, 8.0, 7.0, 10.0, 9.0, 3.0, 5.0, 2.0, 4.0];
        let found = spearman((1..).map(f64::from).zip(ranks)).unwrap();
        assert!((found.rho + 29.0 / 165.0).abs() < 1e-12);
        assert!((found.one_sided_p() - 0.6864).abs() < 1e-4);
    }

    #[test]
    fn ties_share_a_rank() {
        let found = spearman([(1.0, 1.0), (1.0, 2.0), (2.0, 3.0), (2.0, 4.0)]).unwrap();
        assert!((found.rho - 0.8_f64.sqrt()).abs() < 1e-12);
    }

    #[test]
    fn perfect_agreement_and_disagreement_are_certain() {
        let p = |sign: f64| {
            spearman([1.0, 2.0, 9.0].map(|x| (x, sign * x)))
                .unwrap()
                .one_sided_p()
        };
        assert_eq!((p(1.0), p(-1.0)), (0.0, 1.0));
    }

    #[test]
    fn too_little_has_no_correlation() {
        assert_eq!(spearman([]), None);
        assert_eq!(spearman([(1.0, 1.0), (2.0, 2.0), (f64::NAN, 3.0)]), None);
        assert_eq!(spearman([(1.0, 1.0), (1.0, 2.0), (1.0, 3.0)]), None);
    }
}
