//! Undo and redo.

use crate::{
    app::{Confirmation, Session, Stakes, Stop},
    domain::{Direction, Error, Result, Right},
    store::{Backup, Replacement, ReplacementKind},
};

/// Undoes or redoes the actor's last change, and returns that change in words.
pub fn step(session: &mut Session, direction: Direction) -> Result<String, Stop> {
    act_as_undone_player_if_named(session)?;

    // Whose undo stack it is depends on the passwords, so they are settled first.
    session.try_spare_password(Right::Manage);
    if let Some(player) = session.actor.player {
        session.require(Right::ActFor(player))?;
    }
    let own_step = session.store.ledger().next_step(&session.actor, direction);
    if !session.actor.chosen && own_step.is_none() {
        // No player was named, so the change that is meant may be a coach's.
        session.require(Right::Manage)?;
    }
    session.claim_authorship();
    if direction == Direction::Undo {
        confirm_reaching_past_replacement(session)?;
    }

    Ok(session
        .store
        .step(&session.actor, &session.now, direction)?)
}

/// A merge or a restore is on no undo stack. Whoever undoes after one probably means it, and not
/// the older change that is on top of their stack.
fn confirm_reaching_past_replacement(session: &Session) -> Result<(), Stop> {
    let Some(replacement) = session.store.live_state().replacement else {
        return Ok(());
    };
    let ledger = session.store.ledger();
    // Nobody merges or restores in the kiosk, and the file may since have been swapped by hand.
    if !session.has(Right::ReachOutside) || !ledger.has_change(replacement.last_change) {
        return Ok(());
    }
    let noun = match replacement.kind {
        ReplacementKind::Merge => "merge",
        ReplacementKind::Restore => "restore",
    };
    let cause = format!("Undo does not take back the last {noun}.");
    match ledger.next_step(&session.actor, Direction::Undo) {
        Some(target) if target.id <= replacement.last_change => {
            let way_back = way_back(session, replacement);
            let change = ledger.state().describe(&target.ops);
            let question = format!("{cause} {way_back} Undo \"{change}\" instead?");
            session.confirm(Confirmation::new(question, Stakes::Sweeping))
        }
        None if ledger.last_id() == Some(replacement.last_change) => {
            Err(Error::conflict(cause, way_back(session, replacement)).into())
        }
        Some(_) | None => Ok(()),
    }
}

/// A sentence that says how to take the merge or the restore back.
fn way_back(session: &Session, replacement: Replacement) -> String {
    let backups = Backup::all(session.store.location());
    match replacement.way_back {
        Some(id) if backups.iter().any(|backup| backup.id == id) => {
            format!("`solvelog backup restore {id}` goes back to before it.")
        }
        Some(_) | None => "`solvelog backup list` shows what you can go back to.".to_owned(),
    }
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
