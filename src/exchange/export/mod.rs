//! The log, or one player's part of it, for other programs. Passwords never leave it.

mod grid;
mod json;
mod sheet;
mod writer;

pub use grid::write_grid;
use writer::SheetWriter;

use crate::domain::{Attempt, AttemptSlot, Player, PlayerSlot, PuzzleSlot, State};

#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub state: &'a State,
    /// Only this player, their attempts and the puzzles that those need.
    pub only: Option<PlayerSlot>,
}

impl<'a> Export<'a> {
    fn covers(self, player: PlayerSlot) -> bool {
        self.only.is_none_or(|only| only == player)
    }

    fn players(self) -> impl Iterator<Item = (PlayerSlot, &'a Player)> + Clone {
        self.state
            .players()
            .filter(move |(slot, _)| self.covers(*slot))
    }

    fn attempts(self) -> impl Iterator<Item = (AttemptSlot, &'a Attempt)> + Clone {
        self.state
            .attempts()
            .filter(move |(_, it)| self.covers(it.player))
    }

    /// By id, each with whether one of the attempts is at it.
    fn puzzles(self) -> Vec<(PuzzleSlot, bool)> {
        let mut attempted = vec![false; self.state.puzzle_bound()];
        self.attempts()
            .for_each(|(_, attempt)| attempted[attempt.puzzle.index()] = true);
        let puzzles = self
            .state
            .puzzles_by_id()
            .into_iter()
            .map(|it| (it, attempted[it.index()]));
        puzzles
            .filter(|(_, attempted)| *attempted || self.only.is_none())
            .collect()
    }
}
