//! Looks players, puzzles and sets up by how their names look.

use crate::domain::{
    Name,
    state::{PlayerSlot, PuzzleSlot, SetSlot, State},
};

impl State {
    /// The player with this name, or else one whose name differs only in what cannot be seen.
    pub fn player_like(&self, name: &Name) -> Option<PlayerSlot> {
        self.player_named(name).or_else(|| {
            let look_alikes = self.look_alikes(name);
            look_alikes.iter().find_map(|name| self.player_named(name))
        })
    }

    /// The puzzle with this name, or else one whose name differs only in what cannot be seen.
    pub fn puzzle_like(&self, name: &Name) -> Option<PuzzleSlot> {
        self.puzzle_named(name).or_else(|| {
            self.look_alikes(name)
                .iter()
                .filter(|other| other.look() == name.look())
                .find_map(|name| self.puzzle_named(name))
        })
    }

    /// The set with this name, or else one whose name differs only in what cannot be seen.
    pub fn set_like(&self, name: &Name) -> Option<SetSlot> {
        self.set_named(name).or_else(|| {
            let look_alikes = self.look_alikes(name);
            look_alikes.iter().find_map(|name| self.set_named(name))
        })
    }

    /// Other names that look like this one, in any letter case, and that the log may have.
    fn look_alikes(&self, name: &Name) -> Vec<Name> {
        let mut names = Vec::new();
        if name.has_unseen()
            && let Ok(plain) = name.look().parse()
        {
            names.push(plain);
        }
        if !self.unseen_names.is_empty()
            && let Some(stored) = self.unseen_names.get(&name.folded_look())
        {
            names.extend_from_slice(stored);
        }
        names
    }
}
