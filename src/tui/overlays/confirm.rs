//! Asks a use case's question of yes or no.

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect, style::Style, text::Line};

use super::overlay::{Next, Overlay};
use crate::{
    app::{Confirmation, Stakes, Stop},
    tui::{
        action::Action,
        context::UiContext,
        hint::Hint,
        input::Input,
        widgets::{draw_lines, paragraph, popup},
    },
};

const WIDTH: u16 = 60;

/// A box with a question. A yes lets the request that raised it go on.
pub struct Confirm(Confirmation);

impl Confirm {
    /// A box for this question.
    pub fn new(confirmation: Confirmation) -> Self {
        Self(confirmation)
    }
}

impl Overlay for Confirm {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next, Stop> {
        let Self(confirmation) = self;
        match input.code() {
            // What `undo` cannot take back is not done by a stray Enter.
            Some(KeyCode::Enter)
                if matches!(confirmation.stakes, Stakes::Sweeping | Stakes::Final) =>
            {
                Ok(Next::Stay)
            }
            Some(KeyCode::Char('y' | 'Y') | KeyCode::Enter) => {
                ui.session.agree(confirmation.clone());
                Ok(Next::Answered)
            }
            Some(KeyCode::Char('n' | 'N' | 'q') | KeyCode::Esc) => Ok(Next::Close),
            _ => Ok(Next::Stay),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let Self(confirmation) = self;
        let mut text = confirmation.question.clone();
        if confirmation.stakes == Stakes::Undoable {
            text += &format!(" Afterwards, {} undoes it.", ui.key(Action::Undo));
        }
        let mut lines: Vec<Line> = paragraph(&text, Style::new(), WIDTH - 4).collect();
        lines.push(Line::default());
        lines.push(Line::styled("y yes    n no", ui.theme.accent.bold()).centered());
        let height = lines.len() as u16 + 2;
        let inner = popup(frame, area, "Are you sure?", (WIDTH, height), ui);
        draw_lines(frame, inner, lines);
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[("y", "yes"), ("n", "no")])
    }
}
