//! Making one player of two.

use crate::{
    app::{Saved, Session, Stop},
    domain::{Op, PlayerId, Result},
};

/// Moves the attempts and awards of `duplicate` to `keep`, whose name, role and password stay.
pub fn join(session: &mut Session, keep: PlayerId, duplicate: PlayerId) -> Result<Saved, Stop> {
    session.commit_op(Op::JoinPlayers { keep, duplicate })
}
