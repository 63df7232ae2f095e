//! The rules. Nothing here knows of files, the clock or the terminal.
//!
//! A front end fills a [`Draft`] with [`Op`]s. The [`Ledger`] checks them against the rights of an
//! [`Actor`] and against the [`State`], and makes them one [`Change`]. The state is only ever the
//! result of replaying the changes that are not undone.

mod change;
mod describe;
mod draft;
mod error;
mod ledger;
mod ops;
mod rights;
mod settings;
mod state;
mod timer;
mod value;

pub use change::*;
pub use draft::Draft;
pub use error::{Error, ErrorKind, Result};
pub use ledger::{Direction, Ledger, Orphaned, Replay};
pub use ops::Ops;
pub use rights::{Actor, Front, Proof, Right};
pub use settings::{Setting, SettingKey, Settings};
pub use state::*;
pub use timer::{Stopwatch, Timing};
pub use value::*;

#[cfg(test)]
mod tests;
