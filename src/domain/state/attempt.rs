//! Attempts.

use std::iter::once;

use super::{AttemptSlot, PlayerSlot, PuzzleSlot, State, in_order_of_play, slot::Slot};
use crate::domain::{
    AttemptField, AttemptId, AttemptRef, ChangeId, Elapsed, ImportKey, Multiplier, NewAttempt,
    Note, Outcome, Source, Tier, When,
};

#[derive(Debug)]
pub struct Attempt {
    pub id: AttemptId,
    pub reference: AttemptRef,
    pub player: PlayerSlot,
    pub puzzle: PuzzleSlot,
    pub outcome: Outcome,
    pub time: Option<Elapsed>,
    pub date: Option<When>,
    /// Left out of the difficulty model.
    pub uncounted: bool,
    pub removed: bool,
    /// The tier in force when this was recorded.
    pub(super) tier: Option<Tier>,
    pub(super) multiplier: Multiplier,
    /// The next in the chain of this player's attempts at this puzzle.
    pub(super) next: Option<AttemptSlot>,
}

/// What a player says of an attempt.
#[derive(Clone, Debug, PartialEq)]
pub struct AttemptDetails {
    pub outcome: Outcome,
    pub time: Option<Elapsed>,
    pub date: Option<When>,
    pub note: Option<Note>,
    pub uncounted: bool,
}

impl AttemptDetails {
    pub fn new(outcome: Outcome, time: Option<Elapsed>, date: Option<When>) -> Self {
        Self {
            outcome,
            time,
            date,
            note: None,
            uncounted: false,
        }
    }
}

impl State {
    /// In the order in which they were recorded.
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = (AttemptSlot, &Attempt)> + Clone {
        self.attempts.iter().filter(|(_, attempt)| !attempt.removed)
    }

    /// In the order in which they were recorded.
    pub fn attempts_by(
        &self,
        player: PlayerSlot,
    ) -> impl DoubleEndedIterator<Item = (AttemptSlot, &Attempt)> + Clone {
        self[player]
            .attempts
            .iter()
            .map(|&slot| (slot, &self[slot]))
            .filter(|(_, attempt)| !attempt.removed)
    }

    pub fn note(&self, attempt: AttemptSlot) -> Option<&Note> {
        self.notes.get(&attempt)
    }

    pub fn attempt_details(&self, attempt: AttemptSlot) -> AttemptDetails {
        let Attempt {
            outcome,
            time,
            date,
            uncounted,
            ..
        } = self[attempt];
        AttemptDetails {
            outcome,
            time,
            date,
            note: self.note(attempt).cloned(),
            uncounted,
        }
    }

    /// Takes attempts in the order of recording to the order in which they were made.
    pub fn sort_by_play(&self, recorded: &mut [AttemptSlot]) {
        in_order_of_play(recorded, |slot| self[slot].date);
    }

    pub fn attempt_count(&self) -> usize {
        self.attempt_count
    }

    pub fn attempt_with_id(&self, id: AttemptId) -> Option<AttemptSlot> {
        self.numbered(id).filter(|&slot| !self[slot].removed)
    }

    /// It may have been removed since.
    pub fn attempt_slot(&self, reference: AttemptRef) -> Option<AttemptSlot> {
        let in_place = || {
            self.numbered(reference.written)
                .filter(|&slot| self[slot].reference == reference)
        };
        self.displaced.get(&reference).copied().or_else(in_place)
    }

    /// The attempt that was imported under this key. It may have been edited or removed since.
    pub fn imported_attempt(
        &self,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
        key: ImportKey,
    ) -> Option<AttemptSlot> {
        once(&player)
            .chain(&self[player].absorbed)
            .find_map(|&player| {
                let mut scopes = once(&puzzle).chain(self[puzzle].absorbed());
                scopes.find_map(|&puzzle| self.imported.get(*self[player].pairs.get(&puzzle)?, key))
            })
    }

    /// The player's attempt, whichever way it came here and whatever puzzle it is now at.
    pub fn original_or_copy(
        &self,
        player: PlayerSlot,
        reference: AttemptRef,
    ) -> Option<AttemptSlot> {
        let original = self
            .attempt_slot(reference)
            .filter(|&slot| self[slot].player == player);
        original.or_else(|| self.copy_of(player, reference))
    }

    fn copy_of(&self, player: PlayerSlot, original: AttemptRef) -> Option<AttemptSlot> {
        self.copies
            .get(&original)
            .copied()
            .filter(|&slot| self[slot].player == player)
    }

    /// The last change that edited or removed the attempt.
    pub fn last_revision(&self, attempt: AttemptSlot) -> Option<ChangeId> {
        self.revised.get(&attempt).copied()
    }

    /// Ids rise with the slots.
    fn numbered(&self, id: AttemptId) -> Option<AttemptSlot> {
        self.attempts
            .rows()
            .binary_search_by_key(&id, |attempt| attempt.id)
            .ok()
            .map(AttemptSlot::at)
    }

    /// An undone attempt uses up its id too, so that it can be redone.
    pub(super) fn pass_over_attempt(&mut self, change: ChangeId, undone: &NewAttempt) {
        self.claim_attempt_id(undone.id);
        let reference = AttemptRef::new(change, undone.id);
        self.undone
            .extend(undone.key.is_none().then_some(reference));
        let player = self.player_slot(undone.player);
        if let Some(copy) = player.and_then(|player| self.copy_of(player, reference)) {
            self.remove_attempt(copy);
        }
    }

