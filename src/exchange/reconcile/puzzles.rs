//! Adds a file's new puzzles, and fills in what the known ones lack.

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};

use super::{placed::PlacedPuzzle, report::Report};
use crate::{
    domain::{
        Draft, Op, Puzzle, PuzzleDetails, PuzzleField, PuzzleIndex, PuzzleSlot, PuzzleUid, Result,
        Tier, Wanted, free_name,
    },
    exchange::{FoundPuzzle, Reading},
};

/// Finds or adds each of the file's puzzles. Returns them in the order of [`Reading::puzzles`].
pub fn place_puzzles(
    reading: &Reading,
    draft: &mut Draft,
    report: &mut Report,
) -> Result<Vec<PlacedPuzzle>> {
    let state = draft.state();
    let index = PuzzleIndex::new(state);
    let mut new_puzzles = NewPuzzles::default();
    let mut known_slots = HashSet::default();
    let mut placed = Vec::with_capacity(reading.puzzles.len());
    let wanted: Vec<Wanted> = reading.puzzles.iter().map(FoundPuzzle::wanted).collect();
    let slots = index.find_all(&wanted, reading.matching);
    for (found, slot) in reading.puzzles.iter().zip(slots) {
        let Some(slot) = slot else {
            placed.push(new_puzzles.add(found, draft)?);
            continue;
        };
        let is_first_match = known_slots.insert(slot);
        if is_first_match && state[slot].is_present() {
            complete_puzzle(slot, found, &index, draft, report);
        }
        placed.push(PlacedPuzzle {
            uid: state[slot].uid,
            slot: Some(slot),
        });
    }
    report.puzzles.added = new_puzzles.names.len();
    report.puzzles.known = known_slots.len();
    new_puzzles.finish(draft);
    Ok(placed)
}

/// The puzzles that an import adds.
#[derive(Default)]
struct NewPuzzles {
    /// By the look of their names.
    names: HashMap<CompactString, PuzzleUid>,
    /// Those that get the next free id. They are added last, so that none of them takes an id that
    /// a later row asks for.
    unnumbered: Vec<PuzzleDetails>,
    /// Those that are added with the tier that they first had, each with its present tier.
    rerated: Vec<(PuzzleUid, Tier)>,
}

impl NewPuzzles {
    fn add(&mut self, found: &FoundPuzzle, draft: &mut Draft) -> Result<PlacedPuzzle> {
        // With no key to tell them apart, names that look alike are one puzzle.
        if found.keys.is_empty()
            && let Some(&uid) = self.names.get(found.name.look().as_ref())
        {
            return Ok(PlacedPuzzle { uid, slot: None });
        }
        let name = free_name(&found.name, &found.keys, |name| {
            draft.state().puzzle_like(name).is_none()
                && !self.names.contains_key(name.look().as_ref())
        })?;
        let details = PuzzleDetails {
            tags: found.tags.to_vec(),
            link: found.link.clone(),
            note: found.note.clone(),
            keys: found.keys.to_vec(),
            board: found.board.clone(),
            ..PuzzleDetails::new(name, found.first_tier.or(found.tier))
        };
        let uid = details.uid;
        if let Some(tier) = found.tier
            && details.tier != found.tier
        {
            self.rerated.push((uid, tier));
        }
        self.names.insert(details.name.look().into(), uid);
        if found.id.is_some_and(|id| draft.is_free(id)) {
            draft.add_puzzle(details, found.id);
        } else {
            self.unnumbered.push(details);
        }
        Ok(PlacedPuzzle { uid, slot: None })
    }

    fn finish(self, draft: &mut Draft) {
        for details in self.unnumbered {
            draft.add_puzzle(details, None);
        }
        for (puzzle, tier) in self.rerated {
            let to = PuzzleField::Tier(tier);
            draft.push(Op::EditPuzzle { puzzle, to });
        }
    }
}

/// Gives a known puzzle what the file has and the log lacks. It overwrites nothing.
fn complete_puzzle(
    slot: PuzzleSlot,
    found: &FoundPuzzle,
    index: &PuzzleIndex,
    draft: &mut Draft,
    report: &mut Report,
) {
    let mut fields = missing_details(&draft.state()[slot], found);
    // A new key alone is not reported, since the user does not see keys.
    if !fields.is_empty() {
        report.completed_puzzles += 1;
    }
    for key in &found.keys {
        if !index.has_key(key) {
            fields.push(PuzzleField::Key(key.clone()));
        }
    }
    draft.edit_puzzle(slot, fields);
}

fn missing_details(known: &Puzzle, found: &FoundPuzzle) -> Vec<PuzzleField> {
    let mut fields = Vec::new();
    if known.tier.is_none()
        && let Some(tier) = found.tier
    {
        fields.push(PuzzleField::Tier(tier));
    }
    // What the user took away on purpose must not come back.
    if known.cleared {
        return fields;
    }
    if known.tags.is_empty() && !found.tags.is_empty() {
        fields.push(PuzzleField::Tags(found.tags.to_vec()));
    }
    if known.link.is_none() && found.link.is_some() {
        fields.push(PuzzleField::Link(found.link.clone()));
    }
    if known.note.is_none() && found.note.is_some() {
        fields.push(PuzzleField::Note(found.note.clone()));
    }
    fields
}
