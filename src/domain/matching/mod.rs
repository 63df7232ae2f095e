//! Which player or puzzle of the log is meant by a name or a key from outside it.
//!
//! A typed name, an import and both kinds of merge ask here. Replay never does, so a match that
//! must last is recorded in the change that relies on it.

mod copies;
mod keys;
mod namesake;
mod pairs;
mod players;
mod puzzles;
mod repeats;

pub use copies::match_copies;
pub use keys::{Wanted, are_rivals};
pub use namesake::{free_name, reads_as_more_than_a_name};
pub use players::{PlayerIndex, erased_player};
pub use puzzles::{Matching, PuzzleIndex};
