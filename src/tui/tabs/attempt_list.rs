//! The list of attempts that the Players tab and the Puzzles tab both show.

use ratatui::{Frame, layout::Rect, text::Span};

use crate::{
    domain::AttemptSlot,
    tui::{
        context::UiContext,
        widgets::{Column, List, PaneState, Row, day_cell, fit, outcome_cell, time_cell},
    },
};

/// The most columns of a note that a row takes.
const NOTE_WIDTH: usize = 200;

/// What each row names.
#[derive(Clone, Copy)]
pub enum Subject {
    /// The player, in a list of one puzzle's attempts.
    Player,
    /// The puzzle, in a list of one player's attempts.
    Puzzle,
}

/// A list of attempts, each with its day, subject, note, outcome and time.
pub struct AttemptList<'a> {
    /// The attempts, from the top.
    pub attempts: &'a [AttemptSlot],
    /// What each row names.
    pub subject: Subject,
    /// The text to show if there are no attempts.
    pub if_empty: &'a str,
}

impl AttemptList<'_> {
    /// Draws the list in a border.
    pub fn draw(&self, frame: &mut Frame, area: Rect, pane: PaneState, ui: &UiContext) {
        let list = List {
            title: "Attempts",
            columns: &[
                Column::right("", 6),
                Column::fill(""),
                Column::left("", 9),
                Column::right("", 7),
            ],
            if_empty: self.if_empty,
        };
        list.draw(frame, area, pane, ui, |index| {
            self.row(self.attempts[index], ui)
        });
    }

    /// The cells of one attempt.
    fn row(&self, slot: AttemptSlot, ui: &UiContext) -> Row {
        let state = ui.state();
        let attempt = &state[slot];
        let mut text = match self.subject {
            Subject::Player => state[attempt.player].name.to_string(),
            Subject::Puzzle => state[attempt.puzzle].name.to_string(),
        };
        if attempt.uncounted {
            text.push_str(" (uncounted)");
        }
        if let Some(note) = ui.viewer().attempt_note(slot) {
            text.push_str(": ");
            text.push_str(&fit(note.as_str(), NOTE_WIDTH));
        }
        vec![
            day_cell(attempt.date, ui),
            Span::raw(text),
            outcome_cell(attempt.outcome, ui),
            time_cell(attempt.time),
        ]
    }
}
