//! Lists puzzles, and looks them up.

use crate::domain::{
    Name, PuzzleId, PuzzleUid,
    state::{Puzzle, PuzzleSlot, State, puzzle::Presence},
};

impl State {
    /// Every puzzle, in the order in which they were added.
    pub fn puzzles(&self) -> impl DoubleEndedIterator<Item = (PuzzleSlot, &Puzzle)> + Clone {
        self.puzzles
            .iter()
            .filter(|(_, puzzle)| puzzle.is_present())
    }

    /// The puzzles that were removed, which an import must know so as not to add them again. A new
    /// attempt brings one back.
    pub fn removed_puzzles(&self) -> impl Iterator<Item = (PuzzleSlot, &Puzzle)> {
        self.puzzles
            .iter()
            .filter(|(_, puzzle)| puzzle.presence == Presence::Removed)
    }

    /// Every puzzle, in order of id.
    pub fn puzzles_by_id(&self) -> Vec<PuzzleSlot> {
        let mut slots: Vec<_> = self.puzzles().map(|(slot, _)| slot).collect();
        slots.sort_by_cached_key(|&slot| self[slot].id);
        slots
    }

    /// How many puzzles are present.
    pub fn puzzle_count(&self) -> usize {
        self.puzzle_ids.len()
    }

    /// The length that a list needs in order to be indexed by any [`PuzzleSlot::index`].
    pub fn puzzle_bound(&self) -> usize {
        self.puzzles.rows().len()
    }

    /// The highest id that any puzzle has had, or 0 if there has been none.
    pub fn last_puzzle_id(&self) -> PuzzleId {
        self.last_puzzle.unwrap_or(PuzzleId(0))
    }

    /// The puzzle with this uid, or the puzzle into which it was joined.
    pub fn puzzle_slot(&self, uid: PuzzleUid) -> Option<PuzzleSlot> {
        let slot = self.puzzle_slots.get(&uid).copied();
        slot.filter(|&slot| self[slot].is_present())
    }

    /// Like [`State::puzzle_slot`], but also finds a puzzle that was removed.
    pub fn present_or_removed(&self, uid: PuzzleUid) -> Option<PuzzleSlot> {
        let slot = self.puzzle_slots.get(&uid).copied();
        slot.filter(|&slot| self[slot].presence != Presence::Absent)
    }

    /// The puzzle's own uid, and those of the duplicates that were joined into it.
    pub fn uids_of(&self, puzzle: PuzzleSlot) -> Vec<PuzzleUid> {
        let mut uids = vec![self[puzzle].uid];
        uids.extend(self[puzzle].absorbed.iter().map(|&slot| self[slot].uid));
        uids
    }

    /// The puzzle with exactly this name.
    pub fn puzzle_named(&self, name: &Name) -> Option<PuzzleSlot> {
        self.puzzle_names.get(name).copied()
    }

    /// The puzzle that users know by this id.
    pub fn puzzle_with_id(&self, id: PuzzleId) -> Option<PuzzleSlot> {
        self.puzzle_ids.get(&id).copied()
    }
}
