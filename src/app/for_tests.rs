//! Short cuts into a session that only tests may take.

use super::{session::Session, storage::Storage};
use crate::{
    domain::{Actor, Draft, PlayerId, Proof, Result},
    testing::{now, owner},
};

impl<S: Storage> Session<S> {
    /// A session whose actor may do anything.
    pub fn of_owner(store: S) -> Self {
        Self::new(store, owner(), now())
    }
}

impl Session {
    /// Seats a player with a ready proof, since checking a password is slow on purpose.
    pub fn seat(&mut self, player: Option<PlayerId>, proof: Option<Proof>) {
        self.actor = Actor {
            player,
            chosen: player.is_some(),
            proofs: proof.into_iter().collect(),
            ..Actor::at(self.actor.front)
        };
    }

    /// Makes a change that sets up a test, whoever is acting.
    pub fn set_up<T>(&mut self, build: impl FnOnce(&mut Draft) -> Result<T>) -> T {
        self.store.commit(&owner(), &now(), build).unwrap()
    }
}
