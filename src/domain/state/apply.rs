//! Applies a step to the state. A merged history holds steps that never met, so nothing is refused
//! here: clashes are settled and noted, and an edit of what is gone does nothing.

use super::{AttemptSlot, PlayerSlot, State};
use crate::domain::{AttemptRef, ChangeId, Op, PuzzleField};

/// The step records something for a player or puzzle that the history never added.
pub struct Orphan;

impl State {
    /// The totals are right again only after [`State::settle`].
    pub(in crate::domain) fn apply(&mut self, change: ChangeId, op: &Op) -> Result<(), Orphan> {
        match op {
            Op::Attempt(attempt) => self.add_attempt(change, attempt).ok_or(Orphan),
            Op::Award(award) => self.add_award(award).ok_or(Orphan),
            _ => {
                self.apply_if_there(change, op);
                Ok(())
            }
        }
    }

    /// What is left of a step whose change is undone.
    pub(in crate::domain) fn apply_undone(&mut self, change: ChangeId, op: &Op) {
        match op {
            _ if self.adds_again(op) => {}
            // Another copy may have recorded attempts that need them.
            Op::AddPlayer(new) => _ = self.file_player(new),
            Op::AddPuzzle(details) => _ = self.file_puzzle(details),
            Op::Attempt(attempt) => self.pass_over_attempt(change, attempt),
            Op::SetPassword { .. } | Op::ErasePlayer { .. } => _ = self.apply_if_there(change, op),
            _ => {}
        }
    }

    /// Undoes a logged attempt without a replay, where that gives the same state as one.
    pub(in crate::domain) fn withdraw(&mut self, attempt: AttemptRef) -> bool {
        let never_merged = self.clashes.is_empty() && self.displaced.is_empty();
        let slot = self.attempt_slot(attempt).filter(|_| never_merged);
        slot.map(|slot| self.remove_attempt(slot)).is_some()
    }

    fn apply_if_there(&mut self, change: ChangeId, op: &Op) -> Option<()> {
        match op {
            Op::AddPuzzle(details) if self.adds_again(op) => {
                let unrated = self
                    .puzzle_slot(details.uid)
                    .filter(|&it| self[it].tier.is_none())?;
                self.edit_puzzle(unrated, &PuzzleField::Tier(details.tier?));
            }
            _ if self.adds_again(op) => {}
            Op::AddPlayer(new) => {
                let slot = self.file_player(new);
                self.admit_player(slot);
            }
            Op::EditPlayer { player, to } => self.edit_player(self.player_slot(*player)?, to),
            Op::SetPassword { player, hash } => {
                self.players[*self.player_slots.get(player)?].password = Some(hash.clone());
            }
            // The ledger takes the player's records out of the history.
            Op::ErasePlayer { player } => _ = self.erased.insert(*player),
            Op::JoinPlayers { keep, duplicate } => {
                let keep = self.player_slot(*keep)?;
                // In another copy, the duplicate may have become a coach.
                let is_other = |&slot: &PlayerSlot| slot != keep && self[slot].password.is_none();
                self.join_players(keep, self.player_slot(*duplicate).filter(is_other)?);
            }
            Op::AddPuzzle(details) => {
                let slot = self.file_puzzle(details);
                self.admit_puzzle(slot);
            }
            Op::EditPuzzle { puzzle, to } => self.edit_puzzle(self.puzzle_slot(*puzzle)?, to),
            Op::RemovePuzzle { puzzle } => self.remove_puzzle(self.puzzle_slot(*puzzle)?),
            Op::JoinPuzzles { keep, duplicate } => {
                let keep = self.puzzle_slot(*keep)?;
                self.join_puzzles(
                    keep,
                    self.puzzle_slot(*duplicate).filter(|&slot| slot != keep)?,
                );
            }
            Op::EditAttempt { attempt, to } => {
                let slot = self.revise(*attempt, change)?;
                self.edit_attempt(slot, to);
            }
            Op::RemoveAttempt { attempt } => {
                let slot = self.revise(*attempt, change)?;
                self.remove_attempt(slot);
            }
            Op::Review {
                player,
                puzzle,
                wanted,
            } => {
                let (player, puzzle) = (self.player_slot(*player)?, self.puzzle_slot(*puzzle)?);
                let dropped = &mut self.players[player].dropped_from_review;
                if *wanted {
                    dropped.remove(&puzzle)
                } else {
                    dropped.insert(puzzle)
                };
            }
            Op::SetMultiplier {
                source,
                multiplier,
                from,
            } => {
                self.multipliers
                    .entry(source.clone())
                    .or_default()
                    .push((*from, *multiplier));
            }
            Op::Configure { to } => self.settings.set(*to),
            Op::AddSet { set, name } => self.add_set(*set, name),
            Op::EditSet { set, to } => self.edit_set(self.set_slot(*set)?, to),
            Op::RemoveSet { set } => self.remove_set(self.set_slot(*set)?),
            Op::Attempt(_) | Op::Award(_) | Op::Undo { .. } | Op::Redo { .. } => {}
        }
        Some(())
    }

    /// A merge of one player repeats the adding of them and their puzzles, under the same ids.
    fn adds_again(&self, op: &Op) -> bool {
        match op {
            Op::AddPlayer(new) => self.player_slot(new.player).is_some(),
            Op::AddPuzzle(details) => self.present_or_removed(details.uid).is_some(),
            _ => false,
        }
    }

    fn revise(&mut self, attempt: AttemptRef, change: ChangeId) -> Option<AttemptSlot> {
        let slot = self.attempt_slot(attempt)?;
        self.revised.insert(slot, change);
        Some(slot)
    }
}
