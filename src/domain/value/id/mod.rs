//! Ids: random ones that are the same in every copy of a log, and numbers for people to type.

mod change;
mod number;
mod parse;
mod random;

pub use change::{AttemptRef, ChangeId};
pub use number::{AttemptId, AwardId, PuzzleId};
pub use random::{Digest, ImportKey, PlayerId, PuzzleUid, SetId};
