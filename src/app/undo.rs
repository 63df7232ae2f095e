//! Undo and redo.

use crate::{
    app::{Session, Stop},
    domain::{Direction, Result, Right},
};

/// Undoes or redoes the actor's last change, and returns that change in words.
pub fn step(session: &mut Session, direction: Direction) -> Result<String, Stop> {
    act_as_undone_player_if_named(session)?;

    // Whose undo stack it is depends on the passwords, so they are settled first.
    session.try_spare_password(Right::Manage);
    if let Some(player) = session.actor.player {
        session.require(Right::ActFor(player))?;
    }
    let has_own_step = session.store.ledger().can_step(&session.actor, direction);
    if !session.actor.chosen && !has_own_step {
        // No player was named, so the change that is meant may be a coach's.
        session.require(Right::Manage)?;
    }
    session.claim_authorship();

    Ok(session
        .store
        .step(&session.actor, &session.now, direction)?)
}

/// A player who undid their own arrival is not in the log, and must still be able to redo it.
fn act_as_undone_player_if_named(session: &mut Session) -> Result<()> {
    if let Err(unknown) = session.optional_player()
        && let Some(name) = &session.named_player
    {
        let undone_player = session.store.ledger().undone_player(&name.parse()?);
        session.actor.player = Some(undone_player.ok_or(unknown)?);
    }
    Ok(())
}
