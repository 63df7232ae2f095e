//! Removing a set.

use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{Op, Result, SetId, SetSlot},
};

/// Removes a set, after a question. Its row stays in the state, and the slot is returned.
pub fn remove(session: &mut Session, set: SetId) -> Result<Saved<SetSlot>, Stop> {
    let state = session.state();
    let name = &state[state.require_set(set)?].name;
    let question = format!("Delete the set {name}? Its puzzles and attempts stay.");
    session.confirm(Confirmation::new(question, Stakes::Undoable))?;
    session.commit(|draft| {
        draft.push(Op::RemoveSet { set });
        draft.state().require_set(set)
    })
}
