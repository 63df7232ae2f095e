//! Making one puzzle of two.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Op, PuzzleUid, Result},
};

/// Moves the attempts at `duplicate` to `keep`, whose name, id and tier stay.
pub fn join(session: &mut Session, keep: PuzzleUid, duplicate: PuzzleUid) -> Result<Saved, Stop> {
    session.commit_op(Op::JoinPuzzles { keep, duplicate })
}
