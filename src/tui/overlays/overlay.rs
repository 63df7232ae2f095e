//! What an overlay must do, and what it may ask of the dashboard.

use std::rc::Rc;

use ratatui::{Frame, layout::Rect};

use crate::{
    app::Stop,
    tui::{action::Action, context::UiContext, hint::Hint, input::Input, order::Order},
};

/// Something that opens over a tab and takes the keys until it closes.
pub trait Overlay {
    /// Handles a key or a paste. If that stops, the overlay stays open. If it stopped with a
    /// question, it gets the same input again once the question is answered.
    fn input(&mut self, input: &Input, ui: &mut UiContext) -> Result<Next, Stop>;

    /// Draws the overlay within `area`, which is the room of the tab under it.
    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext);

    /// The keys that the footer shows while this overlay is on top.
    fn hints(&self, ui: &UiContext) -> Vec<Hint>;

    /// Catches up with the log, the clock and its jobs. Runs after every input, tick and finished job.
    fn update(&mut self, _ui: &mut UiContext) -> Result<Next, Stop> {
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

/// A call of a use case. It holds the ids that it works on, so that it still means the same row if
/// the selection moves while a question is open.
pub type Task = Rc<dyn Fn(&mut UiContext) -> Result<(), Stop>>;

/// What the dashboard does after an action or an input.
#[must_use]
pub enum Next {
    /// Nothing more.
    Stay,
    /// Open this overlay on top.
    Open(Box<dyn Overlay>),
    /// Run this task, and run it again after each question that it raises.
    Run(Task),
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
    /// Close the question that is on top, and try again the request that raised it.
    Answered,
}

impl Next {
    /// Opens `overlay` on top.
    pub fn open(overlay: impl Overlay + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }

    /// Runs `task`.
    pub fn run(task: impl Fn(&mut UiContext) -> Result<(), Stop> + 'static) -> Self {
        Self::Run(Rc::new(task))
    }

    /// Closes the top overlay, and performs the action if there is one.
    pub fn close_and_perform(action: Option<Action>) -> Self {
        match action {
            Some(action) => Self::Perform(action),
            None => Self::Close,
        }
    }

    /// Closes the top overlay and opens `overlay`.
    pub fn replace(overlay: impl Overlay + 'static) -> Self {
        Self::Replace(Box::new(overlay))
    }
}
