//! Lists players, and looks them up.

use foldhash::HashSet;

use crate::domain::{
    Level, Name, PlayerId,
    state::{Player, PlayerSlot, State},
};

impl State {
    /// Every player, in the order in which they were added.
    pub fn players(&self) -> impl DoubleEndedIterator<Item = (PlayerSlot, &Player)> + Clone {
        self.players.iter().filter(|(_, player)| player.present)
    }

    /// How many players are present.
    pub fn player_count(&self) -> usize {
        self.player_names.len()
    }

    /// The length that a list needs in order to be indexed by any [`PlayerSlot::index`].
    pub fn player_bound(&self) -> usize {
        self.players.rows().len()
    }

    /// The player with this id, or the player into whom they were joined.
    pub fn player_slot(&self, id: PlayerId) -> Option<PlayerSlot> {
        let slot = self.player_slots.get(&id).copied();
        slot.filter(|&slot| self[slot].present)
    }

    /// The player with this name, in any letter case.
    pub fn player_named(&self, name: &Name) -> Option<PlayerSlot> {
        self.player_names.get(&name.folded()).copied()
    }

    /// The player of a log that has exactly one.
    pub fn only_player(&self) -> Option<PlayerSlot> {
        if self.player_count() != 1 {
            return None;
        }
        self.player_names.values().next().copied()
    }

    /// Every id of a player, sorted. There are several after a join, or where merged copies had
    /// each added the player.
    pub fn ids_of(&self, player: PlayerSlot) -> Vec<PlayerId> {
        let mut ids = self[player].ids.clone();
        ids.sort();
        ids
    }

    /// Whether the player with this id was erased from the log.
    pub fn is_erased(&self, player: PlayerId) -> bool {
        self.erased.contains(&player)
    }

    /// The ids of all players who were erased from the log.
    pub fn erased_players(&self) -> &HashSet<PlayerId> {
        &self.erased
    }

    /// The players who have a coach's rights, in the order in which they were made coaches.
    pub fn coaches(&self) -> impl Iterator<Item = PlayerSlot> {
        self.coaches
            .iter()
            .copied()
            .filter(|&slot| self[slot].is_coach())
    }

    /// Whether any player has a coach's rights.
    pub fn has_coach(&self) -> bool {
        self.coaches().next().is_some()
    }

    /// The level that a player's XP reaches on the log's curve.
    pub fn level(&self, player: PlayerSlot) -> Level {
        self.settings.curve.level(self[player].xp)
    }
}
