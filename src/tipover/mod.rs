//! TipOver: the game, its solver and its generator.
//!
//! `rules` says once what a move does. `game` plays by it one key at a time, `search` finds
//! shortest ways through it, and `features` visits all that it allows.

mod board;
mod cells;
mod dice;
mod direction;
mod estimate;
mod features;
mod game;
mod generate;
mod parse;
mod puzzle;
mod rules;
mod search;
mod solve;
mod starter;
mod tiers;

#[cfg(test)]
mod naive;
#[cfg(test)]
mod properties;

pub use board::Board;
pub use cells::Cell;
pub use direction::{Direction, Moves};
pub use features::Features;
pub use game::{Content, Game};
pub use generate::generate;
pub use puzzle::{add_starter_pack, checked_puzzle, generated_puzzle};
pub use rules::{Blocked, Step};
pub use solve::{Hint, Solution, hint, solve};
pub use starter::starter_pack;
pub use tiers::suggest_tier;
