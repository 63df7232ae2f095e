//! Reads the players, puzzles and attempts in the rows of a sheet whose layout is known.

mod attempts;
mod body;
mod code;
mod found;
mod help;
mod namesakes;
mod outcome;
mod players;
mod puzzle_columns;
mod reader;
mod shape;
mod spellings;
mod times;

pub use reader::read;
