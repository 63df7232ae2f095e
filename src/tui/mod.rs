//! The dashboard.
//!
//! The [`event_loop`] hands each key to the [`Dashboard`](dashboard::Dashboard). The top overlay takes it, or the
//! keymap turns it into an [`Action`](action::Action), which [`commands`] carries out on the
//! [`UiContext`](context::UiContext). The screen is then drawn from the state.

mod action;
mod chrome;
mod commands;
mod config;
mod context;
mod dashboard;
mod event_loop;
mod forms;
mod frame;
mod jobs;
mod keymap;
mod offer;
mod overlays;
mod tabs;
mod terminal;
mod theme;
mod view;
mod widgets;

use std::path::PathBuf;

pub use event_loop::run;

use crate::{clock::Clock, store::Location};

#[cfg(test)]
mod harness;
#[cfg(test)]
mod rights_tests;
#[cfg(test)]
mod tests;

/// How the dashboard was asked for.
pub struct Launch {
    pub location: Location,
    pub clock: Clock,
    pub mode: Mode,
    pub player: Option<String>,
    /// A config file other than the user's usual one.
    pub config: Option<PathBuf>,
    /// Opens a game at once.
    pub play: Option<Play>,
}

pub enum Play {
    Puzzle(String),
    FirstUnsolved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Own,
    /// On a throwaway log, of which nothing is remembered.
    Demo,
    Kiosk,
}
