//! Editing one puzzle, or several.

use super::tags::TagEdit;
use crate::{
    app::{Saved, Session, Stop},
    domain::{PuzzleField, PuzzleUid, Result, Tag, Tier},
};

/// Changes those of the fields that differ. A new tier moves nobody's XP.
pub fn edit(
    session: &mut Session,
    puzzle: PuzzleUid,
    fields: &[PuzzleField],
) -> Result<Saved, Stop> {
    edit_with_tags(session, puzzle, fields, &TagEdit::default())
}

/// As [`edit`], for a user who does not have the puzzle's tags in front of them.
pub fn edit_with_tags(
    session: &mut Session,
    puzzle: PuzzleUid,
    fields: &[PuzzleField],
    tags: &TagEdit,
) -> Result<Saved, Stop> {
    let state = session.state();
    tags.confirm(session, &state[state.require_puzzle(puzzle)?])?;
    session.commit(|draft| {
        let state = draft.state();
        let slot = state.require_puzzle(puzzle)?;
        draft.edit_puzzle(slot, fields.to_vec());
        draft.edit_puzzle(slot, [PuzzleField::Tags(tags.applied_to(&state[slot])?)]);
        Ok(())
    })
}

/// Gives several puzzles a tier, and adds and takes off tags, as one change. A tag to take off need
/// not be on all of them.
pub fn edit_many(
    session: &mut Session,
    puzzles: &[PuzzleUid],
    tier: Option<Tier>,
    add: &[Tag],
    remove: &[Tag],
) -> Result<Saved, Stop> {
    session.commit(|draft| {
        let state = draft.state();
        for &puzzle in puzzles {
            let slot = state.require_puzzle(puzzle)?;
            let own = remove.iter().filter(|tag| state[slot].has_tag(tag));
            let tags = TagEdit {
                replace: None,
                add: add.to_vec(),
                remove: own.cloned().collect(),
            };
            draft.edit_puzzle(slot, tier.map(PuzzleField::Tier));
            draft.edit_puzzle(slot, [PuzzleField::Tags(tags.applied_to(&state[slot])?)]);
        }
        Ok(())
    })
}
