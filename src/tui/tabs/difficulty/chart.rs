//! The pane that charts measured difficulty by label: which puzzles it shows, and on what scale.

use ratatui::{Frame, layout::Rect};

use super::plot::{Mark, Plot, Scale};
use crate::{
    app::Viewer,
    domain::PuzzleSlot,
    insight::Calibration,
    tui::{
        context::UiContext,
        widgets::{draw_paragraph, padded, pane},
    },
};

/// How many of the most doubtful puzzles are always shown.
const ALWAYS_SHOWN: usize = 15;
/// The most that are sampled from the other puzzles. More would only fill the chart.
const MOST_SAMPLED: usize = 90;

/// The chart, apart from the selected puzzle.
#[derive(Default)]
pub struct Chart {
    /// The puzzles that are shown. The most doubtful are last, so that they are drawn on top.
    marks: Vec<Mark>,
    /// The difficulties of every listed puzzle, so that the chart stays put as the selection moves
    /// among them. It is `None` if none is listed.
    scale: Option<Scale>,
}

impl Chart {
    /// The chart of the listed puzzles, which come with the most doubtful first.
    pub fn of(puzzles: &[PuzzleSlot], model: &Calibration, viewer: Viewer) -> Self {
        if puzzles.is_empty() {
            return Self::default();
        }
        let (doubtful, others) = puzzles.split_at(puzzles.len().min(ALWAYS_SHOWN));
        let sample = others.iter().step_by(others.len() / MOST_SAMPLED + 1);
        let marks = sample
            .chain(doubtful.iter().rev())
            .filter_map(|&puzzle| Mark::of(puzzle, model, viewer))
            .collect();
        let scale = puzzles
            .iter()
            .filter_map(|&puzzle| viewer.difficulty(model, puzzle))
            .fold(Scale::SMALLEST, Scale::including);
        Self {
            marks,
            scale: Some(scale),
        }
    }

    /// Draws the pane, with the selected puzzle on top of the others.
    pub fn draw(
        &self,
        frame: &mut Frame,
        area: Rect,
        selected: Option<PuzzleSlot>,
        model: &Calibration,
        ui: &UiContext,
    ) {
        let inner = pane(frame, area, "Measured difficulty by label", false, ui);
        let selected = selected.and_then(|puzzle| Mark::of(puzzle, model, ui.viewer()));
        let Some(scale) = self.scale_with(selected) else {
            let text = "Each rated puzzle with enough testers stands here over its tier, \
                        with its 90% interval.";
            draw_paragraph(frame, padded(inner), text, ui.theme.dim);
            return;
        };
        let plot = Plot::new(inner, scale, &self.marks, &ui.theme);
        plot.draw_marks(frame, model);
        plot.draw_axes(frame);
        if let Some(mark) = selected {
            plot.draw_selected(frame, mark);
        }
    }

    /// The scale, widened for a selected puzzle that is not listed, or `None` with nothing to draw.
    fn scale_with(&self, selected: Option<Mark>) -> Option<Scale> {
        let scale = self.scale?;
        match selected {
            Some(mark) => Some(scale.including(mark.difficulty)),
            None if self.marks.is_empty() => None,
            None => Some(scale),
        }
    }
}
