//! The Today tab: open sets, untried puzzles, and reviews that are due.

mod agenda;
mod tab;

pub use tab::Today;
