//! Removing a puzzle.

use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{Bonus, Op, PuzzleSlot, PuzzleUid, Result, State, Xp, counted, grouped},
};

/// Removes a puzzle with its attempts, after a question. Returns in words what went.
pub fn remove(session: &mut Session, puzzle: PuzzleUid) -> Result<Saved<String>, Stop> {
    let slot = session.state().require_puzzle(puzzle)?;
    let what_goes = what_goes(session, slot);
    let question = format!("Delete {what_goes}?");
    session.confirm(Confirmation::new(question, Stakes::Undoable))?;
    session.commit(|draft| {
        draft.push(Op::RemovePuzzle { puzzle });
        Ok(what_goes)
    })
}

/// `two-sum, with 3 attempts by 2 players, 20 XP and its place in 1 set`
fn what_goes(session: &Session, puzzle: PuzzleSlot) -> String {
    let state = session.state();
    let mut losses = Vec::new();

    let attempts = counted(state.attempts_at(puzzle).len(), "attempt");
    let progress: Vec<_> = state.progress_at(puzzle).collect();
    match progress[..] {
        [] => {}
        [only] => losses.push(format!("{attempts} by {}", state[only.player].name)),
        _ => losses.push(format!(
            "{attempts} by {}",
            counted(progress.len(), "player")
        )),
    }
    let xp = xp_earned_at(state, puzzle);
    if xp != 0 && session.viewer().sees_tier(puzzle) {
        losses.push(format!("{} XP", grouped(xp)));
    }
    let sets = state.sets_with(puzzle).len();
    if sets > 0 {
        losses.push(format!("its place in {}", counted(sets, "set")));
    }

    let name = &state[puzzle].name;
    match losses.split_last() {
        None => format!("{name}, which nobody has attempted"),
        Some((only, [])) => format!("{name}, with {only}"),
        Some((last, others)) => format!("{name}, with {} and {last}", others.join(", ")),
    }
}

/// The XP that all attempts at the puzzle have earned, bonuses included.
fn xp_earned_at(state: &State, puzzle: PuzzleSlot) -> Xp {
    let mut xp = 0;
    for progress in state.progress_at(puzzle) {
        for entry in state.earnings(progress) {
            xp += entry.xp();
        }
    }
    for attempt in state.attempts_at(puzzle) {
        xp += state.bonuses_of(attempt).map(Bonus::xp).sum::<Xp>();
    }
    xp
}
