//! Undo and redo. Each is one more change, and the stacks are read off the history.

use jiff::Timestamp;

use super::{Ledger, dependence::first_dependent};
use crate::domain::{Actor, Change, Error, Name, Op, Ops, PlayerId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

impl Direction {
    pub fn verb(self) -> &'static str {
        ["undo", "redo"][self as usize]
    }

    pub fn past(self) -> &'static str {
        ["Undid", "Redid"][self as usize]
    }
}

impl Ledger {
    /// Undoes or redoes the top of the actor's stack, and says what that change did.
    pub fn step(&mut self, actor: &Actor, now: Timestamp, direction: Direction) -> Result<String> {
        let verb = direction.verb();
        let position = self.top(actor, direction).ok_or_else(|| {
            let whose = actor
                .slot(&self.state)
                .map(|slot| format!(" for {}", self.state[slot].name));
            let cause = format!("There is nothing to {verb}{}.", whose.unwrap_or_default());
            Error::new(
                cause,
                "Each player has a stack of their own: act as the one who made the change.",
            )
        })?;
        let target = &self.history[position];
        let in_force = self.state.describe(&target.ops);
        let cannot = |why: &str, next_step| {
            Error::new(format!("Cannot {verb} \"{in_force}\": {why}"), next_step)
        };
        const BY_HAND: &str = "Edit or remove what is wrong instead.";

        if matches!(
            target.ops.first(),
            Some(Op::SetPassword { .. } | Op::ErasePlayer { .. })
        ) {
            return Err(cannot(
                "a new password and the removal of a player are final.",
                BY_HAND,
            ));
        }
        actor.authorize(&self.state, &target.ops)?;
        let later = self.history[position + 1..]
            .iter()
            .filter(|change| !self.is_undone(change.id));
        if let Some(dependent) = first_dependent(target, later) {
            let why = format!(
                "a later change builds on it ({}).",
                self.state.describe(&dependent.ops)
            );
            return Err(cannot(
                &why,
                "Have that one undone first, or edit what is wrong instead.",
            ));
        }
        if let (Direction::Redo, Some(op)) = (direction, target.ops.first()) {
            self.state
                .check(op)
                .map_err(|refusal| cannot(refusal.cause(), "Make the change anew."))?;
        }

        let (had_coach, clashes) = (self.state.has_coach(), self.state.clashes().len());
        let op = match direction {
            Direction::Undo => Op::Undo { change: target.id },
            Direction::Redo => Op::Redo { change: target.id },
        };
        self.follow(Change {
            id: self.next_id(now),
            by: target.by,
            ops: Ops::One(op),
        });
        let why = if had_coach && !self.state.has_coach() {
            "the log would lose its last coach."
        } else if self.state.clashes().len() > clashes {
            "it would clash with a name or id that is in use."
        } else if direction == Direction::Undo {
            return Ok(in_force);
        } else {
            return Ok(self
                .history
                .get(position)
                .map_or(in_force, |change| self.state.describe(&change.ops)));
        };
        self.forget_last();
        Err(cannot(why, BY_HAND))
    }

    pub fn can_step(&self, actor: &Actor, direction: Direction) -> bool {
        self.top(actor, direction).is_some()
    }

    /// A player who is gone because the change that added them was undone, and who may redo it.
    pub fn undone_player(&self, name: &Name) -> Option<PlayerId> {
        let undone = self
            .history
            .iter()
            .rev()
            .filter(|change| self.is_undone(change.id));
        undone
            .flat_map(|change| &change.ops)
            .find_map(|op| match op {
                Op::AddPlayer(new) if new.name.folded() == name.folded() => Some(new.player),
                _ => None,
            })
    }

    /// The position of the change that is next in turn.
    fn top(&self, actor: &Actor, direction: Direction) -> Option<usize> {
        // Joined players have several ids, and one stack.
        let canonical = |by: Option<PlayerId>| {
            by.map(|id| {
                self.state
                    .player_slot(id)
                    .map_or(id, |it| self.state[it].id)
            })
        };
        let authors = actor.authors(&self.state);
        let mut own = self
            .history
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, change)| authors.contains(&canonical(change.by)));
        let is_step = |change: &Change| matches!(*change.ops, [Op::Undo { .. } | Op::Redo { .. }]);
        match direction {
            Direction::Undo => own
                .find(|(_, change)| !is_step(change) && !self.is_undone(change.id))
                .map(|(position, _)| position),
            // A new change by the author empties their redo stack.
            Direction::Redo => {
                own.take_while(|(_, change)| is_step(change))
                    .find_map(|(_, step)| match step.ops[..] {
                        [Op::Undo { change }] if self.is_undone(change) => self.position(change),
                        _ => None,
                    })
            }
        }
    }
}
