//! A list to choose one of, narrowed as you type.

use crossterm::event::KeyCode;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
};

use super::{Next, Overlay};
use crate::{
    domain::Result,
    tui::{action::Action, context::UiContext, hint::Hint, input::Input, widgets::*},
};

type Choose<T> = Box<dyn Fn(&T, &mut UiContext) -> Result<Next>>;

pub struct Choice<T> {
    pub text: String,
    pub detail: String,
    pub value: T,
}

impl<T> Choice<T> {
    pub fn new(text: impl ToString, detail: impl ToString, value: T) -> Self {
        Self {
            text: text.to_string(),
            detail: detail.to_string(),
            value,
        }
    }
}

pub struct Picker<T> {
    title: String,
    choices: Vec<Choice<T>>,
    query: LineInput,
    matches: Vec<usize>,
    cursor: Cursor,
    choose: Choose<T>,
    /// Makes a choice of what was typed, where that can be one.
    typed: fn(&str) -> Option<T>,
}

impl<T: Sync> Picker<T> {
    pub fn new(
        title: impl Into<String>,
        choices: impl IntoIterator<Item = Choice<T>>,
        choose: impl Fn(&T, &mut UiContext) -> Result<Next> + 'static,
    ) -> Self {
        let (title, choices, choose) = (
            title.into(),
            choices.into_iter().collect(),
            Box::new(choose),
        );
        let mut picker = Self {
            title,
            choices,
            query: LineInput::default(),
            matches: Vec::new(),
            cursor: Cursor::default(),
            choose,
            typed: |_| None,
        };
        picker.narrow();
        picker
    }

    pub fn or_typed(self, typed: fn(&str) -> Option<T>) -> Self {
        Self { typed, ..self }
    }

    fn narrow(&mut self) {
        let (all, choices): (Vec<_>, _) = ((0..self.choices.len()).collect(), &self.choices);
        self.matches = best_matches(self.query.value(), &all, |place| &choices[place].text);
        self.cursor.reset(self.matches.len());
    }
}

impl<T: Sync> Overlay for Picker<T> {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        match input.code() {
            Some(KeyCode::Esc) => return Ok(Next::Close),
            Some(KeyCode::Enter) => {
                let (typed, listed) = (
                    (self.typed)(self.query.value()),
                    self.cursor.of(&self.matches),
                );
                let value = typed
                    .as_ref()
                    .or(listed.map(|&place| &self.choices[place].value));
                return value.map_or(Ok(Next::Stay), |value| (self.choose)(value, ui));
            }
            Some(KeyCode::Up | KeyCode::BackTab) => self.cursor.go(Action::Up),
            Some(KeyCode::Down | KeyCode::Tab) => self.cursor.go(Action::Down),
            Some(KeyCode::PageUp) => self.cursor.go(Action::PageUp),
            Some(KeyCode::PageDown) => self.cursor.go(Action::PageDown),
            _ => {
                self.query.take(input);
                self.narrow();
            }
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let height = self
            .choices
            .len()
            .clamp(2, usize::from(area.height * 2 / 3)) as u16
            + 3;
        let inner = popup(frame, area, &self.title, (72, height), ui);
        let [query, list] = inner.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
        ]));
        frame.render_widget(styled(">", ui.theme.accent.bold()), query);
        self.query.draw(
            frame,
            Rect {
                x: query.x + 2,
                width: query.width.saturating_sub(2),
                ..query
            },
            true,
        );
        let if_empty = if (self.typed)(self.query.value()).is_some() {
            "Enter takes what you typed."
        } else {
            "Nothing matches."
        };
        let columns = [Column::fill(""), Column::right("", 14)];
        List {
            title: "",
            columns: &columns,
            if_empty,
        }
        .draw_rows(
            frame,
            list,
            PaneState::focused(&mut self.cursor),
            ui,
            |index| {
                let choice = &self.choices[self.matches[index]];
                vec![cell(&choice.text), styled(&choice.detail, ui.theme.dim)]
            },
        );
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[
            ("enter", "choose"),
            ("↑ ↓", "move"),
            ("type", "to narrow"),
            ("esc", "cancel"),
        ])
    }

    fn scroll(&mut self, rows: isize) {
        self.cursor.shift(rows);
    }
}
