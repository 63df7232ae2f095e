//! Every action with its keys.

use crossterm::event::KeyCode;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Line,
};
use strum::IntoEnumIterator;

use super::{Next, Overlay};
use crate::{
    domain::Result,
    tui::{
        action::{Action, Group},
        context::UiContext,
        hint::Hint,
        input::Input,
        widgets::*,
    },
};

const COLUMN: u16 = 56;

#[derive(Default)]
pub struct KeyHelp {
    top: usize,
}

impl KeyHelp {
    /// Opened at the keys of a game.
    pub fn for_game() -> Self {
        let before = Group::iter().take_while(|&group| group != Group::Game);
        Self {
            top: before
                .map(|group| Action::in_group(group).count() + 2)
                .sum(),
        }
    }
}

impl Overlay for KeyHelp {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next> {
        let action = input
            .key()
            .and_then(|key| ui.keymap.resolve(key, Action::in_group(Group::Moving)));
        self.scroll(match action {
            Some(Action::Up) => -1,
            Some(Action::Down) => 1,
            Some(Action::PageUp) => -18,
            Some(Action::PageDown) => 18,
            Some(Action::Top) => isize::MIN,
            Some(Action::Bottom) => 999,
            _ if input.code() == Some(KeyCode::Char(' ')) => 18,
            _ => return Ok(Next::Close),
        });
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let entry = |action| {
            Line::from(vec![
                styled(format!("{:>11}  ", ui.keymap.all(action)), ui.theme.accent),
                cell(action.about().help),
            ])
        };
        let group = |group: Group| {
            [Line::from(styled(group.title(), ui.theme.warn.bold()))]
                .into_iter()
                .chain(Action::in_group(group).map(entry))
                .chain([Line::default()])
        };
        let lines: Vec<_> = Group::iter().flat_map(group).collect();
        let columns = ((area.width - 4) / COLUMN).clamp(1, 2);
        let height = (lines.len() as u16).div_ceil(columns).min(area.height - 2);
        let shown = usize::from(height * columns);
        self.top = self.top.min(lines.len().saturating_sub(shown));
        let title = if shown < lines.len() {
            format!(
                "Keys · lines {} to {} of {}",
                self.top + 1,
                self.top + shown,
                lines.len()
            )
        } else {
            "Keys".into()
        };
        let inner = popup(frame, area, &title, (columns * COLUMN + 4, height + 2), ui);
        let places = Layout::horizontal(vec![Constraint::Fill(1); columns.into()]).split(inner);
        places
            .iter()
            .zip(lines[self.top..].chunks(height.max(1).into()))
            .for_each(|(place, lines)| draw_lines(frame, *place, lines.to_vec()));
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        Hint::fixed(&[("↑ ↓ space", "scroll"), ("esc", "close")])
    }

    fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }
}
