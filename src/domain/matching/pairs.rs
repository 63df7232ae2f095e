//! Finds the players and puzzles that a merge would leave as two, though they may be one.

use std::{collections::BTreeMap, iter};

use super::{keys::Wanted, players::PlayerIndex, puzzles::PuzzleIndex};
use crate::domain::{PlayerSlot, PuzzleSlot, State};

/// How sure it is that the two of a pair are one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// One row of a file would go to the first in one copy, and to the second in the other.
    SameRows,
    /// They are one, and nobody has set them apart on purpose.
    Same,
}

/// Pairs of slots in the merged state, each with the lower slot first.
pub struct Pairs<S>(BTreeMap<(S, S), Likeness>);

impl<S: Copy + Ord> Pairs<S> {
    /// Every pair, in an order that does not depend on which copy is ours.
    pub fn iter(&self) -> impl Iterator<Item = (S, S, Likeness)> {
        self.0
            .iter()
            .map(|(&(first, second), &likeness)| (first, second, likeness))
    }

    /// Notes a pair, unless the merge has lost either of the two or has made them one.
    fn note(&mut self, one: Option<S>, other: Option<S>, likeness: Likeness) {
        if let Some(one) = one
            && let Some(other) = other
            && one != other
        {
            let pair = (one.min(other), one.max(other));
            let known = self.0.entry(pair).or_insert(likeness);
            *known = likeness.max(*known);
        }
    }
}

/// The pairs of players in the merge of two copies.
pub fn player_pairs(merged: &State, [ours, theirs]: [&State; 2]) -> Pairs<PlayerSlot> {
    let mut pairs = Pairs(BTreeMap::new());
    note_players(merged, ours, theirs, &mut pairs);
    note_players(merged, theirs, ours, &mut pairs);
    pairs
}

/// The pairs of puzzles in the merge of two copies.
pub fn puzzle_pairs(merged: &State, [ours, theirs]: [&State; 2]) -> Pairs<PuzzleSlot> {
    let mut pairs = Pairs(BTreeMap::new());
    note_puzzles(merged, ours, theirs, &mut pairs);
    note_puzzles(merged, theirs, ours, &mut pairs);
    pairs
}

/// Looks for each player of `copy` in the `other` copy.
fn note_players(merged: &State, copy: &State, other: &State, pairs: &mut Pairs<PlayerSlot>) {
    let own_index = PlayerIndex::new(copy);
    let index = PlayerIndex::new(other);
    for (slot, player) in copy.players() {
        let own = merged.player_slot(player.id);
        let in_merged = |slot: PlayerSlot| merged.player_slot(other[slot].id);

        for id in copy.ids_of(slot) {
            // A rename in the other copy can part namesakes that this copy has made one.
            pairs.note(own, merged.player_slot(id), Likeness::Same);
            let recorded = index.find_by_id(id);
            pairs.note(own, recorded.and_then(in_merged), Likeness::Same);
        }
        for name in iter::once(&player.name).chain(&player.former_names) {
            if own_index.find_by_name(name) != Some(slot) {
                continue;
            }
            let keys = &player.keys;
            let Some(found) = index.find(Wanted { name, keys }) else {
                continue;
            };
            let is_set_apart = copy.player_slot(other[found].id).is_some_and(|known| {
                copy[known].has_borne(name) || index.find_by_keys(keys) == Some(found)
            });
            // A rename to a name that is taken has no effect in the merge.
            let lacks_name = |slot: PlayerSlot| !merged[slot].has_borne(name);
            let lost_the_name = own.is_some_and(lacks_name)
                || (other[found].has_borne(name) && in_merged(found).is_some_and(lacks_name));
            let likeness = likeness(is_set_apart || lost_the_name);
            pairs.note(own, in_merged(found), likeness);
        }
    }
}

/// Looks for each puzzle of `copy` in the `other` copy.
fn note_puzzles(merged: &State, copy: &State, other: &State, pairs: &mut Pairs<PuzzleSlot>) {
    let own_index = PuzzleIndex::new(copy);
    let index = PuzzleIndex::new(other);
    for (slot, puzzle) in copy.puzzles() {
        let own = merged.puzzle_slot(puzzle.uid);
        let in_merged = |slot: PuzzleSlot| merged.puzzle_slot(other[slot].uid);

        for uid in copy.uids_of(slot) {
            // A rename in the other copy can part namesakes that this copy has made one.
            pairs.note(own, merged.puzzle_slot(uid), Likeness::Same);
            let recorded = index.find_by_uid(uid);
            pairs.note(own, recorded.and_then(in_merged), Likeness::Same);
        }
        for name in iter::once(&puzzle.name).chain(puzzle.former_names()) {
            if own_index.find_by_name(name) != Some(slot) {
                continue;
            }
            let Some(found) = index.find_by_name(name) else {
                continue;
            };
            let is_set_apart = copy
                .puzzle_slot(other[found].uid)
                .is_some_and(|known| copy[known].has_borne(name));
            // A rename to a name that is taken has no effect in the merge.
            let lacks_name = |slot: PuzzleSlot| !merged[slot].has_borne(name);
            let lost_the_name =
                own.is_some_and(lacks_name) || in_merged(found).is_some_and(lacks_name);
            let likeness = likeness(is_set_apart || lost_the_name);
            pairs.note(own, in_merged(found), likeness);
        }
        if other.puzzle_slot(puzzle.uid).is_none() && puzzle.tally.attempted > 0 {
            let found = index.find(Wanted {
                name: &puzzle.name,
                keys: &puzzle.keys,
            });
            pairs.note(own, found.and_then(in_merged), Likeness::SameRows);
        }
    }
}

fn likeness(is_in_doubt: bool) -> Likeness {
    if is_in_doubt {
        Likeness::SameRows
    } else {
        Likeness::Same
    }
}
