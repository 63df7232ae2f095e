//! Which puzzles a player should try again today.

mod list;
mod schedule;
#[cfg(test)]
mod tests;

pub use list::{Reviews, due_since};
