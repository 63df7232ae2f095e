//! A set of puzzles, as the state holds one.

use indexmap::IndexSet;

use super::slot::PuzzleSlot;
use crate::domain::{Day, Name, SetId};

/// A named list of puzzles, such as a week's homework.
#[derive(Debug)]
pub struct PuzzleSet {
    /// The id that the set was added with.
    pub id: SetId,
    /// The current name. No two present sets have names that fold alike.
    pub name: Name,
    /// The day by which the puzzles should be solved, if there is one.
    pub due: Option<Day>,
    /// False once the set is removed.
    pub(super) present: bool,
    /// The puzzles in the order in which they were put in. A removed puzzle stays listed, since an
    /// attempt may bring it back.
    pub(super) puzzles: IndexSet<PuzzleSlot>,
}

impl PuzzleSet {
    /// An empty set with no due day.
    pub(super) fn new(id: SetId, name: Name) -> Self {
        Self {
            id,
            name,
            due: None,
            present: true,
            puzzles: IndexSet::new(),
        }
    }

    /// Puts `new` in the place of `old`. If the set has both, the earlier place is kept.
    pub(super) fn replace(&mut self, old: PuzzleSlot, new: PuzzleSlot) {
        if self.puzzles.contains(&old) {
            self.puzzles = self
                .puzzles
                .iter()
                .map(|&puzzle| if puzzle == old { new } else { puzzle })
                .collect();
        }
    }
}
