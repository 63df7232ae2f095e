//! How far all the players have come in one set.

use std::cmp::Reverse;

use crate::domain::{Day, PlayerSlot, PuzzleSlot, SetSlot, State, Status};

/// The players and the puzzles of a set, each with its totals. [`State::status`] gives the cells.
#[derive(Debug, Default)]
pub struct Grid {
    /// The players, by name. A coach is among them only after attempting one of the puzzles.
    pub rows: Vec<(PlayerSlot, Counts)>,
    /// The puzzles, in the order of the set.
    pub columns: Vec<(PuzzleSlot, Counts)>,
    due: Option<Day>,
}

/// The totals of one row or one column of a [`Grid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// How many cells are solved.
    pub solved: usize,
    /// How many cells were abandoned, and not solved since.
    pub stuck: usize,
}

impl Counts {
    fn add(&mut self, status: Status) {
        if status.is_solved() {
            self.solved += 1;
        } else if status == Status::Abandoned {
            self.stuck += 1;
        }
    }

    fn has_attempts(self) -> bool {
        self.solved > 0 || self.stuck > 0
    }
}

impl Grid {
    /// Counts every player's results in a set.
    pub fn of(state: &State, set: SetSlot) -> Self {
        let mut by_player = vec![Counts::default(); state.player_bound()];
        let mut columns = Vec::new();
        for puzzle in state.puzzles_in(set) {
            let mut counts = Counts::default();
            for progress in state.progress_at(puzzle) {
                let status = state.status_of(progress);
                counts.add(status);
                by_player[progress.player.index()].add(status);
            }
            columns.push((puzzle, counts));
        }

        let mut rows = Vec::new();
        for (slot, player) in state.players() {
            let counts = by_player[slot.index()];
            if !player.is_coach() || counts.has_attempts() {
                rows.push((slot, counts));
            }
        }
        rows.sort_by_cached_key(|&(player, _)| state[player].name.folded());
        Self {
            rows,
            columns,
            due: state[set].due,
        }
    }

    /// The day of the player's first solve of a puzzle, if there is one and it has a date.
    pub fn solved_on(state: &State, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<Day> {
        let solve = state.progress(player, puzzle)?.first_solve?;
        let date = state[solve].date?;
        Some(date.day(state.settings.day_end))
    }

    /// Whether the player's first solve of a puzzle came after the set was due.
    pub fn is_late(&self, state: &State, player: PlayerSlot, puzzle: PuzzleSlot) -> bool {
        let Some(due) = self.due else {
            return false;
        };
        Self::solved_on(state, player, puzzle).is_some_and(|day| day > due)
    }

    /// The players who have attempted none of the puzzles.
    pub fn not_started(&self) -> impl Iterator<Item = PlayerSlot> {
        self.rows
            .iter()
            .filter(|(_, counts)| !counts.has_attempts())
            .map(|&(player, _)| player)
    }

    /// The players who are stuck, each with the number of puzzles that stopped them, most first.
    pub fn stuck(&self) -> Vec<(PlayerSlot, usize)> {
        let mut players: Vec<(PlayerSlot, usize)> = self
            .rows
            .iter()
            .filter(|(_, counts)| counts.stuck > 0)
            .map(|&(player, counts)| (player, counts.stuck))
            .collect();
        players.sort_by_key(|&(_, stuck)| Reverse(stuck));
        players
    }

    /// The puzzle on which the most players are stuck, and how many they are. Of equals, it is the
    /// first in the set.
    pub fn stops_most(&self) -> Option<(PuzzleSlot, usize)> {
        self.columns
            .iter()
            .filter(|(_, counts)| counts.stuck > 0)
            .map(|&(puzzle, counts)| (puzzle, counts.stuck))
            .min_by_key(|&(_, stuck)| Reverse(stuck))
    }
}
