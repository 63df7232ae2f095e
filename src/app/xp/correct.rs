//! Correcting and removing an award.

use crate::{
    app::{Confirmation, Saved, Session, Stakes, Stop},
    domain::{AwardField, AwardRef, AwardSlot, Op, Result},
};

/// Changes those of the fields that differ, and returns where the award is.
pub fn correct(
    session: &mut Session,
    award: AwardRef,
    fields: &[AwardField],
) -> Result<Saved<AwardSlot>, Stop> {
    session.commit(|draft| {
        let state = draft.state();
        let slot = state.require_award(award)?;
        for field in fields {
            let mut corrected = state[slot].given.clone();
            corrected.set(field.clone());
            if corrected != state[slot].given {
                let to = field.clone();
                draft.push(Op::EditAward { award, to });
            }
        }
        Ok(slot)
    })
}

/// Removes an award, after a question. Its row stays in the state, and the slot is returned.
pub fn remove(session: &mut Session, award: AwardRef) -> Result<Saved<AwardSlot>, Stop> {
    let state = session.state();
    let slot = state.require_award(award)?;
    let player = &state[state[slot].player].name;
    let xp = state.award_entry(slot).xp();
    let source = &state[slot].given.source;
    let question = format!("Delete {player}'s award of {xp} XP for {source}?");
    session.confirm(Confirmation::new(question, Stakes::Undoable))?;
    session.commit(|draft| {
        draft.push(Op::RemoveAward { award });
        draft.state().require_award(award)
    })
}
