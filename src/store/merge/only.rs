//! Takes one player's attempts from a copy that is not trusted. They become a new change of ours,
//! so nothing in that file can set an author, a role, a password, an award, a tier or a setting.

use foldhash::HashMap;

use crate::domain::{
    Attempt, AttemptRef, AttemptSlot, Draft, ImportKey, Ledger, NewAttempt, Op, PlayerId,
    PlayerSlot, Points, PuzzleDetails, PuzzleSlot, PuzzleUid, Refusal, Result, State,
};

/// Returns the clashes that it settled.
pub fn take(theirs: &Ledger, name: &str, draft: &mut Draft) -> Result<Vec<String>> {
    let (there, here) = (theirs.state(), draft.state());
    let ours = here.player_named(&name.parse()?);
    let their_player = match ours.and_then(|slot| there.player_slot(here[slot].id)) {
        Some(renamed_since) => renamed_since,
        None => there.find_player(name)?,
    };
    if here.is_erased(there[their_player].id) {
        return Err(Refusal::new(
            format!("{} was removed from this log.", there[their_player].name),
            "A removal is final.",
        ));
    }
    let ours = ours.or(here.player_slot(there[their_player].id));
    let player = match ours {
        Some(slot) => here[slot].id,
        None => draft.add_player(there[their_player].name.clone(), Points::default(), Vec::new()),
    };
    let mut taker = Taker {
        there,
        here,
        draft,
        player,
        ours,
        puzzles: HashMap::default(),
        settled: Vec::new(),
    };
    for change in theirs.history() {
        for op in &change.ops {
            match op {
                Op::Attempt(recorded)
                    if there.player_slot(recorded.player) == Some(their_player) =>
                {
                    taker.take(AttemptRef::new(change.id, recorded.id), recorded);
                }
                _ => {}
            }
        }
    }
    Ok(taker.settled)
}

struct Taker<'a, 'state> {
    there: &'a State,
    here: &'state State,
    draft: &'a mut Draft<'state>,
    player: PlayerId,
    ours: Option<PlayerSlot>,
    puzzles: HashMap<PuzzleSlot, PuzzleUid>,
    settled: Vec<String>,
}

impl Taker<'_, '_> {
    fn take(&mut self, reference: AttemptRef, recorded: &NewAttempt) {
        let (there, here) = (self.there, self.here);
        let key = recorded.key.unwrap_or(reference.key());
        let their_slot = there.attempt_slot(reference);
        if their_slot.is_some_and(|slot| there[slot].reference != reference) {
            return;
        }
        let current = their_slot.map(|slot| &there[slot]).filter(|attempt| !attempt.removed);
        let Some(our_slot) = self.known(reference, recorded, current, key) else {
            return current.into_iter().for_each(|attempt| self.add(attempt, key, recorded));
        };
        // Of two corrections the later stands, and what was removed here stays removed.
        let (our_revision, their_revision) =
            (here.last_revision(our_slot), their_slot.and_then(|it| there.last_revision(it)));
        match current {
            _ if here[our_slot].removed => {}
            // An import that they undid may be one that was also made here.
            None if their_slot.is_none() && recorded.key.is_some() => {}
            None if our_revision.is_none() || their_revision > our_revision => {
                self.draft.push(Op::RemoveAttempt { attempt: here[our_slot].reference });
            }
            Some(attempt) if their_revision > our_revision => {
                if let Some(puzzle) = self.our_puzzle(attempt.puzzle) {
                    self.draft.edit_attempt(our_slot, puzzle, attempt.effort());
                }
            }
            _ => {}
        }
    }

    /// The attempt as this log has it: the original, or a copy from an earlier merge.
    fn known(
        &self,
        reference: AttemptRef,
        recorded: &NewAttempt,
        current: Option<&Attempt>,
        key: ImportKey,
    ) -> Option<AttemptSlot> {
        let (here, ours) = (self.here, self.ours?);
        let original = here.attempt_slot(reference).filter(|&slot| here[slot].player == ours);
        let puzzles =
            [self.there.present_or_removed(recorded.puzzle), current.map(|attempt| attempt.puzzle)];
        let mut puzzles =
            puzzles.into_iter().flatten().filter_map(|puzzle| self.counterpart(puzzle));
        original.or_else(|| puzzles.find_map(|puzzle| here.imported_attempt(ours, puzzle, key)))
    }

    fn add(&mut self, attempt: &Attempt, key: ImportKey, recorded: &NewAttempt) {
        if let Some(puzzle) = self.our_puzzle(attempt.puzzle) {
            let new = self.draft.new_attempt(self.player, puzzle, attempt.effort());
            self.draft.push(Op::Attempt(NewAttempt {
                key: Some(key),
                copy: recorded.copy || recorded.key.is_none(),
                ..new
            }));
        }
    }

    fn counterpart(&self, theirs: PuzzleSlot) -> Option<PuzzleSlot> {
        let puzzle = &self.there[theirs];
        self.here.present_or_removed(puzzle.uid).or(self.here.puzzle_named(&puzzle.name))
    }

    /// Adds the puzzle if it is new. One that was removed here takes no more attempts.
    fn our_puzzle(&mut self, theirs: PuzzleSlot) -> Option<PuzzleUid> {
        if let Some(ours) = self.counterpart(theirs) {
            return self.here[ours].is_present().then_some(self.here[ours].uid);
        }
        Some(*self.puzzles.entry(theirs).or_insert_with(|| {
            let details = PuzzleDetails::clone(&self.there[theirs]);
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
