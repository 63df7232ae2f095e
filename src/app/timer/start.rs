//! Starting the timer.

use crate::{
    app::{Session, Stop, puzzle::PuzzleChoice},
    domain::{Draft, Error, PlayerId, PuzzleUid, Result, Right, State, Stopwatch},
    store::{LiveState, Timer},
};

/// Starts the player's timer on a puzzle, which is added if it is new. A timer that is already on
/// that puzzle is resumed. If the timer cannot be started, no puzzle is added.
pub fn start(
    session: &mut Session,
    player: PlayerId,
    choice: &PuzzleChoice,
) -> Result<Timer, Stop> {
    let choice = choice.settled(session)?;
    // This is checked again under the lock, but nobody should type a password in vain.
    let known_puzzle = choice.look_up(session.state())?;
    check_no_other_timer(session.store.live_state(), player, known_puzzle)?;
    session.claim_authorship();

    let now = session.now.instant;
    let actor = &session.actor;
    let find_or_add = |draft: &mut Draft| {
        actor.require(draft.state(), Right::ActFor(player))?;
        choice.find_or_add(draft)
    };
    let start_timer = |puzzle, live: &mut LiveState, state: &State| {
        check_no_other_timer(live, player, Some(puzzle))?;
        let mut watch = match live.timer(player) {
            Some(timer) => timer.watch,
            None => Stopwatch::default(),
        };
        watch.resume(now);
        let timer = Timer::new(state, player, puzzle, watch)?;
        live.put_timer(timer.clone());
        Ok(timer)
    };
    let store = &mut session.store;
    Ok(store.commit_with_live_state(actor, &session.now, find_or_add, start_timer)?)
}

fn check_no_other_timer(
    live: &LiveState,
    player: PlayerId,
    puzzle: Option<PuzzleUid>,
) -> Result<()> {
    match live.timer(player) {
        Some(timer) if Some(timer.puzzle) != puzzle => Err(Error::conflict(
            format!("A timer is already on {}.", timer.puzzle_name),
            "Log that attempt, or cancel its timer, first.",
        )),
        _ => Ok(()),
    }
}
