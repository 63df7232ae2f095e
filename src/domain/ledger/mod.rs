//! The history of changes, and the state that it adds up to.

mod dependence;
mod purge;
mod replay;
mod undo;

use foldhash::HashSet;
use jiff::Timestamp;
pub use replay::Replay;
use replay::apply_step;
pub use undo::Direction;

use super::{Actor, AttemptRef, Change, ChangeId, Draft, Op, Result, State};

#[derive(Debug, Default)]
pub struct Ledger {
    /// Sorted by id.
    history: Vec<Change>,
    undone: HashSet<ChangeId>,
    state: State,
    orphans: Vec<Orphaned>,
}

/// An attempt or award whose player or puzzle is not in the history, as after a line was lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Orphaned {
    pub change: ChangeId,
    pub op: Op,
}

impl Ledger {
    /// The changes may come in any order, each id once.
    pub fn replay(mut history: Vec<Change>) -> Self {
        history.sort_unstable_by_key(|change| change.id);
        let mut ledger = Self {
            history,
            ..Self::default()
        };
        ledger.purge_and_rebuild();
        ledger
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn history(&self) -> &[Change] {
        &self.history
    }

    pub fn into_history(self) -> Vec<Change> {
        self.history
    }

    pub fn orphans(&self) -> &[Orphaned] {
        &self.orphans
    }

    pub fn is_undone(&self, change: ChangeId) -> bool {
        self.undone.contains(&change)
    }

    /// Makes one change of what `build` drafts, or refuses and changes nothing.
    pub fn draft_and_commit<T>(
        &mut self,
        actor: &Actor,
        now: Timestamp,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        let mut draft = Draft::new(&self.state);
        let made = build(&mut draft)?;
        self.commit(actor, now, draft.into_ops()).map(|_| made)
    }

    /// Makes one change of the steps, or refuses and changes nothing. No steps make no change.
    pub fn commit(
        &mut self,
        actor: &Actor,
        now: Timestamp,
        ops: Vec<Op>,
    ) -> Result<Option<ChangeId>> {
        if ops.is_empty() {
            return Ok(None);
        }
        let by = actor.authorize(&self.state, &ops)?;
        let change = Change {
            id: self.next_id(now),
            by,
            ops: ops.into(),
        };
        for (applied, op) in change.ops.iter().enumerate() {
            if let Err(refusal) = self.state.check(op) {
                if applied > 0 {
                    self.rebuild();
                }
                return Err(refusal);
            }
            apply_step(&mut self.state, &mut self.orphans, change.id, op);
        }
        self.state.settle();
        let (id, erases_player) = (
            change.id,
            change
                .ops
                .iter()
                .any(|op| matches!(op, Op::ErasePlayer { .. })),
        );
        self.history.push(change);
        if erases_player {
            self.purge_and_rebuild();
        }
        Ok(Some(id))
    }

    /// Takes replaced passwords out of the history. It is a pass over all of it, so it waits for
    /// the writing of the file, which is one too.
    pub fn drop_old_passwords(&mut self) {
        purge::old_passwords(&mut self.history, &self.state);
    }

    /// Takes in a change that another process made. Its id must be the greatest so far.
    pub fn follow(&mut self, change: Change) {
        let mut needs_replay = change.erases();
        for op in &change.ops {
            match *op {
                Op::Undo { change: target } => needs_replay |= !self.undo_in_place(target),
                Op::Redo { .. } => needs_replay = true,
                _ => apply_step(&mut self.state, &mut self.orphans, change.id, op),
            }
        }
        self.state.settle();
        self.history.push(change);
        if needs_replay {
            self.purge_and_rebuild();
        }
    }

    /// Takes back the newest change as if it had never been made.
    pub fn forget_last(&mut self) {
        self.history.pop();
        self.rebuild();
    }

    fn next_id(&self, now: Timestamp) -> ChangeId {
        ChangeId::after(
            self.history.last().map(|change| change.id),
            now,
            rand::random(),
        )
    }

    fn position(&self, id: ChangeId) -> Option<usize> {
        self.history
            .binary_search_by_key(&id, |change| change.id)
            .ok()
    }

    /// The commonest undo, that of one logged attempt, costs the same at any size.
    fn undo_in_place(&mut self, target: ChangeId) -> bool {
        let ops = self
            .position(target)
            .map(|position| &*self.history[position].ops);
        let Some([Op::Attempt(attempt)]) = ops else {
            return false;
        };
        attempt.key.is_none()
            && self.state.withdraw(AttemptRef::new(target, attempt.id))
            && self.undone.insert(target)
    }

    fn purge_and_rebuild(&mut self) {
        purge::erased_players(&mut self.history);
        self.rebuild();
        self.drop_old_passwords();
    }

    fn rebuild(&mut self) {
        // The old state goes first, so that there are never two in memory.
        let history = std::mem::take(self).into_history();
        *self = Replay::whole(history);
    }
}
