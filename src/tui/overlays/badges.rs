//! The list of all badges.

use crossterm::event::KeyCode;
use ratatui::{Frame, layout::Rect};

use super::overlay::{Next, Overlay};
use crate::{
    app::Stop,
    domain::PlayerSlot,
    insight::Badge,
    tui::{
        action::{Action, Group},
        context::UiContext,
        hint::Hint,
        input::Input,
        widgets::{Cursor, List, PaneState, badge_columns, badge_row, popup},
    },
};

const WIDTH: u16 = 78;

/// An overlay that lists one player's badges, and the way to the others.
pub struct BadgeList {
    title: String,
    badges: Vec<Badge>,
    cursor: Cursor,
}

impl BadgeList {
    /// The list for this player.
    pub fn of(player: PlayerSlot, ui: &UiContext) -> Self {
        let badges = ui.session.badges(player);
        let mut cursor = Cursor::default();
        cursor.reset(badges.len());
        Self {
            title: format!("Badges · {}", ui.state()[player].name),
            badges,
            cursor,
        }
    }
}

impl Overlay for BadgeList {
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next, Stop> {
        let Some(key) = input.key() else {
            return Ok(Next::Stay);
        };
        let closes = ui
            .keymap
            .resolve(key, [Action::Badges, Action::Quit])
            .is_some();
        if closes || matches!(input.code(), Some(KeyCode::Esc | KeyCode::Enter)) {
            return Ok(Next::Close);
        }
        if let Some(step) = ui.keymap.resolve(key, Action::in_group(Group::Moving)) {
            self.cursor.go(step);
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let height = self.badges.len() as u16 + 2;
        let inner = popup(frame, area, &self.title, (WIDTH, height), ui);
        let list = List {
            title: "",
            columns: &badge_columns(),
            if_empty: "",
        };
        let cursor = PaneState::focused(&mut self.cursor);
        list.draw_rows(frame, inner, cursor, ui, |index| {
            badge_row(&self.badges[index], &ui.theme)
        });
    }

    fn hints(&self, _: &UiContext) -> Vec<Hint> {
        vec![Hint::new("esc", "close")]
    }

    fn scroll(&mut self, rows: isize) {
        self.cursor.shift(rows);
    }
}
