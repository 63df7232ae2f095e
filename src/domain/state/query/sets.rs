//! Lists sets of puzzles, and looks them up.

use crate::domain::{
    Name, SetId,
    state::{PuzzleSet, PuzzleSlot, SetSlot, State},
};

impl State {
    /// Every set, in the order in which they were added.
    pub fn sets(&self) -> impl Iterator<Item = (SetSlot, &PuzzleSet)> + Clone {
        self.sets.iter().filter(|(_, set)| set.present)
    }

    /// The set with this id, unless it was removed.
    pub fn set_slot(&self, id: SetId) -> Option<SetSlot> {
        let slot = self.set_slots.get(&id).copied();
        slot.filter(|&slot| self[slot].present)
    }

    /// The set with this name, in any letter case.
    pub fn set_named(&self, name: &Name) -> Option<SetSlot> {
        self.set_names.get(&name.folded()).copied()
    }

    /// Whether a set has a name that looks like this one, or had it when it was removed.
    pub fn has_had_set(&self, name: &Name) -> bool {
        let wanted = name.folded_look();
        let mut sets = self.sets.iter();
        sets.any(|(_, set)| set.name.folded_look() == wanted)
    }

    /// The puzzles of a set, in the order in which they were put in.
    pub fn puzzles_in(&self, set: SetSlot) -> impl Iterator<Item = PuzzleSlot> + Clone {
        self[set]
            .listed()
            .filter(|&puzzle| self[puzzle].is_present())
    }
}
