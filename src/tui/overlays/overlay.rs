//! What an overlay must do, and what it may ask of the dashboard.

use ratatui::{Frame, layout::Rect};

use crate::{
    domain::Result,
    tui::{action::Action, context::UiContext, hint::Hint, input::Input, order::Order},
};

/// Something that opens over a tab and takes the keys until it closes.
pub trait Overlay {
    /// Handles a key or a paste. On an error the overlay stays open, and if only a password was
    /// lacking, it gets the same input again once that has been given.
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next>;

    /// Draws the overlay within `area`, which is the room of the tab under it.
    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext);

    /// The keys that the footer shows while this overlay is on top.
    fn hints(&self, ui: &UiContext) -> Vec<Hint>;

    /// Catches up with the log, the clock and its jobs. Runs after every input, tick and finished job.
    fn update(&mut self, _ui: &mut UiContext) -> Result<Next> {
        Ok(Next::Stay)
    }

    /// Handles a turn of the mouse wheel. Negative rows go up.
    fn scroll(&mut self, _rows: isize) {}

    /// Saves what must not be lost, before the program ends, suspends or signs the player out.
    fn put_aside(&mut self, _ui: &mut UiContext) {}

    /// Whether it changes with time alone, and so must be drawn at every tick.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether nothing under it may show.
    fn covers_all(&self) -> bool {
        false
    }
}

/// What the dashboard does after an action or an input.
#[must_use]
pub enum Next {
    /// Nothing more.
    Stay,
    /// Open this overlay on top.
    Open(Box<dyn Overlay>),
    /// Sign the kiosk's player out.
    SignOut,
    /// Pass an order on to the event loop.
    Order(Order),
    /// Close the top overlay.
    Close,
    /// Close the top overlay and open this one.
    Replace(Box<dyn Overlay>),
    /// Close the top overlay and perform this action.
    Perform(Action),
    /// Close the password prompt, and try again the request that lacked the password.
    Proven {
        /// Whether to keep the password for later requests. Only the active player's is kept.
        lasting: bool,
    },
}

impl Next {
    /// Opens `overlay` on top.
    pub fn open(overlay: impl Overlay + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }

    /// Closes the top overlay and opens `overlay`.
    pub fn replace(overlay: impl Overlay + 'static) -> Self {
        Self::Replace(Box::new(overlay))
    }
}
