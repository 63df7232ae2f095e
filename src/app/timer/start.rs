//! Starting the timer.

use super::edit::edit_for;
use crate::{
    app::{Session, Stop, puzzle::PuzzleChoice},
    domain::{Error, PlayerId, PuzzleUid, Result, Right, Stopwatch},
    store::{LiveState, Timer},
};

/// Starts the player's timer on a puzzle, which is added if it is new. A timer that is already on
/// that puzzle is resumed.
pub fn start(
    session: &mut Session,
    player: PlayerId,
    choice: &PuzzleChoice,
) -> Result<Timer, Stop> {
    // Both checks come before the puzzle is added, so that a refusal changes nothing.
    let known_puzzle = choice.look_up(session.state())?;
    check_no_other_timer(session.store.live_state(), player, known_puzzle)?;
    session.require(Right::ActFor(player))?;

    let puzzle = session.commit(|draft| choice.find_or_add(draft))?.value;
    let now = session.now.instant;
    edit_for(session, player, |live, state| {
        check_no_other_timer(live, player, Some(puzzle))?;
        let mut watch = match live.timer(player) {
            Some(timer) => timer.watch,
            None => Stopwatch::default(),
        };
        watch.resume(now);
        let timer = Timer::new(state, player, puzzle, watch)?;
        live.put_timer(timer.clone());
        Ok(timer)
    })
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
