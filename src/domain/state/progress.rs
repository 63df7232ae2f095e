//! Where one player stands on one puzzle.

use super::{AttemptSlot, Pair, PlayerSlot, PuzzleSlot, State};
use crate::domain::{Elapsed, Outcome, PuzzleId};

/// There is one for each player and puzzle with an attempt. "First" is in order of play.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleProgress {
    pub player: PlayerSlot,
    pub puzzle: PuzzleSlot,
    pub first_attempt: AttemptSlot,
    pub first_solve: Option<AttemptSlot>,
    /// The first solve without help, which may be the first solve itself.
    pub first_unaided: Option<AttemptSlot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    NotAttempted,
    Abandoned,
    /// With the time of the first solve.
    Solved(Option<Elapsed>),
}

impl Status {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved(_))
    }

    pub fn time(self) -> Option<Elapsed> {
        if let Self::Solved(time) = self {
            time
        } else {
            None
        }
    }

    /// The word in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::NotAttempted => "not_attempted",
            Self::Abandoned => "abandoned",
            Self::Solved(_) => "solved",
        }
    }
}

impl PuzzleProgress {
    /// `Helped` only while there is no unaided solve.
    pub fn best_outcome(self) -> Outcome {
        match (self.first_unaided, self.first_solve) {
            (Some(_), _) => Outcome::Solved,
            (None, Some(_)) => Outcome::Helped,
            (None, None) => Outcome::Abandoned,
        }
    }
}

impl State {
    /// In the order in which player and puzzle met.
    pub fn standings(&self) -> impl Iterator<Item = PuzzleProgress> + Clone {
        self.pairs
            .rows()
            .iter()
            .filter_map(|pair| self.standing_of(pair))
    }

    /// In no particular order.
    pub fn standings_of(&self, player: PlayerSlot) -> impl Iterator<Item = PuzzleProgress> + Clone {
        // The pairs lie all over memory, and a loop this short waits for many of them at once.
        let pairs: Vec<_> = self[player]
            .pairs
            .values()
            .map(|&slot| self[slot])
            .collect();
        pairs.into_iter().filter_map(|pair| self.standing_of(&pair))
    }

    pub fn standings_at(&self, puzzle: PuzzleSlot) -> impl Iterator<Item = PuzzleProgress> + Clone {
        self.pairs_at(puzzle)
            .filter_map(|slot| self.standing_of(&self[slot]))
    }

    pub fn standing(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<PuzzleProgress> {
        self.standing_of(self.pair(player, puzzle)?)
    }

    pub fn status(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Status {
        self.standing(player, puzzle)
            .map_or(Status::NotAttempted, |it| self.status_of(it))
    }

    pub fn best_outcome(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<Outcome> {
        self.standing(player, puzzle)
            .map(PuzzleProgress::best_outcome)
    }

    pub fn status_of(&self, standing: PuzzleProgress) -> Status {
        standing
            .first_solve
            .map_or(Status::Abandoned, |solve| Status::Solved(self[solve].time))
    }

    /// One player's attempts at one puzzle, in order of play.
    pub fn attempts_between(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Vec<AttemptSlot> {
        let chain = self
            .pair(player, puzzle)
            .into_iter()
            .flat_map(|pair| self.chain_of(pair));
        self.in_play_order(chain.collect())
    }

    /// Everybody's attempts at one puzzle, in order of play.
    pub fn attempts_at(&self, puzzle: PuzzleSlot) -> Vec<AttemptSlot> {
        self.in_play_order(self.every_attempt_at(puzzle))
    }

    /// The ids of the puzzles that the player has solved, in order of first solve.
    pub fn solve_log(&self, player: PlayerSlot) -> Vec<PuzzleId> {
        let solves = self
            .standings_of(player)
            .filter_map(|it| it.first_solve)
            .collect();
        self.in_play_order(solves)
            .into_iter()
            .map(|slot| self[self[slot].puzzle].id)
            .collect()
    }

    pub(super) fn in_play_order(&self, mut slots: Vec<AttemptSlot>) -> Vec<AttemptSlot> {
        slots.retain(|&slot| !self[slot].removed);
        slots.sort_unstable();
        self.sort_by_play(&mut slots);
        slots
    }
}
