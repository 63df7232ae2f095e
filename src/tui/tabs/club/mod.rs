//! The Club tab: the sets, and for the selected one a grid of players by puzzles.

mod findings;
mod grid;
mod tab;

pub use tab::Club;
