//! XP that does not come from solves: awards, and the multipliers of sources.

mod award;
mod multiplier;

pub use award::{Award, award};
pub use multiplier::set_multiplier;
