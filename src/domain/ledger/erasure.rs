//! Follows an erasure beyond the present state: into undone changes, and into other copies.

use foldhash::HashSet;

use super::{history::Ledger, purge};
use crate::domain::{Name, Op, PlayerId};

impl Ledger {
    /// The ids of the players who have one of these names, and of those who were added under one
    /// and then undone.
    pub fn ids_named(&self, names: &[Name]) -> Vec<PlayerId> {
        let mut ids = Vec::new();
        for name in names {
            if let Some(slot) = self.state.player_named(name) {
                ids.extend(self.state.ids_of(slot));
            }
        }
        let folded: HashSet<_> = names.iter().map(Name::folded).collect();
        for op in self.history.iter().flat_map(|change| &change.ops) {
            if let Op::AddPlayer(added) = op
                && self.state.player_slot(added.player).is_none()
                && folded.contains(&added.name.folded())
            {
                ids.push(added.player);
            }
        }
        ids
    }

    /// This ledger without the records of these players, or `None` if it holds none.
    pub fn without_players(&self, players: &HashSet<PlayerId>) -> Option<Self> {
        let mut history = self.history.clone();
        purge::players(&mut history, players);
        if history == self.history {
            return None;
        }
        Some(Self::replay(history))
    }
}
