//! Removing a puzzle.

use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{Op, PuzzleUid, Result, counted},
};

/// Removes a puzzle with its attempts, after a question. Returns how many players had attempted it.
pub fn remove(session: &mut Session, puzzle: PuzzleUid) -> Result<Saved<u32>, Stop> {
    let state = session.state();
    let slot = state.require_puzzle(puzzle)?;
    let name = &state[slot].name;
    let attempts = counted(state.attempts_at(slot).len(), "attempt");
    let question = format!("Delete {name} and its {attempts}?");
    session.confirm(Confirmation::new(question, Stakes::Undoable))?;
    session.commit(|draft| {
        let state = draft.state();
        let slot = state.require_puzzle(puzzle)?;
        draft.push(Op::RemovePuzzle { puzzle });
        Ok(state[slot].tally.attempted)
    })
}
