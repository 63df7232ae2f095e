//! Evidence that a password was given.

use super::Right;
use crate::domain::{Password, PasswordHash, PlayerId, PlayerSlot, State};

/// Shows that a player's password was given. It lapses when that password changes.
#[derive(Clone, Debug)]
pub struct Proof {
    player: PlayerId,
    hash: PasswordHash,
}

impl Proof {
    /// A proof for the player, if `password` is theirs.
    ///
    /// It takes as long when there is no such player, or they have no password, so that the time
    /// does not tell which it was.
    pub fn check(state: &State, player: Option<PlayerSlot>, password: &Password) -> Option<Self> {
        let hash = player.and_then(|slot| state[slot].password.as_ref());
        if !password.matches(hash) {
            return None;
        }
        Some(Self {
            player: state[player?].id,
            hash: hash?.clone(),
        })
    }

    /// A proof that grants the right, if `password` is that of a player who holds it. The right to
    /// act for a player tries their own password before the coaches'.
    pub fn of_right(state: &State, right: Right, password: &Password) -> Option<Self> {
        if let Right::ActFor(player) = right
            && let Some(slot) = state.player_slot(player)
            && state[slot].password.is_some()
            && let Some(proof) = Self::check(state, Some(slot), password)
        {
            return Some(proof);
        }
        state
            .coaches()
            .find_map(|coach| Self::check(state, Some(coach), password))
    }

    /// The player whose password was given.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// The player whose password was given, unless they are gone or the password has changed.
    pub(super) fn holder(&self, state: &State) -> Option<PlayerSlot> {
        state
            .player_slot(self.player)
            .filter(|&slot| state[slot].password.as_ref() == Some(&self.hash))
    }
}
