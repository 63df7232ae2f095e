//! Adds a file's new puzzles, and fills in what the known ones lack.

use foldhash::HashSet;

use super::{Placed, Report, free_name, index::Index};
use crate::{
    domain::{Draft, PuzzleDetails, PuzzleField, PuzzleSlot, PuzzleUid, Result, SiteKey},
    exchange::{FoundPuzzle, Reading},
};

pub type Puzzle = Placed<PuzzleUid, PuzzleSlot>;

pub fn place(reading: &Reading, draft: &mut Draft, report: &mut Report) -> Result<Vec<Puzzle>> {
    let state = draft.state();
    let index = Index::of(state);
    let (mut placed, mut unnumbered) = (Vec::with_capacity(reading.puzzles.len()), Vec::new());
    let (mut met, mut new_names) = (HashSet::default(), HashSet::default());
    for (found, slot) in reading.puzzles.iter().zip(index.find_all(reading)) {
        if let Some(known) = slot {
            if met.insert(known) && state[known].is_present() {
                report.completed_puzzles += usize::from(complete(found, known, &index, draft));
            }
            placed.push(Puzzle {
                id: state[known].uid,
                slot,
            });
            continue;
        }
        let name = free_name(
            &found.name,
            found.keys.first().map(SiteKey::as_str),
            |name| state.puzzle_named(name).is_none() && !new_names.contains(name),
        )?;
        new_names.insert(name.clone());
        let details = PuzzleDetails {
            tags: found.tags.to_vec(),
            link: found.link.clone(),
            note: found.note.clone(),
            keys: found.keys.to_vec(),
            board: found.board.clone(),
            ..PuzzleDetails::new(name, found.tier)
        };
        placed.push(Puzzle {
            id: details.uid,
            slot,
        });
        match found.id.filter(|id| draft.is_free(*id)) {
            Some(id) => _ = draft.add_puzzle(details, Some(id)),
            None => unnumbered.push(details),
        }
    }
    // Last, so that none of them takes an id that a later row asks for.
    for details in unnumbered {
        draft.add_puzzle(details, None);
    }
    (report.puzzles.added, report.puzzles.known) = (new_names.len(), met.len());
    Ok(placed)
}

/// Overwrites nothing. Returns whether the puzzle gained anything that a user would see.
fn complete(found: &FoundPuzzle, slot: PuzzleSlot, index: &Index, draft: &mut Draft) -> bool {
    let known = &draft.state()[slot];
    let open = !known.cleared;
    let fields = [
        found
            .tier
            .filter(|_| known.tier.is_none())
            .map(PuzzleField::Tier),
        (open && known.tags.is_empty()).then(|| PuzzleField::Tags(found.tags.to_vec())),
        (open && known.link.is_none()).then(|| PuzzleField::Link(found.link.clone())),
        (open && known.note.is_none()).then(|| PuzzleField::Note(found.note.clone())),
    ];
    let gains = fields.iter().flatten().any(|field| !known.has(field));
    let keys = found
        .keys
        .iter()
        .filter(|key| !index.has_key(key))
        .cloned()
        .map(PuzzleField::Key);
    draft.edit_puzzle(slot, fields.into_iter().flatten().chain(keys));
    gains
}
