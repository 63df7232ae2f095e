//! Remembers the prices of solves that are taken back, so that logging them again gains nothing.

use crate::domain::{
    NewAttempt,
    state::{AttemptSlot, State},
};

impl State {
    /// Notes the price of an attempt that is about to stop being this solve, if it is one.
    pub(super) fn remember_price(&mut self, slot: AttemptSlot) {
        let attempt = &self.attempts[slot];
        if attempt.outcome.is_solve() && !attempt.removed {
            let pair = (attempt.player, attempt.puzzle);
            let prices = self.former_prices.entry(pair).or_default();
            prices.push(attempt.price());
        }
    }

    /// Notes the price that an undone attempt had, if it was a solve.
    pub(super) fn remember_undone_price(&mut self, undone: &NewAttempt) {
        if undone.outcome.is_solve()
            && let Some(player) = self.player_slot(undone.player)
            && let Some(puzzle) = self.puzzle_slot(undone.puzzle)
        {
            let price = self.price_on(puzzle, undone.date);
            let prices = self.former_prices.entry((player, puzzle)).or_default();
            prices.push(price);
        }
    }
}
