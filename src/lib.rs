//! A log of solved puzzles: times, XP, levels and difficulty.

mod cli;
mod clock;
mod domain;
mod exchange;
mod insight;
mod program;
mod sample;
mod store;
#[cfg(test)]
mod testing;
mod tipover;
mod tui;

pub use program::run;
