//! How each feature of the TipOver boards goes with their measured difficulty.

use ratatui::{Frame, layout::Rect, text::Line};

use crate::{
    domain::BoardText,
    insight::{Calibration, Trials, spearman},
    store::Version,
    tipover::{self, Board, Features},
    tui::{context::UiContext, jobs::Job, memo::Memo, widgets::*},
};

const BOARDS_NEEDED: usize = 8;
type Measure = fn(&Features) -> f64;
const MEASURES: [(&str, Measure); 4] = [
    ("tips", |it| it.tips as f64),
    ("states", |it| it.states as f64),
    ("dead ends", |it| it.dead_ends),
    ("crates", |it| it.crates as f64),
];

#[derive(Default)]
pub struct BoardFeatures {
    asked: Memo<Version, ()>,
    solving: Option<Job<Vec<(Features, f64)>>>,
    /// Each played board's features and difficulty.
    played: Vec<(Features, f64)>,
}

impl BoardFeatures {
    pub fn refresh(&mut self, ui: &UiContext) {
        // Once after each usual fit, so that the two take turns.
        let is_free = self.solving.is_none() && !ui.jobs.is_fitting();
        let fitted = ui.model_version().filter(|_| is_free);
        if fitted.is_some_and(|version| self.asked.update(version, || ())) {
            let attempted = ui
                .state()
                .puzzles()
                .filter(|(_, puzzle)| puzzle.tally.attempted > 0);
            let boards: Vec<_> = attempted
                .filter_map(|(slot, puzzle)| Some((slot, puzzle.board.clone()?)))
                .collect();
            // A board's label comes from these very features, so the usual fit would only echo them.
            let trials = (!boards.is_empty()).then(|| Trials::of(ui.state()).without_labels());
            self.solving = Some(ui.jobs.start_fit(move || {
                let model = Calibration::fit(trials.unwrap_or_default());
                let played = boards
                    .iter()
                    .map(|(slot, board)| (board, model.assess(*slot)))
                    .filter(|(_, it)| it.testers > 0);
                played
                    .filter_map(|(board, it)| Some((features(board)?, it.difficulty.value)))
                    .collect()
            }));
        }
        if let Some(played) = Job::finish(&mut self.solving) {
            self.played = played;
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let count = self.played.len();
        if count < BOARDS_NEEDED {
            let inner = text_pane(frame, area, "What makes a board hard", ui);
            let text = format!(
                "Too few: {count} of the {BOARDS_NEEDED} TipOver boards that this needs have been played."
            );
            return draw_lines(frame, inner, paragraph(&text, ui.theme.dim, inner.width));
        }
        let inner = text_pane(
            frame,
            area,
            &format!("{count} boards: rank correlation"),
            ui,
        );
        let line = |(name, measure): (&str, Measure)| match spearman(
            self.played
                .iter()
                .map(|(it, difficulty)| (measure(it), *difficulty)),
        ) {
            Some(it) => Line::from(vec![
                cell(format!("{name:10}{:+.2} ", it.rho)),
                styled(bar(it.rho.abs(), 20), ui.theme.accent),
            ]),
            None => Line::from(format!("{name:10}the same on all")),
        };
        draw_lines(frame, inner, MEASURES.map(line));
    }
}

fn features(text: &BoardText) -> Option<Features> {
    tipover::solve(&Board::try_from(text).ok()?).ok()??.features
}
