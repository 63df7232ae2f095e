//! Keeps the bonuses that are paid in step with the attempts that earned them.

use std::mem;

use crate::domain::{
    NewAttempt, Xp,
    state::{AttemptSlot, EarnedBonus, PlayerSlot, State},
};

impl State {
    /// Notes the bonuses that were written with a new attempt.
    pub(super) fn add_bonuses(&mut self, attempt: AttemptSlot, new: &NewAttempt) {
        let Some(date) = new.date else {
            return;
        };
        let player = self[attempt].player;
        let day_end = self.settings.day_end;
        for &bonus in &new.bonuses {
            self.players[player].bonuses.push(EarnedBonus {
                attempt,
                bonus,
                puzzle: new.puzzle,
                day: date.day(day_end),
                day_end,
            });
            self.unsettled_bonuses.insert(player);
        }
    }

    /// Gives all the bonuses of one player to another.
    pub(super) fn hand_over_bonuses(&mut self, from: PlayerSlot, to: PlayerSlot) {
        let bonuses = mem::take(&mut self.players[from].bonuses);
        self.players[to].bonuses.extend(bonuses);
        self.unsettled_bonuses.extend([from, to]);
    }

    /// Works out anew what is paid to each player whose attempts have changed.
    pub(super) fn settle_bonuses(&mut self) {
        for slot in mem::take(&mut self.unsettled_bonuses) {
            let paid = self.bonuses_to_pay(slot);
            let player = &mut self.players[slot];
            let gain = total(&paid) - total(&player.paid_bonuses);
            player.xp = player.xp.saturating_add(gain);
            player.paid_bonuses = paid;
        }
    }
}

fn total(bonuses: &[EarnedBonus]) -> Xp {
    bonuses.iter().map(|earned| earned.bonus.xp()).sum()
}
