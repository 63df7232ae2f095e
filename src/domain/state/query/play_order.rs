//! The order of play: the order in which things happened, rather than were recorded.

use crate::domain::{
    When,
    state::{AttemptSlot, PlayerSlot, State},
};

impl State {
    /// Takes attempts from the order of recording to the order of play.
    pub fn sort_by_play(&self, recorded: &mut [AttemptSlot]) {
        sort_dated(recorded, |slot| self[slot].date);
    }

    /// One player's attempts, in order of play.
    pub fn attempts_in_play_order(&self, player: PlayerSlot) -> Vec<AttemptSlot> {
        let mut attempts: Vec<_> = self.attempts_by(player).map(|(slot, _)| slot).collect();
        self.sort_by_play(&mut attempts);
        attempts
    }

    /// Those of the attempts that are not removed, in order of play. They may come in any order.
    pub(in crate::domain::state) fn in_play_order(
        &self,
        attempts: impl IntoIterator<Item = AttemptSlot>,
    ) -> Vec<AttemptSlot> {
        let mut attempts: Vec<_> = attempts
            .into_iter()
            .filter(|&slot| !self[slot].removed)
            .collect();
        attempts.sort_unstable();
        self.sort_by_play(&mut attempts);
        attempts
    }
}

/// Sorts the dated items by date, among the places that dated items hold. An undated item stays
/// where it was recorded, since nothing better is known of it.
pub(super) fn sort_dated<T: Copy>(items: &mut [T], date_of: impl Fn(T) -> Option<When>) {
    let mut places = Vec::new();
    let mut dated = Vec::new();
    for (place, &item) in items.iter().enumerate() {
        if let Some(date) = date_of(item) {
            places.push(place);
            dated.push((date, item));
        }
    }
    dated.sort_by_key(|(date, _)| date.order());
    for (place, (_, item)) in places.into_iter().zip(dated) {
        items[place] = item;
    }
}
