//! A player's badges, as the actor may see them.

use crate::{
    app::Session,
    domain::PlayerSlot,
    insight::{self, Badge},
};

impl Session {
    /// Every badge, but for those that would tell of a tier that is hidden from the actor.
    pub fn badges(&self, player: PlayerSlot) -> Vec<Badge> {
        let mut badges = insight::badges(self.store.ledger(), player, &self.now);
        if !self.viewer().sees_tiers_tried_by(player) {
            badges.retain(|badge| !badge.tells_of_tiers());
        }
        badges
    }
}