    fn claim_attempt_id(&mut self, written: AttemptId) -> AttemptId {
        let id = self.last_attempt.map_or(written, |last| {
            written.max(AttemptId(last.0.saturating_add(1)))
        });
        *self.last_attempt.insert(id)
    }

    pub(super) fn add_attempt(&mut self, change: ChangeId, new: &NewAttempt) -> Option<()> {
        let (id, reference) = (
            self.claim_attempt_id(new.id),
            AttemptRef::new(change, new.id),
        );
        let (player, puzzle) = (
            self.wake_player(new.player)?,
            *self.puzzle_slots.get(&new.puzzle)?,
        );
        if let Some(twin) = self.twin_of(reference, new, player, puzzle) {
            self.displaced.insert(reference, twin);
            self.learn_of_solve(twin, new);
            return Some(());
        }
        let puzzle = self.wake_puzzle(puzzle);
        let slot = self.attempts.push(Attempt {
            id,
            reference,
            player,
            puzzle,
            outcome: new.outcome,
            time: new.time,
            date: new.date,
            uncounted: new.uncounted,
            removed: false,
            tier: self[puzzle].tier,
            multiplier: self.multiplier_at(&Source::solve(), new.date),
            next: None,
        });
        self.notes.extend(new.note.clone().map(|note| (slot, note)));
        if id != new.id {
            self.displaced.insert(reference, slot);
        }
        if let Some(key) = new.key {
            let pair = self.pair_for(slot);
            self.imported.insert(pair, key, slot);
            self.copies
                .extend(new.copy.then(|| (AttemptRef::from_key(key), slot)));
        }
        self.attempt_count += 1;
        self.earns.push(false);
        self.players[player].attempts.push(slot);
        self.chain(slot);
        if new.copy
            && new
                .key
                .is_some_and(|key| self.undone.contains(&AttemptRef::from_key(key)))
        {
            self.remove_attempt(slot);
        }
        Some(())
    }

    /// The same attempt, where two merged copies each brought it.
    fn twin_of(
        &self,
        reference: AttemptRef,
        new: &NewAttempt,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
    ) -> Option<AttemptSlot> {
        // Where the other log's clock runs ahead, the copy comes before its original.
        self.copy_of(player, reference).or_else(|| {
            let key = new.key?;
            let original = || self.original_or_copy(player, AttemptRef::from_key(key));
            self.imported_attempt(player, puzzle, key)
                .or_else(|| new.copy.then(original)?)
        })
    }

    /// One copy may have imported a judge's history before the accepted submission, and one after.
    fn learn_of_solve(&mut self, twin: AttemptSlot, new: &NewAttempt) {
        if new.outcome.is_solve()
            && !self[twin].outcome.is_solve()
            && !self.revised.contains_key(&twin)
        {
            self.edit_attempt(twin, &AttemptField::Outcome(new.outcome));
            self.edit_attempt(twin, &AttemptField::Date(new.date));
        }
    }

    pub(super) fn edit_attempt(&mut self, slot: AttemptSlot, field: &AttemptField) {
        self.unsettle(slot);
        match field.clone() {
            AttemptField::Puzzle(uid) => {
                if let Some(puzzle) = self
                    .puzzle_slot(uid)
                    .filter(|&puzzle| puzzle != self[slot].puzzle)
                {
                    self.move_attempt(slot, puzzle);
                    self.attempts[slot].tier = self[puzzle].tier;
                }
            }
            AttemptField::Outcome(outcome) => self.attempts[slot].outcome = outcome,
            AttemptField::Time(time) => self.attempts[slot].time = time,
            AttemptField::Date(date) => {
                self.attempts[slot].multiplier = self.multiplier_at(&Source::solve(), date);
                self.attempts[slot].date = date;
            }
            AttemptField::Note(Some(note)) => _ = self.notes.insert(slot, note),
            AttemptField::Note(None) => _ = self.notes.remove(&slot),
            AttemptField::Uncounted(uncounted) => self.attempts[slot].uncounted = uncounted,
        }
    }

    pub(super) fn move_attempt(&mut self, slot: AttemptSlot, to: PuzzleSlot) {
        self.unchain(slot);
        let first_tier = self[self[slot].puzzle].first_tier;
        let attempt = &mut self.attempts[slot];
        (attempt.puzzle, attempt.tier) = (to, attempt.tier.or(first_tier));
        self.chain(slot);
        self.unsettle(slot);
    }

    pub(super) fn hand_over_attempt(&mut self, slot: AttemptSlot, to: PlayerSlot) {
        self.unchain(slot);
        self.attempts[slot].player = to;
        self.chain(slot);
        self.unsettle(slot);
    }

    /// After a join, a player may have both an attempt and a copy of it. The copy gives way.
    pub(super) fn drop_own_copies(&mut self, player: PlayerSlot) {
        let own = |slot: &AttemptSlot| self[*slot].player == player;
        let pairs = self.copies.iter().filter(|(_, copy)| own(copy));
        let pairs = pairs.filter_map(|(&original, &copy)| {
            Some((self.attempt_slot(original).filter(own)?, copy))
        });
        for (original, copy) in pairs
            .filter(|(original, copy)| original != copy)
            .collect::<Vec<_>>()
        {
            self.remove_attempt(copy);
            self.displaced.insert(self[copy].reference, original);
        }
    }

    pub(super) fn remove_attempt(&mut self, slot: AttemptSlot) {
        if !self[slot].removed {
            self.unsettle(slot);
            self.attempts[slot].removed = true;
            self.attempt_count -= 1;
        }
    }
}
