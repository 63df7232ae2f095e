//! What opens over a tab and takes the keys until it closes. An overlay holds ids and never slots,
//! since the log may be reloaded under it.

mod confirm;
mod field;
mod filter_bar;
mod form;
pub mod game;
mod help;
pub mod import;
mod picker;
pub mod pickers;

pub use confirm::Confirm;
use crossterm::event::KeyCode;
pub use field::Field;
pub use filter_bar::FilterBar;
pub use form::{FieldError, Fields, Form};
pub use help::KeyHelp;
use ratatui::layout::Rect;

use super::{
    action::Action, chrome::Hint, context::UiContext, dashboard::Order, frame::Frame, keymap::Key,
};
use crate::domain::Result;

pub trait Overlay {
    /// On an error the overlay stays. If only a password was lacking, the input comes again.
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next>;

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext);

    fn hints(&self, ui: &UiContext) -> Vec<Hint>;

    /// Runs after every input, tick and finished job.
    fn update(&mut self, _desk: &mut UiContext) -> Result<Next> {
        Ok(Next::Stay)
    }

    fn scroll(&mut self, _rows: isize) {}

    /// The program is about to end, suspend or sign out.
    fn put_aside(&mut self, _desk: &mut UiContext) {}

    /// Whether it must be drawn at every tick.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether nothing under it may show.
    fn covers_all(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Paste(String),
}

impl Input {
    pub fn key(&self) -> Option<Key> {
        if let Self::Key(key) = self {
            Some(*key)
        } else {
            None
        }
    }

    pub fn code(&self) -> Option<KeyCode> {
        self.key().map(|key| key.code)
    }
}

/// What the dashboard does after an action or an input.
#[must_use]
pub enum Next {
    Stay,
    Open(Box<dyn Overlay>),
    SignOut,
    Order(Order),
    // The rest close the top overlay first.
    Close,
    Replace(Box<dyn Overlay>),
    Perform(Action),
    /// A password was given. It lasts if it is the active player's.
    Proven {
        lasting: bool,
    },
}

impl Next {
    pub fn open(overlay: impl Overlay + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }

    pub fn replace(overlay: impl Overlay + 'static) -> Self {
        Self::Replace(Box::new(overlay))
    }
}
