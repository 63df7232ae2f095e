//! Asks a use case's question that has a few answers.

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect, style::Style, text::Line};

use super::overlay::{Next, Overlay};
use crate::{
    app::{Choice, Stop},
    tui::{
        context::UiContext,
        hint::Hint,
        input::Input,
        widgets::{draw_lines, paragraph, popup},
    },
};

const WIDTH: u16 = 72;

/// A box with a question and numbered options. Picking one lets the request that raised it go on.
pub struct Choose {
    choice: Choice,
    selected: usize,
}

impl Choose {
    /// A box with the first option selected.
    pub fn new(choice: Choice) -> Self {
        Self {
            choice,
            selected: 0,
        }
    }

    fn pick(&self, index: usize, ui: &mut UiContext) -> Next {
        if index >= self.choice.options.len() {
            return Next::Stay;
        }
        ui.session.pick(self.choice.clone(), index);
        Next::Answered
    }
}

impl Overlay for Choose {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next, Stop> {
        let last = self.choice.options.len().saturating_sub(1);
        match input.code() {
            Some(KeyCode::Esc) => return Ok(Next::Close),
            Some(KeyCode::Enter) => return Ok(self.pick(self.selected, ui)),
            Some(KeyCode::Char(digit @ '1'..='9')) => {
                return Ok(self.pick(digit as usize - '1' as usize, ui));
            }
            Some(KeyCode::Up | KeyCode::Char('k')) => {
                self.selected = self.selected.saturating_sub(1)
            }
            Some(KeyCode::Down | KeyCode::Char('j')) => self.selected = last.min(self.selected + 1),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let width = WIDTH - 4;
        let mut lines: Vec<Line> = paragraph(&self.choice.question, Style::new(), width).collect();
        lines.push(Line::default());
        for (index, option) in self.choice.options.iter().enumerate() {
            let (marker, style) = if index == self.selected {
                ("▸", ui.theme.accent.bold())
            } else {
                (" ", Style::new())
            };
            lines.push(Line::styled(
                format!("{marker} {}  {option}", index + 1),
                style,
            ));
        }
        let inner = popup(
            frame,
            area,
            "Which one?",
            (WIDTH, lines.len() as u16 + 2),
            ui,
        );
        // In a low window the start of the question is cut, and not the options.
        let hidden = lines.len().saturating_sub(inner.height.into());
        draw_lines(frame, inner, lines.into_iter().skip(hidden));
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[
            ("1-9", "choose"),
            ("↑ ↓", "move"),
            ("enter", "choose"),
            ("esc", "cancel"),
        ])
    }
}
