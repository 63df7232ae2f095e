//! The findings in plain words.

use super::{Assessment, Calibration};
use crate::{
    domain::{PuzzleSlot, Tier, counted},
    insight::model::{LabelsTest, LabelsVerdict, Verdict},
};

impl Calibration {
    /// `Labelled Easy, plays like Hard: 4 of 12 solved it, in 3 times the usual Easy time.`
    pub fn puzzle_sentence(&self, puzzle: PuzzleSlot) -> String {
        let assessment = self.assess(puzzle);
        let (testers, solves) = (
            assessment.testers,
            self.fit.puzzle_turnout(puzzle.index()).solves,
        );
        let label = assessment
            .label
            .map_or("Unrated".into(), |tier| format!("Labelled {tier}"));
        if testers < Verdict::TESTERS_NEEDED {
            let needed = Verdict::TESTERS_NEEDED;
            return format!("{label}, too few testers to tell: {testers} of the {needed} needed.");
        }
        let finding = self.finding(puzzle, &assessment).unwrap_or_default();
        let yardstick = assessment.label.or(assessment.suggested_tier);
        let pace = yardstick
            .and_then(|tier| self.pace(puzzle, tier))
            .unwrap_or_default();
        format!("{label}{finding}: {solves} of {testers} solved it{pace}.")
    }

    fn finding(&self, puzzle: PuzzleSlot, assessment: &Assessment) -> Option<String> {
        Some(match assessment.verdict {
            None | Some(Verdict::Wrong) => format!(", plays like {}", assessment.suggested_tier?),
            Some(Verdict::Suspect) => {
                let doubt = self
                    .fit
                    .placement(puzzle.index())
                    .doubt(assessment.label?)?;
                format!(", may be {}", doubt.rival)
            }
            // Among labels that mean nothing, any label fits.
            Some(_) if self.labels() == LabelsVerdict::Uninformative => return None,
            Some(_) => ", which fits".into(),
        })
    }

    fn pace(&self, puzzle: PuzzleSlot, tier: Tier) -> Option<String> {
        let is_timed = self.fit.puzzle_turnout(puzzle.index()).is_timed;
        let ratio = self
            .fit
            .time_ratio(puzzle.index(), tier)
            .filter(|_| is_timed)?;
        Some(format!(", in {} the usual {tier} time", multiple(ratio)))
    }

    pub fn labels_sentence(&self) -> String {
        let LabelsTest { puzzles, agreement } = self.fit.labels();
        let tried = counted(puzzles, "rated puzzle");
        match (self.labels(), agreement) {
            (LabelsVerdict::TooFew, _) => format!(
                "Too few to judge the labels as a whole: {tried} tried, of the {} needed.",
                LabelsTest::PUZZLES_NEEDED
            ),
            (_, None) => format!(
                "The labels say nothing yet: the {tried} tried all share a tier, or all played alike."
            ),
            (LabelsVerdict::Uninformative, Some(found)) => format!(
                "The labels say little: over {tried}, higher tiers did not clearly play harder \
                 (rank correlation {:.2}).",
                found.rho
            ),
            (LabelsVerdict::Informative, Some(found)) => format!(
                "The labels mean something: over {tried}, higher tiers played harder \
                 (rank correlation {:.2}).",
                found.rho
            ),
        }
    }
}

/// The words before `the usual time`, no more exact than the estimate is.
pub(super) fn multiple(ratio: f64) -> String {
    match ratio {
        ..0.8 => format!("{:.0}% of", (ratio * 20.0).round().max(1.0) * 5.0),
        ..1.25 => "about".into(),
        ..1.95 => format!("{ratio:.1} times"),
        _ => format!("{ratio:.0} times"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratios_are_rounded_as_people_round_them() {
        assert_eq!(
            [0.001, 0.42, 0.9, 1.52, 1.97, 3.2].map(multiple),
            [
                "5% of",
                "40% of",
                "about",
                "1.5 times",
                "2 times",
                "3 times"
            ]
        );
    }
}
