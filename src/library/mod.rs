//! The public library. A program that follows its documentation keeps working in later releases.

mod database;
mod records;

pub use database::Database;
pub use records::{Player, PlayerStatistics, Puzzle, PuzzleStatistics, Saved, Status};
