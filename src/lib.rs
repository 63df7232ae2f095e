//! A log of solved puzzles: times, XP, levels and difficulty.

mod domain;
mod exchange;
mod insight;
mod store;
mod tipover;

#[cfg(test)]
mod testing;
