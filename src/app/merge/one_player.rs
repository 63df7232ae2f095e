//! Takes one player's attempts from a copy that is not trusted. They become a new change of ours,
//! so nothing in that file can set an author, a role, a password, an award, a tier or a setting.

use foldhash::HashMap;

use crate::domain::{
    AttemptRef, AttemptSlot, ChangeId, Draft, Error, ImportKey, Ledger, NewAttempt, Op, PlayerId,
    PlayerSlot, PuzzleDetails, PuzzleSlot, PuzzleUid, Result, State,
};

/// Drafts the attempts, corrections and removals of the named player that our log lacks. Returns
/// the clashes that it settled.
pub fn take(ours: &Ledger, theirs: &Ledger, name: &str, draft: &mut Draft) -> Result<Vec<String>> {
    let player = match_player(theirs.state(), name, draft)?;
    let mut taker = Taker {
        theirs: theirs.state(),
        ours: draft.state(),
        draft,
        player,
        last_steps: last_undo_or_redo(theirs),
        added_puzzles: HashMap::default(),
        settled: Vec::new(),
    };
    for change in theirs.history() {
        if ours.is_undone(change.id) {
            continue;
        }
        for op in &change.ops {
            if let Op::Attempt(recorded) = op
                && taker.is_by_the_player(recorded)
            {
                taker.take(AttemptRef::new(change.id, recorded.id), recorded);
            }
        }
    }
    Ok(taker.settled)
}

/// The player, as each of the two logs knows them.
#[derive(Clone, Copy)]
struct MatchedPlayer {
    /// Their id in our log.
    id: PlayerId,
    /// `None` if this merge adds them.
    our_slot: Option<PlayerSlot>,
    their_slot: PlayerSlot,
}

/// Finds the named player in both logs, and drafts their arrival if they are new to ours.
fn match_player(theirs: &State, name: &str, draft: &mut Draft) -> Result<MatchedPlayer> {
    let ours = draft.state();
    let our_slot = ours.player_named(&name.parse()?);
    // The id comes first, because either log may have renamed the player.
    let their_slot = match our_slot.and_then(|slot| theirs.player_slot(ours[slot].id)) {
        Some(slot) => slot,
        None => theirs.find_player(name)?,
    };
    let their_ids = theirs.ids_of(their_slot);
    let their_name = &theirs[their_slot].name;
    if their_ids.iter().any(|&id| ours.is_erased(id)) {
        return Err(Error::conflict(
            format!("{their_name} was removed from this log."),
            "A removal is final.",
        ));
    }
    if let Some(slot) = our_slot {
        return Ok(MatchedPlayer {
            id: ours[slot].id,
            our_slot,
            their_slot,
        });
    }
    // Without this check, a file could reach any player of ours by giving them a new name.
    if let Some(slot) = their_ids.iter().find_map(|&id| ours.player_slot(id)) {
        return Err(Error::conflict(
            format!(
                "{their_name} in that file is {} in this log.",
                ours[slot].name
            ),
            "If that is whom you mean, give the name that they have here.",
        ));
    }
    // They keep their id, so that a removal here holds against that file too.
    let id = theirs[their_slot].id;
    draft.add_player_under(id, their_name.clone());
    Ok(MatchedPlayer {
        id,
        our_slot,
        their_slot,
    })
}

/// For each attempt, the last undo or redo that touched it. Undoing a correction is a correction
/// too, but the state keeps no trace of it.
fn last_undo_or_redo(ledger: &Ledger) -> HashMap<AttemptRef, ChangeId> {
    let history = ledger.history();
    let mut last_steps = HashMap::default();
    for step in history {
        let [Op::Undo { change: target } | Op::Redo { change: target }] = step.ops[..] else {
            continue;
        };
        let Ok(position) = history.binary_search_by_key(&target, |change| change.id) else {
            continue;
        };
        for op in &history[position].ops {
            let attempt = match op {
                Op::Attempt(new) => AttemptRef::new(target, new.id),
                Op::EditAttempt { attempt, .. } => *attempt,
                _ => continue,
            };
            last_steps.insert(attempt, step.id);
        }
    }
    last_steps
}

/// Goes through the attempts of their log, and drafts what ours needs of each.
struct Taker<'a, 'state> {
    theirs: &'a State,
    ours: &'state State,
    draft: &'a mut Draft<'state>,
    player: MatchedPlayer,
    last_steps: HashMap<AttemptRef, ChangeId>,
    /// The puzzles that this merge adds, by their slot in their log.
    added_puzzles: HashMap<PuzzleSlot, PuzzleUid>,
    settled: Vec<String>,
}

impl Taker<'_, '_> {
    /// A join in their file must not hand over what another of our players did.
    fn is_by_the_player(&self, recorded: &NewAttempt) -> bool {
        let is_theirs = self.theirs.player_slot(recorded.player) == Some(self.player.their_slot);
        match self.ours.player_slot(recorded.player) {
            Some(slot) => is_theirs && Some(slot) == self.player.our_slot,
            None => is_theirs,
        }
    }

    fn take(&mut self, reference: AttemptRef, recorded: &NewAttempt) {
        let their_slot = self.theirs.attempt_slot(reference);
        if let Some(slot) = their_slot
            && self.theirs[slot].reference != reference
        {
            // Their log counts this row as a repeat of another one.
            return;
        }
        match (self.find_in_ours(reference, recorded), their_slot) {
            (Some(our_slot), _) => self.follow_correction(our_slot, reference, recorded),
            (None, Some(slot)) if !self.theirs[slot].removed => self.add(slot, recorded),
            (None, _) => {}
        }
    }

