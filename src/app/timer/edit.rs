//! What the use cases of timers and games share.

use crate::{
    app::{Session, Stop},
    domain::{Error, PlayerId, Result, Right, State},
    store::LiveState,
};

/// Changes a player's timer or games under the lock, if the actor may act for that player.
pub fn edit_for<T>(
    session: &mut Session,
    player: PlayerId,
    edit: impl FnOnce(&mut LiveState, &State) -> Result<T>,
) -> Result<T, Stop> {
    session.claim_authorship();
    let edited = session.store.edit_live_state(&session.now, |live, state| {
        session.actor.require(state, Right::ActFor(player))?;
        edit(live, state)
    })?;
    Ok(edited)
}

/// The error for a player who has no timer.
pub fn no_timer() -> Error {
    Error::not_found(
        "No timer is running.",
        "Start one with `solvelog start PUZZLE`.",
    )
}
