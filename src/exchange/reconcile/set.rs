//! Puts a file's puzzles in a set.

use foldhash::HashSet;

use super::placed::PlacedPuzzle;
use crate::domain::{Day, Draft, Error, Name, Result, SetField};

/// Puts the puzzles in the named set, which is made if the log lacks it. Returns how many of them
/// are new to the set.
pub fn put_in_set(
    puzzles: &[PlacedPuzzle],
    name: &Name,
    due: Option<Day>,
    draft: &mut Draft,
) -> Result<usize> {
    if puzzles.is_empty() {
        return Err(Error::invalid(
            "The file has no puzzles to make a set of.",
            "Leave out --set.",
        ));
    }
    let state = draft.state();
    let mut members = HashSet::default();
    let set = match state.set_like(name) {
        Some(slot) => {
            members.extend(state.puzzles_in(slot).map(|puzzle| state[puzzle].uid));
            state[slot].id
        }
        None => draft.add_set(name.clone()),
    };

    let mut new_members = Vec::new();
    for puzzle in puzzles {
        if !puzzle.is_removed(state) && members.insert(puzzle.uid) {
            new_members.push(puzzle.uid);
        }
    }
    let count = new_members.len();
    draft.edit_set(set, SetField::Include(new_members));
    if due.is_some() {
        draft.edit_set(set, SetField::Due(due));
    }
    Ok(count)
}