    /// Of two corrections the later one stands. What was removed here stays removed.
    fn follow_correction(
        &mut self,
        our_slot: AttemptSlot,
        reference: AttemptRef,
        recorded: &NewAttempt,
    ) {
        let their_slot = self.theirs.attempt_slot(reference);
        // An import that they undid may be one that was also made here.
        let is_undone_import = their_slot.is_none() && recorded.key.is_some();
        if self.ours[our_slot].removed || is_undone_import {
            return;
        }
        let our_revision = self.ours.last_revision(our_slot);
        let their_edit = their_slot.and_then(|slot| self.theirs.last_revision(slot));
        let their_step = self.last_steps.get(&reference).copied();
        let theirs_is_later = their_edit.max(their_step) > our_revision;

        match their_slot {
            Some(slot) if !self.theirs[slot].removed => {
                if theirs_is_later && let Some(puzzle) = self.our_puzzle(self.theirs[slot].puzzle) {
                    self.draft
                        .edit_attempt(our_slot, puzzle, self.theirs.attempt_details(slot));
                }
            }
            _ => {
                if theirs_is_later || our_revision.is_none() {
                    let attempt = self.ours[our_slot].reference;
                    self.draft.push(Op::RemoveAttempt { attempt });
                }
            }
        }
    }

    /// The attempt as our log has it: the original, a copy from an earlier merge, or the same
    /// imported row.
    fn find_in_ours(&self, reference: AttemptRef, recorded: &NewAttempt) -> Option<AttemptSlot> {
        let player = self.player.our_slot?;
        if let Some(slot) = self.ours.original_or_copy(player, reference) {
            return Some(slot);
        }
        let key = recorded.key?;
        if recorded.copy {
            return self
                .ours
                .original_or_copy(player, AttemptRef::from_key(key));
        }
        self.find_imported_row(player, recorded.puzzle, key)
    }

    fn find_imported_row(
        &self,
        player: PlayerSlot,
        puzzle: PuzzleUid,
        key: ImportKey,
    ) -> Option<AttemptSlot> {
        let mut candidates = vec![self.ours.present_or_removed(puzzle)];
        if let Some(their_puzzle) = self.theirs.present_or_removed(puzzle) {
            candidates.push(self.counterpart(their_puzzle));
            // Their log may since have joined the puzzle into another, and ours not.
            for name in self.theirs[their_puzzle].former_names() {
                candidates.push(self.ours.puzzle_named(name));
            }
        }
        let mut our_puzzles = candidates.into_iter().flatten();
        our_puzzles.find_map(|puzzle| self.ours.imported_attempt(player, puzzle, key))
    }

    fn add(&mut self, their_slot: AttemptSlot, recorded: &NewAttempt) {
        let attempt = &self.theirs[their_slot];
        let Some(puzzle) = self.our_puzzle(attempt.puzzle) else {
            return;
        };
        let details = self.theirs.attempt_details(their_slot);
        let mut new = self.draft.new_attempt(self.player.id, puzzle, details);
        // An import key tells rows apart only at the puzzle for which it was made.
        let is_at_first_puzzle = self.theirs[attempt.puzzle].uid == recorded.puzzle;
        if recorded.key.is_some() && (recorded.copy || is_at_first_puzzle) {
            new.key = recorded.key;
            new.copy = recorded.copy;
        } else {
            new.key = Some(attempt.reference.key());
            new.copy = true;
        }
        self.draft.push(Op::Attempt(new));
    }

    /// Our puzzle with the identity of theirs, or else with its name.
    fn counterpart(&self, their_slot: PuzzleSlot) -> Option<PuzzleSlot> {
        let puzzle = &self.theirs[their_slot];
        let same_identity = self.ours.present_or_removed(puzzle.uid);
        same_identity.or_else(|| self.ours.puzzle_named(&puzzle.name))
    }

    /// Our puzzle for theirs, which is added if it is new. One that was removed here takes no more
    /// attempts, and gives `None`.
    fn our_puzzle(&mut self, their_slot: PuzzleSlot) -> Option<PuzzleUid> {
        match self.counterpart(their_slot) {
            Some(slot) if self.ours[slot].is_present() => Some(self.ours[slot].uid),
            Some(_) => None,
            None => Some(self.add_puzzle_once(their_slot)),
        }
    }

    fn add_puzzle_once(&mut self, their_slot: PuzzleSlot) -> PuzzleUid {
        if let Some(&added) = self.added_puzzles.get(&their_slot) {
            return added;
        }
        let mut details = PuzzleDetails::clone(&self.theirs[their_slot]);
        let name = &details.name;
        if let Some(tier) = details.tier.take() {
            self.settled.push(format!(
                "The new puzzle {name} is unrated; that file says {tier}."
            ));
        }
        let their_id = details.id;
        let id = if self.draft.is_free(their_id) {
            Some(their_id)
        } else {
            self.settled.push(format!(
                "The puzzle {name} has a new id, since {their_id} is taken."
            ));
            None
        };
        let added = self.draft.add_puzzle(details, id);
        self.added_puzzles.insert(their_slot, added);
        added
    }
}
