//! Says how far players have got with puzzles.

use crate::domain::{
    Outcome, PuzzleId,
    state::{PlayerSlot, PuzzleProgress, PuzzleSlot, State, Status, pair::Pair},
};

impl State {
    /// The progress of every player at every puzzle that they have attempted, in the order in
    /// which player and puzzle met.
    pub fn all_progress(&self) -> impl Iterator<Item = PuzzleProgress> + Clone {
        self.pairs.rows().iter().filter_map(Pair::progress)
    }

    /// One player's progress at each puzzle that they have attempted, in no particular order.
    pub fn progress_of(&self, player: PlayerSlot) -> impl Iterator<Item = PuzzleProgress> + Clone {
        let pairs = self[player].pairs.values();
        pairs.filter_map(|&pair| self.pairs[pair].progress())
    }

    /// The progress of each player who has attempted one puzzle, in the order in which they met it.
    pub fn progress_at(&self, puzzle: PuzzleSlot) -> impl Iterator<Item = PuzzleProgress> + Clone {
        let pairs = self[puzzle].pairs.iter();
        pairs.filter_map(|&pair| self.pairs[pair].progress())
    }

    /// One player's progress at one puzzle, or `None` if they have not attempted it.
    pub fn progress(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<PuzzleProgress> {
        let pair = *self[player].pairs.get(&puzzle)?;
        self.pairs[pair].progress()
    }

    /// Whether a player has attempted or solved a puzzle.
    pub fn status(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Status {
        match self.progress(player, puzzle) {
            Some(progress) => self.status_of(progress),
            None => Status::NotAttempted,
        }
    }

    /// The status that a player's progress amounts to.
    pub fn status_of(&self, progress: PuzzleProgress) -> Status {
        match progress.first_solve {
            Some(solve) => Status::Solved(self[solve].time),
            None => Status::Abandoned,
        }
    }

    /// The best outcome of a player's attempts at a puzzle, or `None` if there are none.
    pub fn best_outcome(&self, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<Outcome> {
        self.progress(player, puzzle)
            .map(PuzzleProgress::best_outcome)
    }

    /// The ids of the puzzles that a player has solved, in order of first solve.
    pub fn solve_log(&self, player: PlayerSlot) -> Vec<PuzzleId> {
        let first_solves = self
            .progress_of(player)
            .filter_map(|progress| progress.first_solve);
        let mut log = Vec::new();
        for solve in self.in_play_order(first_solves) {
            let puzzle = self[solve].puzzle;
            log.push(self[puzzle].id);
        }
        log
    }
}
