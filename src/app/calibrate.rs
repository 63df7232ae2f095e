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
    /// How many players' first attempts at it count.
    pub testers: u32,
    /// Its tier, the verdict on that tier, and its difficulty, unless the tier is hidden.
    pub assessment: Option<Assessment>,
    /// Why the tier is doubted, if it is.
    pub doubt: Option<String>,
}

/// Fits the difficulty model to the log.
pub fn fit(session: &Session) -> Calibration {
    Calibration::fit(Trials::of(session.state()))
}

/// Judges every tier that the actor may see.
pub fn judge_tiers(session: &Session) -> Findings {
    let model = fit(session);
    let viewer = session.viewer();
    let mut puzzles = Vec::new();
    for puzzle in session.state().puzzles_by_id() {
        let assessment = viewer.assessment(&model, puzzle);
        let doubt = match assessment.as_ref().and_then(|seen| seen.verdict) {
            Some(Verdict::Wrong | Verdict::Suspect) => viewer.finding(&model, puzzle),
            _ => None,
        };
        puzzles.push(Finding {
            puzzle,
            testers: viewer.testers(&model, puzzle),
            assessment,
            doubt,
        });
    }
    Findings { model, puzzles }
}
