//! Tells a row that was corrected from a further attempt at the same puzzle.
//!
//! A corrected row has a new key, so it is added like any new row, and the attempt that it corrects
//! is removed. An edit in place would leave the new row without a key, and would pass for the
//! user's own edit. Where there is doubt, both attempts are kept and the row gets a remark.

mod apply;
mod compare;
mod finding;
mod overlap;

pub use apply::Corrections;
pub use finding::Fate;
