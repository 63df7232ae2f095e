//! A file's players and puzzles, once they have been found in the log or added to the draft.

use crate::domain::{Attempt, PlayerId, PlayerSlot, PuzzleSlot, PuzzleUid, State};

/// A player of the file, as the log knows them or soon will.
#[derive(Clone, Copy)]
pub struct PlacedPlayer {
    /// What the ops of the draft call them.
    pub id: PlayerId,
    /// Where the log has them, or `None` if this import adds them.
    pub slot: Option<PlayerSlot>,
}

/// A puzzle of the file, as the log knows it or soon will.
#[derive(Clone, Copy)]
pub struct PlacedPuzzle {
    /// What the ops of the draft call it.
    pub uid: PuzzleUid,
    /// Where the log has it, or `None` if this import adds it.
    pub slot: Option<PuzzleSlot>,
}

impl PlacedPuzzle {
    /// Whether the log had the puzzle, and has removed it.
    pub fn is_removed(self, state: &State) -> bool {
        self.slot.is_some_and(|slot| !state[slot].is_present())
    }
}

/// A player and a puzzle that were both in the log before the import. Only such a pair can have
/// attempts already.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KnownPair {
    /// Where the log has the player.
    pub player: PlayerSlot,
    /// Where the log has the puzzle.
    pub puzzle: PuzzleSlot,
}

impl KnownPair {
    /// The pair that an attempt of the log belongs to.
    pub fn of_attempt(attempt: &Attempt) -> Self {
        Self {
            player: attempt.player,
            puzzle: attempt.puzzle,
        }
    }

    /// Returns the pair, or `None` if this import adds either of the two.
    pub fn of(player: PlacedPlayer, puzzle: PlacedPuzzle) -> Option<Self> {
        Some(Self {
            player: player.slot?,
            puzzle: puzzle.slot?,
        })
    }
}
