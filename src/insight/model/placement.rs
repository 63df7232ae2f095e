//! Which tier a puzzle truly belongs to, and what that says of its label.

use std::cmp::Ordering;

use super::priors;
use crate::domain::Tier;

/// Where a tier stands on the line: from -2.5 to 2.5.
pub fn position(tier: Tier) -> f64 {
    f64::from(tier.number()) - 3.5
}

/// The chance of each tier. All are zero in a log without tiers, which leaves every puzzle at the
/// centre of the line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement([f64; Tier::ALL.len()]);

impl Placement {
    /// Before any attempt.
    pub fn from_label(label: Option<Tier>) -> Self {
        let tiers = Tier::ALL.len() as f64;
        Self(Tier::ALL.map(|tier| match label {
            None => 1.0 / tiers,
            Some(label) if label == tier => priors::LABEL_IS_RIGHT,
            Some(_) => (1.0 - priors::LABEL_IS_RIGHT) / (tiers - 1.0),
        }))
    }

    /// Bayes' rule, given the log likelihood of each position.
    pub fn given(self, log_likelihood: impl Fn(f64) -> f64) -> Self {
        if self == Self::default() {
            return self;
        }
        let logs = Tier::ALL.map(|tier| log_likelihood(position(tier)));
        let best = logs.into_iter().fold(f64::MIN, f64::max);
        let weights = Tier::ALL.map(|tier| self.chance(tier) * (logs[tier.index()] - best).exp());
        let scale = weights.iter().sum::<f64>().recip();
        Self(weights.map(|weight| weight * scale))
    }

    pub fn position(&self) -> Position {
        let moment = |power| -> f64 {
            Tier::ALL
                .iter()
                .map(|&tier| self.chance(tier) * position(tier).powi(power))
                .sum()
        };
        let mean = moment(1);
        Position {
            mean,
            variance: (moment(2) - mean * mean).max(0.0),
        }
    }

    pub fn likeliest(&self) -> Option<Tier> {
        self.likeliest_of(Tier::ALL.into_iter())
    }

    /// The case against a label: that the puzzle is harder, or that it is easier.
    pub fn doubt(&self, label: Tier) -> Option<Doubt> {
        let doubt = |side: Ordering| {
            let tiers = Tier::ALL
                .into_iter()
                .filter(move |tier| tier.cmp(&label) == side);
            let chance = tiers.clone().map(|tier| self.chance(tier)).sum();
            Some(Doubt {
                chance,
                rival: self.likeliest_of(tiers)?,
            })
        };
        let sides = [Ordering::Less, Ordering::Greater];
        sides
            .into_iter()
            .filter_map(doubt)
            .max_by(|a, b| a.chance.total_cmp(&b.chance))
    }

    fn chance(&self, tier: Tier) -> f64 {
        self.0[tier.index()]
    }

    fn likeliest_of(&self, tiers: impl Iterator<Item = Tier>) -> Option<Tier> {
        let possible = tiers.filter(|&tier| self.chance(tier) > 0.0);
        possible.max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b)))
    }
}

/// Where on the line a puzzle stands, over all the tiers that it may belong to.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub mean: f64,
    pub variance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt {
    /// That the label errs in the likelier of the two directions.
    pub chance: f64,
    /// The likeliest tier in that direction.
    pub rival: Tier,
}

/// Whether a puzzle's label is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooFew,
    Ok,
    Suspect,
    Wrong,
}

impl Verdict {
    pub const TESTERS_NEEDED: u32 = 3;

    pub(in crate::insight) fn new(testers: u32, doubt: Option<Doubt>) -> Self {
        match doubt.map_or(0.0, |doubt| doubt.chance) {
            _ if testers < Self::TESTERS_NEEDED => Self::TooFew,
            chance if chance > 0.5 => Self::Wrong,
            chance if chance > 0.2 => Self::Suspect,
            _ => Self::Ok,
        }
    }

    /// The word in JSON.
    pub fn word(self) -> &'static str {
        ["too_few", "ok", "suspect", "wrong"][self as usize]
    }

    /// The words on a screen.
    pub fn phrase(self) -> &'static str {
        ["too few", "ok", "suspect", "wrong"][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_alone_is_believed() {
        for label in Tier::ALL {
            let placement = Placement::from_label(Some(label));
            assert_eq!(placement.likeliest(), Some(label));
            assert_eq!(Verdict::new(3, placement.doubt(label)), Verdict::Ok);
        }
    }

    #[test]
    fn overwhelming_evidence_overrules_it_without_overflow() {
        let placement = Placement::from_label(Some(Tier::Easy))
            .given(|at| 1e9 - 1e6 * (at - position(Tier::Hard)).powi(2));
        let doubt = placement.doubt(Tier::Easy);
        assert_eq!(
            doubt,
            Some(Doubt {
                chance: 1.0,
                rival: Tier::Hard
            })
        );
        assert_eq!(Verdict::new(3, doubt), Verdict::Wrong);
        assert_eq!(Verdict::new(2, doubt), Verdict::TooFew);
    }
}
