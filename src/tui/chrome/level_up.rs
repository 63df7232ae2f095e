//! The popup that celebrates a new level.

use jiff::{SignedDuration, Timestamp};
use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    style::Stylize,
    text::Line,
    widgets::Paragraph,
};

use crate::{
    domain::{Level, Now, Rank},
    tui::{context::UiContext, widgets::popup},
};

/// How long the popup stays if no key is pressed.
const SHOWN_FOR: SignedDuration = SignedDuration::from_secs(3);
/// The popup's width and height.
const SIZE: (u16, u16) = (34, 7);

/// A level that the player has just reached.
pub struct LevelUp {
    /// The level.
    level: Level,
    /// When it was reached.
    reached_at: Timestamp,
}

impl LevelUp {
    /// The celebration of a level that was reached at `now`.
    pub fn new(level: Level, now: &Now) -> Self {
        Self {
            level,
            reached_at: now.instant,
        }
    }

    /// Whether it has been shown long enough. A clock that was set back ends it too.
    pub fn is_over(&self, now: &Now) -> bool {
        now.instant.duration_since(self.reached_at).abs() > SHOWN_FOR
    }

    /// Draws the popup over the middle of `area`.
    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let inner = popup(frame, area, "Level up", SIZE, ui);
        let lines = vec![
            Line::from("★ ★ ★"),
            Line::from(format!("Level {} reached", self.level)).bold(),
            Line::from(Rank::of(self.level).to_string()),
        ];
        let middle = inner.centered_vertically(Constraint::Length(lines.len() as u16));
        let text = Paragraph::new(lines).centered().style(ui.theme.warn);
        frame.render_widget(text, middle);
    }
}
