//! The difficulty model fitted to a log, in the log's own terms.

mod sentences;
#[cfg(test)]
mod tests;
mod trials;
mod weakness;

use std::cmp::Reverse;

pub use trials::Trials;
pub use weakness::WeakTag;

use super::model::{Estimate, Fit, Forecast, LabelsVerdict, Verdict};
use crate::domain::{PlayerSlot, PuzzleSlot, Tier};

/// With fewer first attempts than this, a skill is mostly the model's prior.
const ATTEMPTS_NEEDED: u32 = 3;

/// It speaks in the slots of the state that it was taken from. A player or a puzzle added since
/// is answered for as one with no attempts and no tier.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    fit: Fit,
    labels: Vec<Option<Tier>>,
    by_doubt: Vec<PuzzleSlot>,
    needing_testers: Vec<PuzzleSlot>,
}

/// What the attempts say of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    /// Its tier when the model was fitted.
    pub label: Option<Tier>,
    pub difficulty: Estimate,
    /// None for an unrated puzzle.
    pub verdict: Option<Verdict>,
    /// None with too few testers, and in a log without tiers.
    pub suggested_tier: Option<Tier>,
    /// The chance that the label errs in the likelier direction. None with too few testers.
    pub mislabel_chance: Option<f64>,
    /// The players whose first attempt counts.
    pub testers: u32,
}

impl Assessment {
    /// The suggested tier, unless the puzzle has it.
    pub fn better_than(&self, tier: Option<Tier>) -> Option<Tier> {
        self.suggested_tier
            .filter(|&suggested| Some(suggested) != tier)
    }
}

impl Calibration {
    /// The slow part, which belongs on a thread of its own.
    pub fn fit(trials: Trials) -> Self {
        let Trials { sample, puzzles } = trials;
        let mut calibration = Self {
            labels: sample.labels.clone(),
            fit: Fit::of(sample),
            by_doubt: Vec::new(),
            needing_testers: Vec::new(),
        };
        calibration.rank(&puzzles);
        calibration
    }

    fn rank(&mut self, puzzles: &[PuzzleSlot]) {
        let (mut judged, mut untested) = (Vec::new(), Vec::new());
        for &puzzle in puzzles {
            let Assessment {
                mislabel_chance,
                testers,
                ..
            } = self.assess(puzzle);
            judged.extend(mislabel_chance.map(|chance| (chance, puzzle)));
            if testers < Verdict::TESTERS_NEEDED {
                untested.push((Reverse(testers), puzzle));
            }
        }
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        untested.sort();
        self.by_doubt = judged.into_iter().map(|(_, puzzle)| puzzle).collect();
        let is_suspect = |&puzzle: &_| self.assess(puzzle).verdict == Some(Verdict::Suspect);
        let suspects = self.by_doubt.iter().copied().filter(is_suspect);
        self.needing_testers = suspects
            .chain(untested.into_iter().map(|it| it.1))
            .collect();
    }

    /// Whether the labels as a whole mean anything.
    pub fn labels(&self) -> LabelsVerdict {
        self.fit.labels().verdict()
    }

    pub fn assess(&self, puzzle: PuzzleSlot) -> Assessment {
        let index = puzzle.index();
        let label = self.labels.get(index).copied().flatten();
        let (placement, testers) = (
            self.fit.placement(index),
            self.fit.puzzle_turnout(index).attempts,
        );
        let doubt = label.and_then(|label| placement.doubt(label));
        let verdict = Verdict::new(testers, doubt);
        let suggested_tier = match verdict {
            Verdict::TooFew => None,
            Verdict::Ok | Verdict::Suspect => placement.likeliest(),
            // With the doubt spread over several tiers, the label may still be the likeliest one.
            Verdict::Wrong => doubt.map(|doubt| doubt.rival),
        };
        Assessment {
            label,
            difficulty: self.fit.difficulty(index),
            verdict: label.map(|_| verdict),
            suggested_tier,
            mislabel_chance: doubt
                .filter(|_| verdict != Verdict::TooFew)
                .map(|it| it.chance),
            testers,
        }
    }

    /// That of [`Calibration::assess`] alone, which is quicker.
    pub fn difficulty(&self, puzzle: PuzzleSlot) -> Estimate {
        self.fit.difficulty(puzzle.index())
    }

    /// The rated puzzles with enough testers, most likely mislabelled first.
    pub fn by_doubt(&self) -> &[PuzzleSlot] {
        &self.by_doubt
    }

    /// The suspect puzzles, then those with too few testers, nearest to enough first.
    pub fn needing_testers(&self) -> &[PuzzleSlot] {
        &self.needing_testers
    }

    /// A tier's mean difficulty, and the range that holds 90% of the puzzles that belong in it.
    /// None in a log without tiers.
    pub fn tier_difficulty(&self, tier: Tier) -> Option<Estimate> {
        self.fit.tier_difficulty(tier)
    }

    pub fn skill(&self, player: PlayerSlot) -> Estimate {
        self.fit.skill(player.index())
    }

    /// False while the player has too few attempts for [`Calibration::skill`] to say much.
    pub fn knows(&self, player: PlayerSlot) -> bool {
        self.fit.player_turnout(player.index()).attempts >= ATTEMPTS_NEEDED
    }

    /// A log of nothing but solves, as from a leaderboard, says little of anyone's chances.
    pub fn has_only_solves(&self) -> bool {
        self.fit.has_only_solves()
    }

    pub fn forecast(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Forecast {
        self.fit.forecast(player.index(), puzzle.index())
    }

    /// The chance of [`Calibration::forecast`] alone, for passes over a whole catalog.
    pub(super) fn chance(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> f64 {
        self.fit.chance(player.index(), puzzle.index())
    }
}
