//! Knows erased players by their digests.

use std::{iter, mem};

use crate::domain::{
    Digest, Op, SiteKey,
    state::{PlayerSlot, State},
};

impl State {
    /// The digests of all that a file may know a player by: their names, keys and ids.
    pub fn digests_of(&self, slot: PlayerSlot) -> Vec<Digest> {
        let player = &self[slot];
        let names = iter::once(&player.name).chain(&player.former_names);
        let mut digests: Vec<Digest> = names.map(Digest::of_name).collect();
        digests.extend(player.keys.iter().map(Digest::of_key));
        for &id in &player.ids {
            digests.push(Digest::of_key(&SiteKey::of_other_log(id)));
        }
        digests.sort();
        digests.dedup();
        digests
    }

    /// Whether an erased player had this digest. Somebody may have added the name again since.
    pub fn has_erased(&self, digest: Digest) -> bool {
        self.erased_digests.contains(&digest)
    }

    /// The ops that erase a player under every id that they have. The first holds the digests.
    pub(in crate::domain) fn erasure_of(&self, slot: PlayerSlot) -> Vec<Op> {
        let mut digests = self.digests_of(slot);
        let mut ops = Vec::new();
        for player in self.ids_of(slot) {
            let digests = mem::take(&mut digests);
            ops.push(Op::ErasePlayer { player, digests });
        }
        ops
    }
}
