//! Writes the log, or one player's part of it, for other programs. Passwords are never written.

mod grid;
mod json;
mod scope;
mod sheet;
mod writer;

pub use grid::write_grid;
pub use scope::Export;
