//! Adds a history up to a state, and can begin while the rest of it is still being read.

use super::{Ledger, Orphaned, purge};
use crate::domain::{Change, ChangeId, Op, State};

/// An undo mostly follows close on its change, so the newest steps wait for one.
const HELD_BACK: usize = 256;

/// A replay of a history that is still growing at its end.
#[derive(Default)]
pub struct Replay {
    /// Without its history.
    ledger: Ledger,
    seen: Place,
    applied: Place,
    /// The steps that are seen and not applied.
    waiting: usize,
    /// An undo or a redo came after its change was applied.
    spoiled: bool,
}

/// Between two steps of a history.
#[derive(Clone, Copy, Default)]
struct Place {
    change: usize,
    steps: usize,
}

impl Replay {
    /// Each call must give the history of the one before, with whatever has been added to it.
    pub fn advance(&mut self, history: &[Change]) {
        self.see(history);
        self.apply(history, self.waiting.saturating_sub(HELD_BACK));
    }

    /// Gives what [`Ledger::replay`] does, and sooner if the head start still holds.
    pub fn finish(mut self, mut history: Vec<Change>) -> Ledger {
        self.see(&history);
        let is_sorted = history.is_sorted_by(|a, b| a.id < b.id);
        if self.spoiled || !is_sorted || purge::erased_players(&mut history) {
            drop(self);
            return Ledger::replay(history);
        }
        let mut ledger = self.apply_the_rest(history);
        ledger.drop_old_passwords();
        ledger
    }

    pub(super) fn whole(history: Vec<Change>) -> Ledger {
        let mut replay = Self::default();
        replay.see(&history);
        replay.apply_the_rest(history)
    }

    fn apply_the_rest(mut self, history: Vec<Change>) -> Ledger {
        self.apply(&history, self.waiting);
        self.ledger.state.settle();
        Ledger {
            history,
            ..self.ledger
        }
    }

    fn see(&mut self, history: &[Change]) {
        let last_applied = (self.applied.steps > 0).then(|| history[self.applied.change].id);
        for (place, _, op) in steps_after(self.seen, history) {
            (self.seen, self.waiting) = (place, self.waiting + 1);
            let (Op::Undo { change } | Op::Redo { change }) = *op else {
                continue;
            };
            self.spoiled |= Some(change) <= last_applied;
            match op {
                Op::Undo { .. } => self.ledger.undone.insert(change),
                _ => self.ledger.undone.remove(&change),
            };
        }
    }

    fn apply(&mut self, history: &[Change], count: usize) {
        let Ledger {
            state,
            undone,
            orphans,
            ..
        } = &mut self.ledger;
        let (mut steps, mut batch) = (steps_after(self.applied, history).take(count), Vec::new());
        while !self.spoiled {
            batch.extend(steps.by_ref().take(HELD_BACK));
            let Some(&(place, ..)) = batch.last() else {
                break;
            };
            self.applied = place;
            self.waiting -= batch.len();
            for (_, change, op) in batch.drain(..) {
                if undone.contains(&change) {
                    state.apply_undone(change, op);
                } else {
                    apply_step(state, orphans, change, op);
                }
            }
        }
    }
}

pub(super) fn apply_step(
    state: &mut State,
    orphans: &mut Vec<Orphaned>,
    change: ChangeId,
    op: &Op,
) {
    if state.apply(change, op).is_err() {
        orphans.push(Orphaned {
            change,
            op: op.clone(),
        });
    }
}

/// Each with the place just after it.
fn steps_after(start: Place, history: &[Change]) -> impl Iterator<Item = (Place, ChangeId, &Op)> {
    history
        .iter()
        .enumerate()
        .skip(start.change)
        .flat_map(move |(index, change)| {
            let done = if index == start.change {
                start.steps
            } else {
                0
            };
            let steps = change.ops.iter().enumerate().skip(done);
            steps.map(move |(step, op)| {
                (
                    Place {
                        change: index,
                        steps: step + 1,
                    },
                    change.id,
                    op,
                )
            })
        })
}
