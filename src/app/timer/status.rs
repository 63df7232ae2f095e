//! Reading the timers.

use crate::{
    app::Session,
    domain::{Name, PlayerId, PuzzleUid, Timing},
    store::{LiveState, Location, Timer, usual_player},
};

/// The timer of the named player, or else of the only or the usual one. If no player is
/// meant, all timers. It never opens the log, so it is as quick at a million attempts as at none.
pub fn status(location: &Location, named_player: Option<&Name>) -> Vec<Timer> {
    let mut timers = LiveState::read(location).timers;
    if let Some(name) = named_player {
        timers.retain(|timer| timer.player_name.folded() == name.folded());
    } else if let Some(usual) = usual_player(location) {
        timers.retain(|timer| timer.alone || timer.player == usual);
    }
    timers
}

/// What the player's timer shows, if it is on this puzzle.
pub fn reading(session: &Session, player: PlayerId, puzzle: PuzzleUid) -> Option<Timing> {
    match session.store.live_state().timer(player) {
        Some(timer) if timer.puzzle == puzzle => Some(timer.watch.timing(session.now.instant)),
        _ => None,
    }
}
