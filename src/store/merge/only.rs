//! Takes one player's attempts from a copy that is not trusted. They become a new change of ours,
//! so nothing in that file can set an author, a role, a password, an award, a tier or a setting.

use foldhash::HashMap;

use crate::domain::{
    AttemptRef, AttemptSlot, ChangeId, Draft, Error, Ledger, NewAttempt, Op, PlayerId, PlayerSlot,
    PuzzleDetails, PuzzleSlot, PuzzleUid, Result, State,
};

/// Returns the clashes that it settled.
pub fn take(
    ledger: &Ledger,
    theirs: &Ledger,
    name: &str,
    draft: &mut Draft,
) -> Result<Vec<String>> {
    let (there, here) = (theirs.state(), draft.state());
    let ours = here.player_named(&name.parse()?);
    let their_player = match ours.and_then(|slot| there.player_slot(here[slot].id)) {
        Some(renamed_since) => renamed_since,
        None => there.find_player(name)?,
    };
    let (their_ids, name) = (there.ids_of(their_player), there[their_player].name.clone());
    if their_ids.iter().any(|&id| here.is_erased(id)) {
        return Err(Error::new(
            format!("{name} was removed from this log."),
            "A removal is final.",
        ));
    }
    let player = match (ours, their_ids.iter().find_map(|&id| here.player_slot(id))) {
        (Some(slot), _) => here[slot].id,
        // Else a file could reach any player of ours by giving them a new name.
        (None, Some(slot)) => {
            return Err(Error::new(
                format!("{name} in that file is {} in this log.", here[slot].name),
                "If that is whom you mean, give the name that they have here.",
            ));
        }
        // Under the same id, so that a removal here holds against that file too.
        (None, None) => {
            let player = there[their_player].id;
            draft.add_player_under(player, name);
            player
        }
    };
    let mut taker = Taker {
        there,
        here,
        draft,
        player,
        ours,
        stepped: last_undo_or_redo(theirs),
        puzzles: HashMap::default(),
        settled: Vec::new(),
    };
    // A join in that file does not hand over what another of our players did.
    let is_theirs = |id| {
        there.player_slot(id) == Some(their_player)
            && here.player_slot(id).is_none_or(|it| Some(it) == ours)
    };
    for change in theirs
        .history()
        .iter()
        .filter(|change| !ledger.is_undone(change.id))
    {
        for op in &change.ops {
            match op {
                Op::Attempt(recorded) if is_theirs(recorded.player) => {
                    taker.take(AttemptRef::new(change.id, recorded.id), recorded);
                }
                _ => {}
            }
        }
    }
    Ok(taker.settled)
}

/// Undoing a correction is a correction too, of which the state keeps no trace.
fn last_undo_or_redo(ledger: &Ledger) -> HashMap<AttemptRef, ChangeId> {
    let (history, mut stepped) = (ledger.history(), HashMap::default());
    for step in history {
        if let [Op::Undo { change } | Op::Redo { change }] = step.ops[..]
            && let Ok(target) = history.binary_search_by_key(&change, |it| it.id)
        {
            stepped.extend(history[target].ops.iter().filter_map(|op| match op {
                Op::Attempt(new) => Some((AttemptRef::new(change, new.id), step.id)),
                Op::EditAttempt { attempt, .. } => Some((*attempt, step.id)),
                _ => None,
            }));
        }
    }
    stepped
}

struct Taker<'a, 'state> {
    there: &'a State,
    here: &'state State,
    draft: &'a mut Draft<'state>,
    player: PlayerId,
    ours: Option<PlayerSlot>,
    stepped: HashMap<AttemptRef, ChangeId>,
    puzzles: HashMap<PuzzleSlot, PuzzleUid>,
    settled: Vec<String>,
}

