//! Imports one player's attempts from a log that is not trusted.
//!
//! They become a new change of ours. Of that file it takes only the attempts, and the names of the
//! player and of new puzzles. No time in it is ever compared with a time of ours.

mod attempts;
mod left_out;
mod our_record;
mod player;
mod puzzles;
mod their_record;

pub use attempts::take;
pub use player::doubt;
