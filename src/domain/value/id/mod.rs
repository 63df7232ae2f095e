//! Ids. The random ones are the same in every copy of a log, and the numbers are for people to type.

mod change;
mod number;
mod parse;
mod random;

pub use change::{AttemptRef, ChangeId};
pub use number::{AttemptId, PuzzleId};
pub use random::{ImportKey, PlayerId, PuzzleUid, SetId};
