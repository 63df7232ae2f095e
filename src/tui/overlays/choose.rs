//! Asks a use case's question that has a few answers.

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect, style::Style, text::Line};

use super::{
    overlay::{Next, Overlay},
    question_box::QuestionBox,
};
use crate::{
    app::{Choice, Stop},
    tui::{context::UiContext, hint::Hint, input::Input, widgets::paragraph},
};

const WIDTH: u16 = 72;
/// The columns before an option's words, which hold the marker and the number.
const INDENT: u16 = 5;

/// A box with a question and numbered options. Picking one lets the request that raised it go on.
pub struct Choose {
    choice: Choice,
    selected: usize,
    question_box: QuestionBox,
}

impl Choose {
    /// A box with the first option selected.
    pub fn new(choice: Choice) -> Self {
        Self {
            choice,
            selected: 0,
            question_box: QuestionBox::new("Which one?", WIDTH),
        }
    }

    fn pick(&self, index: usize, ui: &mut UiContext) -> Next {
        if index >= self.choice.options.len() {
            return Next::Stay;
        }
        ui.session.pick(self.choice.clone(), index);
        Next::Answered
    }

    /// The lines of one option.
    fn option_lines(&self, index: usize, ui: &UiContext) -> Vec<Line<'static>> {
        let (marker, style) = if index == self.selected {
            ("▸", ui.theme.accent.bold())
        } else {
            (" ", Style::new())
        };
        let width = self.question_box.text_width() - INDENT;
        let mut start = format!("{marker} {}  ", index + 1);
        let mut lines = Vec::new();
        for mut line in paragraph(&self.choice.options[index], style, width) {
            line.spans.insert(0, start.into());
            lines.push(line);
            start = " ".repeat(INDENT.into());
        }
        lines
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
            Some(key) => self.question_box.turn_page(key),
            None => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let answers = (0..self.choice.options.len())
            .flat_map(|index| self.option_lines(index, ui))
            .collect();
        let question = &self.choice.question;
        self.question_box.draw(frame, area, question, answers, ui);
    }

    fn scroll(&mut self, rows: isize) {
        self.question_box.scroll(rows);
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[
            ("number or enter", "choose"),
            ("↑ ↓", "move"),
            ("esc", "cancel"),
        ])
    }
}
