//! What the attempts say of one puzzle.

use crate::{
    domain::Tier,
    insight::model::{Estimate, Fit, Verdict},
};

/// How hard a puzzle played, and what that says of its label.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// The puzzle's tier when the model was fitted.
    pub label: Option<Tier>,
    /// How hard it played.
    pub difficulty: Estimate,
    /// Whether the label is right, or `None` for an unrated puzzle.
    pub verdict: Option<Verdict>,
    /// The tier that it should have. It is `None` with too few testers, and in a log without tiers.
    pub suggested_tier: Option<Tier>,
    /// The chance that the label errs in the likelier direction. It is `None` with too few testers,
    /// and for an unrated puzzle.
    pub mislabel_chance: Option<f64>,
    /// How many players made a first attempt that counts.
    pub testers: u32,
}

impl Assessment {
    /// Assesses the puzzle that has this index and this label in a fit.
    pub(super) fn of(fit: &Fit, puzzle: usize, label: Option<Tier>) -> Self {
        let placement = fit.placement(puzzle);
        let testers = fit.puzzle_counts(puzzle).attempts;
        let doubt = label.and_then(|label| placement.doubt(label));
        let verdict = Verdict::new(testers, doubt);
        let suggested_tier = match verdict {
            Verdict::TooFew => None,
            Verdict::Ok | Verdict::Suspect => placement.likeliest(),
            // With the doubt spread over several tiers, the label may still be the likeliest one.
            Verdict::Wrong => doubt.map(|doubt| doubt.rival),
        };
        let mislabel_chance = match doubt {
            Some(doubt) if verdict != Verdict::TooFew => Some(doubt.chance),
            _ => None,
        };
        Self {
            label,
            difficulty: fit.difficulty(puzzle),
            verdict: if label.is_some() { Some(verdict) } else { None },
            suggested_tier,
            mislabel_chance,
            testers,
        }
    }

    /// The suggested tier, unless it is `tier`, the one that the puzzle has.
    pub fn better_than(&self, tier: Option<Tier>) -> Option<Tier> {
        if self.suggested_tier == tier {
            None
        } else {
            self.suggested_tier
        }
    }
}
