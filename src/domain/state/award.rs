//! An award, as the state holds one.

use super::slot::PlayerSlot;
use crate::domain::{AwardId, AwardRef, Multiplier, NewAward, Xp};

/// XP that a player was given by hand, with all later corrections applied.
#[derive(Debug)]
pub struct Award {
    /// The number by which users know it.
    pub id: AwardId,
    /// How ops refer to it, in every copy of the log.
    pub reference: AwardRef,
    /// Who has it.
    pub player: PlayerSlot,
    /// What was given.
    pub given: NewAward,
    /// The award's own multiplier, or else that of its source on its date.
    pub multiplier: Multiplier,
    /// Whether it was removed. A removed award counts in no figure.
    pub removed: bool,
    /// How many attempts were recorded before it, which places it among the solves in the XP log.
    pub(super) attempts_before: usize,
}

impl Award {
    /// What it adds to its player's XP.
    pub(super) fn xp(&self) -> Xp {
        if self.removed {
            return 0;
        }
        self.given.points.times(self.multiplier)
    }
}
