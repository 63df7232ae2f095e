//! Editing a puzzle.

use crate::{
    app::{Saved, Session, Stop},
    domain::{PuzzleField, PuzzleUid, Result},
};

/// Changes those of the fields that differ. A new tier moves nobody's XP.
pub fn edit(
    session: &mut Session,
    puzzle: PuzzleUid,
    fields: &[PuzzleField],
) -> Result<Saved, Stop> {
    session.commit(|draft| {
        let slot = draft.state().require_puzzle(puzzle)?;
        draft.edit_puzzle(slot, fields.to_vec());
        Ok(())
    })
}
