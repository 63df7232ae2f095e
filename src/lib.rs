//! A log of solved puzzles: times, XP, levels and difficulty.

mod domain;
mod exchange;
mod insight;
mod tipover;

#[cfg(test)]
mod testing;
