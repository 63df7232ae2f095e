//! Ending the timer, with or without an attempt.

use super::edit::{edit_for, no_timer};
use crate::{
    app::{Confirmation, Session, Stakes, Stop},
    domain::{PlayerId, PuzzleUid, Result},
    store::Timer,
};

/// Drops the player's timer without logging anything, after a question. Returns the timer.
pub fn cancel(session: &mut Session, player: PlayerId) -> Result<Timer, Stop> {
    let question = "Drop the timer without logging anything?";
    session.confirm(Confirmation::new(question, Stakes::Unlogged))?;
    edit_for(session, player, |live, _| {
        let timer = live.timer(player).ok_or_else(no_timer)?.clone();
        live.remove_timer(player, timer.puzzle);
        Ok(timer)
    })
}

/// Ends the player's timer and game on a puzzle, once an attempt at it is logged.
pub fn finish(session: &mut Session, player: PlayerId, puzzle: PuzzleUid) -> Result<(), Stop> {
    let live = session.store.live_state();
    let has_timer = live
        .timer(player)
        .is_some_and(|timer| timer.puzzle == puzzle);
    let has_game = live.game(player, puzzle).is_some();
    if !has_timer && !has_game {
        return Ok(());
    }
    edit_for(session, player, |live, _| {
        live.remove_timer(player, puzzle);
        live.remove_game(player, puzzle);
        Ok(())
    })
}
