//! Dropping a puzzle from review, and putting it back.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Op, PlayerId, PuzzleUid, Result},
};

/// Says whether the player wants to be reminded of this puzzle when it is due.
pub fn set_wanted(
    session: &mut Session,
    player: PlayerId,
    puzzle: PuzzleUid,
    wanted: bool,
) -> Result<Saved, Stop> {
    session.commit_op(Op::Review {
        player,
        puzzle,
        wanted,
    })
}
