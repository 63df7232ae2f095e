//! Which tier a puzzle truly belongs to.

use super::priors;
use crate::domain::Tier;

/// Halfway between the numbers of the easiest tier and the hardest.
const MIDDLE_TIER_NUMBER: f64 = 3.5;

/// Where a tier stands on the line, from −2.5 to 2.5.
pub fn position_of(tier: Tier) -> f64 {
    f64::from(tier.number()) - MIDDLE_TIER_NUMBER
}

/// Where on the line a puzzle stands, over all the tiers that it may belong to.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The expected position.
    pub mean: f64,
    /// How uncertain that is.
    pub variance: f64,
}

/// The case that a label is too low, or the case that it is too high.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt {
    /// The chance that the puzzle belongs on that side of its label.
    pub chance: f64,
    /// The likeliest tier on that side.
    pub rival: Tier,
}

/// The chance that a puzzle belongs to each tier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement([f64; Tier::ALL.len()]);

impl Placement {
    /// The placement of every puzzle in a log without tiers. All its chances are zero, which
    /// leaves the puzzle at the centre of the line.
    pub const NOWHERE: Self = Self([0.0; Tier::ALL.len()]);

    /// The placement of a puzzle that nobody has attempted.
    pub fn from_label(label: Option<Tier>) -> Self {
        let tier_count = Tier::ALL.len() as f64;
        Self(Tier::ALL.map(|tier| match label {
            None => 1.0 / tier_count,
            Some(label) if label == tier => priors::LABEL_IS_RIGHT,
            Some(_) => (1.0 - priors::LABEL_IS_RIGHT) / (tier_count - 1.0),
        }))
    }

    /// Applies Bayes' rule, given the log likelihood of each position on the line.
    pub fn given(self, log_likelihood: impl Fn(f64) -> f64) -> Self {
        if self == Self::NOWHERE {
            return self;
        }
        let logs = Tier::ALL.map(|tier| log_likelihood(position_of(tier)));
        // Measuring from the largest keeps `exp` from overflowing.
        let largest = logs.into_iter().fold(f64::MIN, f64::max);
        let weights = Tier::ALL.map(|tier| {
            let likelihood = (logs[tier.index()] - largest).exp();
            self.chance(tier) * likelihood
        });
        let scale = weights.iter().sum::<f64>().recip();
        Self(weights.map(|weight| weight * scale))
    }

    /// The mean and the variance of the puzzle's position on the line.
    pub fn position(&self) -> Position {
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        for tier in Tier::ALL {
            mean += self.chance(tier) * position_of(tier);
            mean_square += self.chance(tier) * position_of(tier).powi(2);
        }
        Position {
            mean,
            variance: (mean_square - mean * mean).max(0.0),
        }
    }

    /// The likeliest tier, or `None` in a log without tiers.
    pub fn likeliest(&self) -> Option<Tier> {
        self.likeliest_of(&Tier::ALL)
    }

    /// The stronger of the two cases against a label: that the puzzle is easier, or that it is
    /// harder. Returns `None` if no other tier has any chance.
    pub fn doubt(&self, label: Tier) -> Option<Doubt> {
        let easier = &Tier::ALL[..label.index()];
        let harder = &Tier::ALL[label.index() + 1..];
        [easier, harder]
            .into_iter()
            .filter_map(|tiers| self.case_for(tiers))
            .max_by(|left, right| left.chance.total_cmp(&right.chance))
    }

    /// The case that the puzzle belongs to one of `tiers`.
    fn case_for(&self, tiers: &[Tier]) -> Option<Doubt> {
        Some(Doubt {
            chance: tiers.iter().map(|&tier| self.chance(tier)).sum(),
            rival: self.likeliest_of(tiers)?,
        })
    }

    fn likeliest_of(&self, tiers: &[Tier]) -> Option<Tier> {
        tiers
            .iter()
            .copied()
            .filter(|&tier| self.chance(tier) > 0.0)
            .max_by(|&left, &right| self.chance(left).total_cmp(&self.chance(right)))
    }

    fn chance(&self, tier: Tier) -> f64 {
        self.0[tier.index()]
    }
}
