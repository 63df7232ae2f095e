//! What the header and the footer keep from frame to frame, and where each is drawn.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Position, Rect, Size},
    widgets::{Paragraph, Wrap},
};

use super::{
    footer::draw_hints,
    header::{self, TabTitle},
    level_up::LevelUp,
    message::draw_message,
};
use crate::{
    domain::{Level, Now},
    insight::Streak,
    tui::{
        context::{CacheKey, UiContext},
        hint::Hint,
        memo::Memo,
        view::TabId,
    },
};

/// The smallest window in which the dashboard is drawn.
const SMALLEST_WINDOW: Size = Size::new(80, 24);

/// Everything on the screen that belongs to no tab and no overlay.
#[derive(Default)]
pub struct Chrome {
    /// The active player's streak.
    streak: Memo<CacheKey, Streak>,
    /// Where the titles of the tabs were last drawn, for the mouse.
    tab_titles: Vec<TabTitle>,
    /// The new level that is being celebrated.
    level_up: Option<LevelUp>,
}

impl Chrome {
    /// Catches up with the log and the clock.
    pub fn refresh(&mut self, ui: &UiContext) {
        self.streak.update(ui.cache_key(), || match ui.me() {
            Some(me) => Streak::of(ui.state(), me, ui.now()),
            None => Streak::default(),
        });
        if let Some(level_up) = &self.level_up
            && level_up.is_over(ui.now())
        {
            self.stop_celebrating();
        }
    }

    /// Shows for a few seconds that the player has reached a level.
    pub fn celebrate(&mut self, level: Level, now: &Now) {
        self.level_up = Some(LevelUp::new(level, now));
    }

    /// Takes the new level off the screen.
    pub fn stop_celebrating(&mut self) {
        self.level_up = None;
    }

    /// Whether a new level is on the screen.
    pub fn is_celebrating(&self) -> bool {
        self.level_up.is_some()
    }

    /// The tab whose title is at a place on the screen.
    pub fn tab_at(&self, at: Position) -> Option<TabId> {
        let title = self.tab_titles.iter().find(|title| title.area.contains(at));
        title.map(|title| title.tab)
    }

    /// Draws the header, and returns the room between it and the footer. In too small a window it
    /// only says so, and returns `None`.
    pub fn draw_header(&mut self, frame: &mut Frame, ui: &UiContext) -> Option<Rect> {
        let window = frame.area();
        if window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height {
            self.tab_titles.clear();
            draw_too_small(frame);
            return None;
        }
        let [header, body, _footer] = window.layout(&Layout::vertical([
            Constraint::Length(header::height(window.width)),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        self.tab_titles = header::draw(frame, header, *self.streak, ui);
        Some(body)
    }

    /// Draws the footer, and then what lies over the tab and its overlays: the message and the level-up.
    pub fn draw_footer(&self, frame: &mut Frame, hints: &[Hint], ui: &UiContext) {
        let window = frame.area();
        let [above, footer] = window.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        draw_hints(frame, footer, hints, &ui.theme);
        draw_message(frame, above, ui);
        if let Some(level_up) = &self.level_up {
            level_up.draw(frame, window, ui);
        }
    }
}

/// Says how large the window is, and how large it must be.
fn draw_too_small(frame: &mut Frame) {
    let window = frame.area();
    let text = format!(
        "Window too small: {}×{}. solvelog needs {}×{}. Ctrl-C quits.",
        window.width, window.height, SMALLEST_WINDOW.width, SMALLEST_WINDOW.height
    );
    frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), window);
}
