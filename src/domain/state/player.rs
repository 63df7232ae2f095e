//! Players.

use std::{mem, slice};

use foldhash::{HashMap, HashSet};

use super::{AttemptSlot, PairSlot, PlayerSlot, PuzzleSlot, State, xp::Award};
use crate::domain::{
    Level, Name, NewPlayer, PasswordHash, PlayerField, PlayerId, Points, Role, SiteKey, Xp,
};

#[derive(Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    pub former_names: Vec<Name>,
    pub keys: Vec<SiteKey>,
    pub role: Role,
    pub password: Option<PasswordHash>,
    pub starting_xp: Points,
    pub xp: Xp,
    /// Puzzles, not attempts.
    pub solved: u32,
    pub dropped_from_review: HashSet<PuzzleSlot>,
    pub(super) present: bool,
    /// The duplicates that were joined into this player.
    pub(super) absorbed: Vec<PlayerSlot>,
    pub(super) awards: Vec<Award>,
    pub(super) attempts: Vec<AttemptSlot>,
    pub(super) pairs: HashMap<PuzzleSlot, PairSlot>,
}

impl Player {
    /// A coach whose password was taken out of the file is none until they have a new one.
    pub fn is_coach(&self) -> bool {
        self.present && self.role == Role::Coach && self.password.is_some()
    }
}

impl State {
    /// In the order in which they were added.
    pub fn players(&self) -> impl DoubleEndedIterator<Item = (PlayerSlot, &Player)> + Clone {
        self.players.iter().filter(|(_, player)| player.present)
    }

    pub fn player_count(&self) -> usize {
        self.player_names.len()
    }

    /// Every [`PlayerSlot::index`] is below this.
    pub fn player_bound(&self) -> usize {
        self.players.rows().len()
    }

    pub fn player_slot(&self, id: PlayerId) -> Option<PlayerSlot> {
        self.player_slots
            .get(&id)
            .copied()
            .filter(|&slot| self[slot].present)
    }

    pub fn player_named(&self, name: &Name) -> Option<PlayerSlot> {
        self.player_names.get(&name.folded()).copied()
    }

    pub fn only_player(&self) -> Option<PlayerSlot> {
        self.player_names
            .values()
            .copied()
            .next()
            .filter(|_| self.player_count() == 1)
    }

    /// More than one where merged copies had each added the player.
    pub fn ids_of(&self, player: PlayerSlot) -> Vec<PlayerId> {
        let mut ids: Vec<_> = self
            .player_slots
            .iter()
            .filter(|(_, slot)| **slot == player)
            .map(|(id, _)| *id)
            .collect();
        ids.sort();
        ids
    }

    pub fn coaches(&self) -> impl Iterator<Item = PlayerSlot> {
        self.coaches
            .iter()
            .copied()
            .filter(|&slot| self[slot].is_coach())
    }

    pub fn has_coach(&self) -> bool {
        self.coaches().next().is_some()
    }

    pub fn level(&self, player: PlayerSlot) -> Level {
        self.settings.curve.level(self[player].xp)
    }

    /// Keeps a player on file without making them present.
    pub(super) fn file_player(&mut self, new: &NewPlayer) -> PlayerSlot {
        let slot = self.players.push(Player {
            id: new.player,
            name: new.name.clone(),
            former_names: Vec::new(),
            keys: new.keys.clone(),
            role: Role::Player,
            password: None,
            starting_xp: new.xp,
            xp: new.xp.into(),
            solved: 0,
            dropped_from_review: HashSet::default(),
            present: false,
            absorbed: Vec::new(),
            awards: Vec::new(),
            attempts: Vec::new(),
            pairs: HashMap::default(),
        });
        self.player_slots.insert(new.player, slot);
        slot
    }

    /// Makes a filed player present, or one with the player who has their name.
    pub(super) fn admit_player(&mut self, slot: PlayerSlot) -> PlayerSlot {
        let Some(namesake) = self.player_named(&self[slot].name) else {
            self.players[slot].present = true;
            self.player_names.insert(self[slot].name.folded(), slot);
            return slot;
        };
        self.player_slots.insert(self[slot].id, namesake);
        for key in self[slot].keys.clone() {
            self.edit_player(namesake, &PlayerField::Key(key));
        }
        self.clashes.push(format!(
            "The player {} was added in both copies, and is one player.",
            self[slot].name
        ));
        namesake
    }

    /// The player whom a record needs, brought back if another copy undid their adding.
    pub(super) fn wake_player(&mut self, id: PlayerId) -> Option<PlayerSlot> {
        let slot = *self.player_slots.get(&id)?;
        if self[slot].present {
            return Some(slot);
        }
        self.clashes.push(format!(
            "The player {} stays, since other records need them.",
            self[slot].name
        ));
        Some(self.admit_player(slot))
    }

    /// What `keep` says stands; all that the duplicate did becomes theirs.
    pub(super) fn join_players(&mut self, keep: PlayerSlot, duplicate: PlayerSlot) {
        let attempts = mem::take(&mut self.players[duplicate].attempts);
        attempts
            .iter()
            .for_each(|&attempt| self.hand_over_attempt(attempt, keep));
        self.drop_own_copies(keep);
        self.player_slots
            .values_mut()
            .filter(|slot| **slot == duplicate)
            .for_each(|slot| *slot = keep);
        self.player_names.remove(&self[duplicate].name.folded());
        self.move_awards(duplicate, keep);

        let other = &mut self.players[duplicate];
        other.present = false;
        let names = [&other.former_names[..], slice::from_ref(&other.name)].concat();
        let (absorbed, keys) = (
            [&other.absorbed[..], &[duplicate]].concat(),
            other.keys.clone(),
        );
        let (dropped, starting_xp) = (mem::take(&mut other.dropped_from_review), other.starting_xp);
        keys.into_iter()
            .for_each(|key| self.edit_player(keep, &PlayerField::Key(key)));

        let kept = &mut self.players[keep];
        kept.attempts.extend(attempts);
        kept.attempts.sort();
        kept.former_names.extend(names);
        kept.absorbed.extend(absorbed);
        kept.dropped_from_review.extend(dropped);
        if kept.starting_xp.is_zero() {
            (kept.starting_xp, kept.xp) = (starting_xp, kept.xp.saturating_add(starting_xp.into()));
        }
    }

    pub(super) fn edit_player(&mut self, slot: PlayerSlot, field: &PlayerField) {
        match field {
            PlayerField::Name(name)
                if self.player_named(name).is_some_and(|other| other != slot) =>
            {
                self.clashes.push(format!(
                    "{} keeps that name, since {name} is taken.",
                    self[slot].name
                ));
            }
            PlayerField::Name(name) => {
                let player = &mut self.players[slot];
                let former = std::mem::replace(&mut player.name, name.clone());
                self.player_names.remove(&former.folded());
                self.player_names.insert(name.folded(), slot);
                player.former_names.push(former);
            }
            PlayerField::Role(role) => {
                self.players[slot].role = *role;
                self.coaches.retain(|&coach| coach != slot);
                self.coaches.extend((*role == Role::Coach).then_some(slot));
            }
            PlayerField::Key(key) if self[slot].keys.contains(key) => {}
            PlayerField::Key(key) => self.players[slot].keys.push(key.clone()),
        }
    }
}
