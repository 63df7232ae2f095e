//! Correcting an attempt.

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
    session.commit(|draft| {
        let slot = draft.state().require_attempt(attempt)?;
        draft.correct_attempt(slot, fields.to_vec());
        Ok(slot)
    })
}
