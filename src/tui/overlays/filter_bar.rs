//! The line into which a list's filter is typed. The list under it follows each key.

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect, widgets::Clear};

use super::{Next, Overlay};
use crate::{
    domain::Result,
    tui::{
        action::Action,
        context::UiContext,
        hint::Hint,
        input::Input,
        view::{TabId, View},
        widgets::{LineInput, styled},
    },
};

pub struct FilterBar(LineInput);

impl FilterBar {
    pub fn new(view: &View) -> Self {
        let mut input = LineInput::new(if view.tab == TabId::Players {
            &view.player_filter
        } else {
            &view.filters.text
        });
        input.proposed = true;
        Self(input)
    }

    /// The best match comes first, and the selection goes there.
    fn apply(&self, view: &mut View) {
        let text = self.0.value().into();
        match view.tab {
            TabId::Players => (view.player_filter, view.player) = (text, None),
            _ => (view.filters.text, view.puzzle) = (text, None),
        }
    }
}

impl Overlay for FilterBar {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        Ok(match input.code() {
            Some(KeyCode::Enter) => Next::Close,
            Some(KeyCode::Down) => Next::Perform(Action::Down),
            Some(KeyCode::Up) => Next::Perform(Action::Up),
            Some(KeyCode::Esc) => {
                self.0.clear();
                self.apply(&mut ui.view);
                Next::Close
            }
            _ => {
                self.0.take(input);
                self.apply(&mut ui.view);
                Next::Stay
            }
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let line = Rect {
            y: area.bottom() - 1,
            height: 1,
            ..area
        };
        frame.render_widget(Clear, line);
        frame.render_widget(styled(" Filter: ", ui.theme.accent.bold()), line);
        self.0.draw(
            frame,
            Rect {
                x: line.x + 9,
                width: line.width - 9,
                ..line
            },
            true,
        );
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[("enter", "keep"), ("esc", "clear")])
    }
}
