//! The pane that shows how each feature of the TipOver boards goes with their measured difficulty.

use ratatui::{Frame, layout::Rect, text::Line};
use strum::{Display, EnumIter, IntoEnumIterator};

use crate::{
    domain::{BoardText, PuzzleSlot, State},
    insight::{Calibration, Trials, spearman},
    store::Revision,
    tipover::{self, Board, Features},
    tui::{
        context::UiContext,
        jobs::Job,
        theme::Theme,
        widgets::{bar, cell, draw_lines, draw_paragraph, styled, text_pane},
    },
};

/// With fewer played boards than this, no correlation is shown.
const BOARDS_NEEDED: usize = 8;
/// The columns of the gauge for a correlation.
const GAUGE_WIDTH: usize = 20;

/// The pane's contents, and the job that works them out.
#[derive(Default)]
pub struct BoardFeatures {
    /// The revision of the dashboard's model after which the last job was started.
    started_after: Option<Revision>,
    /// The job, while it runs.
    job: Option<Job<Vec<PlayedBoard>>>,
    /// The result of the last job that ended.
    played: Vec<PlayedBoard>,
}

/// A board at which some player's attempt counts.
struct PlayedBoard {
    /// What the solver says of it.
    features: Features,
    /// How hard the attempts say that it is.
    difficulty: f64,
}

/// The features that the pane shows.
#[derive(Clone, Copy, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
enum Feature {
    /// [`Features::tips`].
    Tips,
    /// [`Features::states`].
    States,
    /// [`Features::dead_ends`].
    #[strum(serialize = "dead ends")]
    DeadEnds,
    /// [`Features::crates`].
    Crates,
}

impl Feature {
    /// The value of this feature on a board.
    fn of(self, features: &Features) -> f64 {
        match self {
            Self::Tips => features.tips as f64,
            Self::States => features.states as f64,
            Self::DeadEnds => features.dead_ends,
            Self::Crates => features.crates as f64,
        }
    }
}

impl BoardFeatures {
    /// Starts a job once after each fit of the dashboard's model, so that the two take turns, and
    /// takes in the result of one that has ended.
    pub fn refresh(&mut self, ui: &UiContext) {
        if let Some(revision) = ui.model_revision()
            && self.started_after != Some(revision)
            && self.job.is_none()
            && !ui.jobs.is_fitting()
        {
            self.started_after = Some(revision);
            self.start_job(ui);
        }
        if let Some(played) = Job::finish(&mut self.job) {
            self.played = played;
        }
    }

    /// Draws the pane.
    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let count = self.played.len();
        if count < BOARDS_NEEDED {
            let inner = text_pane(frame, area, "What makes a board hard", ui);
            let text = format!(
                "Too few: {count} of the {BOARDS_NEEDED} TipOver boards that this needs \
                 have been played."
            );
            draw_paragraph(frame, inner, &text, ui.theme.dim);
            return;
        }
        let title = format!("{count} boards: rank correlation");
        let inner = text_pane(frame, area, &title, ui);
        let lines = Feature::iter().map(|feature| self.correlation_line(feature, &ui.theme));
        draw_lines(frame, inner, lines);
    }

    /// Starts measuring the boards that have been attempted, if there are any.
    fn start_job(&mut self, ui: &UiContext) {
        let boards = attempted_boards(ui.state());
        if boards.is_empty() {
            self.played.clear();
            return;
        }
        // A board's label comes from these very features, so a fit that saw the labels would only
        // echo them. Nor can this fit give a hidden tier away.
        let trials = Trials::of(ui.state()).without_labels();
        self.job = Some(ui.jobs.start_fit(move || measure(&boards, trials)));
    }

    /// The name of a feature, and its rank correlation with the difficulty.
    fn correlation_line(&self, feature: Feature, theme: &Theme) -> Line<'static> {
        let pairs = self
            .played
            .iter()
            .map(|board| (feature.of(&board.features), board.difficulty));
        let Some(correlation) = spearman(pairs) else {
            return Line::from(format!("{feature:10}the same on all"));
        };
        Line::from(vec![
            cell(format!("{feature:10}{:+.2} ", correlation.rho)),
            styled(bar(correlation.rho.abs(), GAUGE_WIDTH), theme.accent),
        ])
    }
}

/// Each puzzle that has a board and an attempt, with that board.
fn attempted_boards(state: &State) -> Vec<(PuzzleSlot, BoardText)> {
    let mut boards = Vec::new();
    for (slot, puzzle) in state.puzzles() {
        if let Some(board) = &puzzle.board
            && puzzle.tally.attempted > 0
        {
            boards.push((slot, board.clone()));
        }
    }
    boards
}

/// Fits a model to the trials, and solves each board that has a tester in it. This is the slow part.
fn measure(boards: &[(PuzzleSlot, BoardText)], trials: Trials) -> Vec<PlayedBoard> {
    let unlabelled_fit = Calibration::fit(trials);
    let mut played = Vec::new();
    for (puzzle, board) in boards {
        let assessment = unlabelled_fit.assess(*puzzle);
        if assessment.testers > 0
            && let Some(features) = features_of(board)
        {
            played.push(PlayedBoard {
                features,
                difficulty: assessment.difficulty.value,
            });
        }
    }
    played
}

/// The features of a board, unless it is invalid, has no solution, or is too large to search.
fn features_of(text: &BoardText) -> Option<Features> {
    let board = Board::try_from(text).ok()?;
    let Ok(Some(solution)) = tipover::solve(&board) else {
        return None;
    };
    solution.features
}
