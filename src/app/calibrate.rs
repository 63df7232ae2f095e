//! Judging the tiers of all puzzles.

use crate::{
    app::Session,
    domain::PuzzleSlot,
    insight::{Assessment, Calibration, Trials, Verdict},
};

/// The fitted model, and what it says of each puzzle.
pub struct Findings {
    /// The model, which also has the players' skills.
    pub model: Calibration,
    /// Every puzzle, by id.
    pub puzzles: Vec<Finding>,
}

/// What the model says of one puzzle.
pub struct Finding {
    /// The puzzle.
    pub puzzle: PuzzleSlot,
    /// Its tier, the verdict on that tier, and its difficulty.
    pub assessment: Assessment,
    /// Why the tier is doubted, if it is.
    pub doubt: Option<String>,
}

/// Fits the difficulty model to the log.
pub fn fit(session: &Session) -> Calibration {
    Calibration::fit(Trials::of(session.state()))
}

/// Judges every tier. `hide-tiers` does not apply here, since the tiers are what is asked about.
pub fn judge_tiers(session: &Session) -> Findings {
    let model = fit(session);
    let mut puzzles = Vec::new();
    for puzzle in session.state().puzzles_by_id() {
        let assessment = model.assess(puzzle);
        let doubt = match assessment.verdict {
            Some(Verdict::Wrong | Verdict::Suspect) => Some(model.puzzle_sentence(puzzle)),
            _ => None,
        };
        puzzles.push(Finding {
            puzzle,
            assessment,
            doubt,
        });
    }
    Findings { model, puzzles }
}
