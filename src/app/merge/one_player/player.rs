//! Finds the named player in both logs.

use crate::{
    app::{Confirmation, Stakes},
    domain::{
        Digest, Draft, Error, Name, PlayerField, PlayerId, PlayerIndex, PlayerSlot, Points, Result,
        SiteKey, State, erased_player,
    },
};

/// The player, as each of the two logs knows them.
#[derive(Clone, Copy)]
pub struct MatchedPlayer {
    /// `None` if they are new to our log.
    pub our_slot: Option<PlayerSlot>,
    /// Where their log has them.
    pub their_slot: PlayerSlot,
}

/// The question to ask before the merge, if the file is that of a player who was erased, and whose
/// name has been added again.
pub fn doubt(ours: &State, theirs: &State, name: &str) -> Result<Option<Confirmation>> {
    let player = MatchedPlayer::find(ours, theirs, name)?;
    let Some(our_slot) = player.our_slot else {
        return Ok(None);
    };
    let unrecorded = player.unrecorded_ids(ours, theirs);
    if !unrecorded.into_iter().any(|id| was_erased(ours, id)) {
        return Ok(None);
    }
    let question = format!(
        "That file is of a player who was removed from this log. Give their attempts to {}?",
        ours[our_slot].name
    );
    Ok(Some(Confirmation::new(question, Stakes::Sweeping)))
}

impl MatchedPlayer {
    /// Finds the player who has this name, or had it, in either log.
    pub fn find(ours: &State, theirs: &State, typed: &str) -> Result<Self> {
        let name: Name = typed.parse()?;
        let our_index = PlayerIndex::new(ours);
        let their_index = PlayerIndex::new(theirs);
        let our_slot = our_index.find_by_name(&name);

        let found = our_slot
            .and_then(|slot| find_by_id(ours, slot, theirs))
            .or_else(|| their_index.find_by_name(&name))
            .or_else(|| find_by_any_name(ours, our_slot?, &their_index));
        let their_slot = match found {
            Some(slot) => slot,
            None => theirs.find_player(typed)?,
        };
        if our_slot.is_none() {
            check_is_new(ours, &our_index, theirs, their_slot)?;
        }
        Ok(Self {
            our_slot,
            their_slot,
        })
    }

    /// The player's id in our log. One who is new gets it here.
    pub fn find_or_add(self, theirs: &State, draft: &mut Draft) -> PlayerId {
        match self.our_slot {
            Some(slot) => draft.state()[slot].id,
            None => {
                let name = theirs[self.their_slot].name.clone();
                draft.add_player(name, Points::default(), Vec::new())
            }
        }
    }

    /// Records the player's ids in their log as keys, so that the match outlasts any rename.
    pub fn record(self, id: PlayerId, theirs: &State, draft: &mut Draft) {
        let ids = self.unrecorded_ids(draft.state(), theirs);
        let keys = ids.into_iter().map(SiteKey::of_other_log);
        draft.edit_player(id, keys.map(PlayerField::Key));
    }

    /// The player's ids in their log that lead to nobody in ours.
    fn unrecorded_ids(self, ours: &State, theirs: &State) -> Vec<PlayerId> {
        let index = PlayerIndex::new(ours);
        let mut ids = theirs.ids_of(self.their_slot);
        ids.retain(|&id| index.find_by_id(id).is_none());
        ids
    }
}

/// Their player who shares an id with ours, or was matched with ours by an earlier merge.
fn find_by_id(ours: &State, our_slot: PlayerSlot, theirs: &State) -> Option<PlayerSlot> {
    let player = &ours[our_slot];
    let mut our_ids = [player.id].into_iter().chain(ours.ids_of(our_slot));
    if let Some(slot) = our_ids.find_map(|id| theirs.player_slot(id)) {
        return Some(slot);
    }
    let is_recorded = |id| player.keys.contains(&SiteKey::of_other_log(id));
    let mut their_slots = theirs.players().map(|(slot, _)| slot);
    their_slots.find(|&slot| theirs.ids_of(slot).into_iter().any(is_recorded))
}

/// Their player who has a name that ours has or had.
fn find_by_any_name(
    ours: &State,
    our_slot: PlayerSlot,
    their_index: &PlayerIndex,
) -> Option<PlayerSlot> {
    let player = &ours[our_slot];
    let mut names = [&player.name].into_iter().chain(&player.former_names);
    names.find_map(|name| their_index.find_by_name(name))
}

/// Refuses to add a player whom our log has under another name, or has erased.
fn check_is_new(
    ours: &State,
    our_index: &PlayerIndex,
    theirs: &State,
    their_slot: PlayerSlot,
) -> Result<()> {
    let name = &theirs[their_slot].name;
    let ids = theirs.ids_of(their_slot);
    // Taking that player unasked would let a file reach anybody, by giving them a new name.
    let known = ids.iter().find_map(|&id| our_index.find_by_id(id));
    if let Some(slot) = known.or_else(|| our_index.find_by_name(name)) {
        return Err(Error::conflict(
            format!("{name} in that file is {} in this log.", ours[slot].name),
            "If that is whom you mean, give the name that they have here. \
             If not, first run `solvelog player add NAME`.",
        ));
    }
    if ours.has_erased(Digest::of_name(name)) || ids.iter().any(|&id| was_erased(ours, id)) {
        return Err(erased_player(name));
    }
    Ok(())
}

/// Whether our log has erased the player who has this id in their log.
fn was_erased(ours: &State, id: PlayerId) -> bool {
    ours.is_erased(id) || ours.has_erased(Digest::of_key(&SiteKey::of_other_log(id)))
}
