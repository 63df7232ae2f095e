//! Removing an attempt.

use super::corrector::mark_of_coach;
use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{AttemptRef, AttemptSlot, Op, Result, State},
};

/// Removes an attempt, after a question. Its row stays in the state, and the slot is returned.
pub fn remove(session: &mut Session, attempt: AttemptRef) -> Result<Saved<AttemptSlot>, Stop> {
    let slot = session.state().require_attempt(attempt)?;
    session.confirm(Confirmation::new(
        question(session.state(), slot),
        Stakes::Undoable,
    ))?;
    let mark = mark_of_coach(session, attempt)?;
    session.commit(|draft| {
        if let Some(mark) = mark {
            draft.push(mark);
        }
        draft.push(Op::RemoveAttempt { attempt });
        draft.state().require_attempt(attempt)
    })
}

fn question(state: &State, slot: AttemptSlot) -> String {
    let attempt = &state[slot];
    let player = &state[attempt.player].name;
    let puzzle = &state[attempt.puzzle].name;
    let outcome = attempt.outcome.phrase();
    let result = match attempt.time {
        Some(time) => format!("{outcome}, {}", time.in_words()),
        None => outcome.to_owned(),
    };
    format!("Delete {player}'s attempt at {puzzle} ({result})?")
}
