//! Correcting an attempt.

use super::corrector::mark_of_coach;
use crate::{
    app::{Saved, Session, Stop},
    domain::{AttemptField, AttemptRef, AttemptSlot, Result},
};

/// Changes those of the fields that differ, and returns where the attempt is.
pub fn correct(
    session: &mut Session,
    attempt: AttemptRef,
    fields: &[AttemptField],
) -> Result<Saved<AttemptSlot>, Stop> {
    let mark = mark_of_coach(session, attempt)?;
    session.commit(|draft| {
        let slot = draft.state().require_attempt(attempt)?;
        draft.correct_attempt(slot, fields.to_vec());
        if let Some(mark) = mark
            && !draft.is_empty()
        {
            draft.push(mark);
        }
        Ok(slot)
    })
}
