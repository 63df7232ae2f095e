//! Sets: named lists of puzzles, such as a week's homework.

use foldhash::HashSet;

use super::{PuzzleSlot, SetSlot, State};
use crate::domain::{Day, Name, SetField, SetId};

#[derive(Debug)]
pub struct PuzzleSet {
    pub id: SetId,
    pub name: Name,
    pub due: Option<Day>,
    present: bool,
    puzzles: Vec<PuzzleSlot>,
}

impl State {
    pub fn sets(&self) -> impl Iterator<Item = (SetSlot, &PuzzleSet)> + Clone {
        self.sets.iter().filter(|(_, set)| set.present)
    }

    pub fn set_slot(&self, id: SetId) -> Option<SetSlot> {
        self.set_slots
            .get(&id)
            .copied()
            .filter(|&slot| self[slot].present)
    }

    pub fn set_named(&self, name: &Name) -> Option<SetSlot> {
        self.sets()
            .find(|(_, set)| set.name.folded() == name.folded())
            .map(|(slot, _)| slot)
    }

    /// In the order in which they were put in.
    pub fn puzzles_in(&self, set: SetSlot) -> impl Iterator<Item = PuzzleSlot> + Clone {
        self[set]
            .puzzles
            .iter()
            .copied()
            .filter(|&puzzle| self[puzzle].is_present())
    }

    pub(super) fn add_set(&mut self, id: SetId, name: &Name) {
        let slot = match self.set_named(name) {
            Some(namesake) => {
                self.clashes.push(format!(
                    "The set {name} was added in both copies, and is one set."
                ));
                namesake
            }
            None => self.sets.push(PuzzleSet {
                id,
                name: name.clone(),
                due: None,
                present: true,
                puzzles: Vec::new(),
            }),
        };
        self.set_slots.insert(id, slot);
    }

    pub(super) fn edit_set(&mut self, slot: SetSlot, field: &SetField) {
        match field {
            SetField::Name(name) if self.set_named(name).is_some_and(|other| other != slot) => {
                self.clashes.push(format!(
                    "The set {} keeps that name, since {name} is taken.",
                    self[slot].name
                ));
            }
            SetField::Name(name) => self.sets[slot].name = name.clone(),
            SetField::Due(due) => self.sets[slot].due = *due,
            SetField::Include(uids) => {
                let puzzles: Vec<_> = uids
                    .iter()
                    .filter_map(|&uid| self.puzzle_slot(uid))
                    .collect();
                self.sets[slot].puzzles.extend(puzzles);
                self.sets[slot].drop_repeats();
            }
            SetField::Exclude(uids) => {
                let gone: HashSet<_> = uids
                    .iter()
                    .filter_map(|&uid| self.puzzle_slot(uid))
                    .collect();
                self.sets[slot]
                    .puzzles
                    .retain(|puzzle| !gone.contains(puzzle));
            }
        }
    }

    pub(super) fn remove_set(&mut self, slot: SetSlot) {
        self.sets[slot].present = false;
    }

    pub(super) fn replace_in_sets(&mut self, old: PuzzleSlot, new: PuzzleSlot) {
        for slot in self.sets().map(|(slot, _)| slot).collect::<Vec<_>>() {
            let set = &mut self.sets[slot];
            if let Some(place) = set.puzzles.iter_mut().find(|puzzle| **puzzle == old) {
                *place = new;
                set.drop_repeats();
            }
        }
    }
}

impl PuzzleSet {
    fn drop_repeats(&mut self) {
        let mut seen = HashSet::default();
        self.puzzles.retain(|&puzzle| seen.insert(puzzle));
    }
}
