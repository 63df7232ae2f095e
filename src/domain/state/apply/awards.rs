//! Gives, corrects and removes awards.

use std::mem;

use super::orphan::Orphan;
use crate::domain::{
    AwardField, AwardId, AwardRef, ChangeId, Multiplier, NewAward,
    state::{Award, AwardSlot, PlayerSlot, State},
};

impl State {
    /// Gives a player an award.
    pub(super) fn add_award(&mut self, change: ChangeId, given: &NewAward) -> Result<(), Orphan> {
        let id = self.claim_award_id();
        let player = self.revive_player(given.player).ok_or(Orphan)?;
        let earlier = self.award_counts.entry((change, given.player)).or_default();
        let reference = AwardRef {
            player: given.player,
            change,
            index: *earlier,
        };
        *earlier += 1;
        self.multipliers.add_source(given.source.clone());
        let slot = self.awards.push(Award {
            id,
            reference,
            player,
            given: given.clone(),
            multiplier: self.multiplier_for(given),
            removed: false,
            attempts_before: self.attempts.rows().len(),
        });
        self.award_slots.insert(reference, slot);
        self.credit_award(slot, player);
        Ok(())
    }

    /// The id of the next award. An undone award uses up its id too, so that later ones keep theirs.
    pub(super) fn claim_award_id(&mut self) -> AwardId {
        self.award_ids_used += 1;
        AwardId(self.award_ids_used)
    }

    /// Sets one field of an award.
    pub(super) fn edit_award(&mut self, award: AwardRef, field: &AwardField) {
        let Some(&slot) = self.award_slots.get(&award) else {
            return;
        };
        let mut given = self[slot].given.clone();
        let mut multiplier = self[slot].multiplier;
        given.set(field.clone());
        if !matches!(field, AwardField::Points(_) | AwardField::Note(_)) {
            multiplier = self.multiplier_for(&given);
        }
        self.multipliers.add_source(given.source.clone());
        self.change_award(slot, |award| {
            award.given = given;
            award.multiplier = multiplier;
        });
    }

    /// Takes an award out of every figure.
    pub(super) fn remove_award(&mut self, award: AwardRef) {
        if let Some(&slot) = self.award_slots.get(&award) {
            self.change_award(slot, |award| award.removed = true);
        }
    }

    /// Gives all the awards of one player to another.
    pub(super) fn hand_over_awards(&mut self, from: PlayerSlot, to: PlayerSlot) {
        for award in mem::take(&mut self.players[from].awards) {
            self.credit_award(award, to);
        }
    }

    /// Adds an award to a player's list and XP. If another copy of the log has imported the same
    /// one for them, that one stands for both.
    fn credit_award(&mut self, slot: AwardSlot, player: PlayerSlot) {
        self.awards[slot].player = player;
        if let Some(key) = self[slot].given.key {
            let first = *self.players[player].award_keys.entry(key).or_insert(slot);
            if first != slot {
                self.awards[slot].removed = true;
                self.award_slots.insert(self[slot].reference, first);
                return;
            }
        }
        let xp = self[slot].xp();
        let player = &mut self.players[player];
        player.xp = player.xp.saturating_add(xp);
        player.awards.push(slot);
    }

    /// Changes an award, and keeps its player's XP in step.
    fn change_award(&mut self, slot: AwardSlot, change: impl FnOnce(&mut Award)) {
        let award = &mut self.awards[slot];
        let before = award.xp();
        change(award);
        let player = &mut self.players[award.player];
        player.xp = player.xp.saturating_add(award.xp() - before);
    }

    fn multiplier_for(&self, given: &NewAward) -> Multiplier {
        match given.multiplier {
            Some(own) => own,
            None => self.multipliers.on(&given.source, Some(given.date)),
        }
    }
}