impl Taker<'_, '_> {
    fn take(&mut self, reference: AttemptRef, recorded: &NewAttempt) {
        let (there, here) = (self.there, self.here);
        let their_slot = there.attempt_slot(reference);
        if their_slot.is_some_and(|slot| there[slot].reference != reference) {
            return;
        }
        let current = their_slot.filter(|&slot| !there[slot].removed);
        let Some(our_slot) = self.known(reference, recorded) else {
            return current
                .into_iter()
                .for_each(|attempt| self.add(attempt, recorded));
        };
        // Of two corrections the later stands, and what was removed here stays removed.
        let our_revision = here.last_revision(our_slot);
        let their_revision = their_slot.and_then(|slot| there.last_revision(slot));
        let their_revision = their_revision.max(self.stepped.get(&reference).copied());
        match current {
            _ if here[our_slot].removed => {}
            // An import that they undid may be one that was also made here.
            None if their_slot.is_none() && recorded.key.is_some() => {}
            None if our_revision.is_none() || their_revision > our_revision => {
                self.draft.push(Op::RemoveAttempt {
                    attempt: here[our_slot].reference,
                });
            }
            Some(attempt) if their_revision > our_revision => {
                if let Some(puzzle) = self.our_puzzle(there[attempt].puzzle) {
                    self.draft
                        .edit_attempt(our_slot, puzzle, there.attempt_details(attempt));
                }
            }
            _ => {}
        }
    }

    /// The attempt as this log has it: the original, or a copy from an earlier merge.
    fn known(&self, reference: AttemptRef, recorded: &NewAttempt) -> Option<AttemptSlot> {
        let (here, ours) = (self.here, self.ours?);
        here.original_or_copy(ours, reference).or_else(|| {
            let key = recorded.key?;
            if recorded.copy {
                return here.original_or_copy(ours, AttemptRef::from_key(key));
            }
            let theirs = self.there.present_or_removed(recorded.puzzle);
            // That file may since have joined the puzzle into another, and this log not.
            let former_names = theirs
                .iter()
                .flat_map(|&puzzle| self.there[puzzle].former_names());
            let mut puzzles = (here.present_or_removed(recorded.puzzle).into_iter())
                .chain(theirs.and_then(|puzzle| self.counterpart(puzzle)))
                .chain(former_names.filter_map(|name| here.puzzle_named(name)));
            puzzles.find_map(|puzzle| here.imported_attempt(ours, puzzle, key))
        })
    }

    fn add(&mut self, theirs: AttemptSlot, recorded: &NewAttempt) {
        let attempt = &self.there[theirs];
        let Some(puzzle) = self.our_puzzle(attempt.puzzle) else {
            return;
        };
        // An import key tells rows apart only at the puzzle for which it was made.
        let holds = recorded.copy || self.there[attempt.puzzle].uid == recorded.puzzle;
        let (key, copy) = match recorded.key.filter(|_| holds) {
            Some(key) => (key, recorded.copy),
            None => (attempt.reference.key(), true),
        };
        let new = self
            .draft
            .new_attempt(self.player, puzzle, self.there.attempt_details(theirs));
        self.draft.push(Op::Attempt(NewAttempt {
            key: Some(key),
            copy,
            ..new
        }));
    }

    fn counterpart(&self, theirs: PuzzleSlot) -> Option<PuzzleSlot> {
        let puzzle = &self.there[theirs];
        self.here
            .present_or_removed(puzzle.uid)
            .or(self.here.puzzle_named(&puzzle.name))
    }

    /// Adds the puzzle if it is new. One that was removed here takes no more attempts.
    fn our_puzzle(&mut self, theirs: PuzzleSlot) -> Option<PuzzleUid> {
        if let Some(ours) = self.counterpart(theirs) {
            return self.here[ours].is_present().then_some(self.here[ours].uid);
        }
        Some(*self.puzzles.entry(theirs).or_insert_with(|| {
            let mut details = PuzzleDetails::clone(&self.there[theirs]);
            if let Some(tier) = details.tier.take() {
                let name = &details.name;
                self.settled.push(format!(
                    "The new puzzle {name} is unrated; that file says {tier}."
                ));
            }
            let id = Some(details.id).filter(|&id| self.draft.is_free(id));
            if id.is_none() {
                self.settled.push(format!(
                    "The puzzle {} has a new id, since {} is taken.",
                    details.name, details.id
                ));
            }
            self.draft.add_puzzle(details, id)
        }))
    }
}
