//! How far players have come in a set.

use std::cmp::Reverse;

use crate::domain::{Day, PlayerSlot, PuzzleSlot, SetSlot, State, Status};

/// Players by puzzles. A cell is [`State::status`].
#[derive(Debug, Default)]
pub struct Grid {
    /// By name. A coach is in it only after attempting one of the puzzles.
    pub rows: Vec<(PlayerSlot, Counts)>,
    pub columns: Vec<(PuzzleSlot, Counts)>,
    due: Option<Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub solved: usize,
    /// Abandoned, and not solved since.
    pub stuck: usize,
}

impl Counts {
    fn add(&mut self, status: Status) {
        self.solved += usize::from(status.is_solved());
        self.stuck += usize::from(status == Status::Abandoned);
    }
}

impl Grid {
    pub fn of(state: &State, set: SetSlot) -> Self {
        let mut by_player = vec![Counts::default(); state.player_bound()];
        let mut columns: Vec<_> = state
            .puzzles_in(set)
            .map(|puzzle| (puzzle, Counts::default()))
            .collect();
        for (puzzle, counts) in &mut columns {
            for standing in state.standings_at(*puzzle) {
                counts.add(state.status_of(standing));
                by_player[standing.player.index()].add(state.status_of(standing));
            }
        }
        let players = state
            .players()
            .map(|(slot, _)| (slot, by_player[slot.index()]));
        let mut rows: Vec<_> = players
            .filter(|(slot, counts)| !state[*slot].is_coach() || *counts != Counts::default())
            .collect();
        rows.sort_by_cached_key(|(slot, _)| state[*slot].name.folded());
        Self {
            rows,
            columns,
            due: state[set].due,
        }
    }

    /// The day of the player's first solve.
    pub fn solved_on(state: &State, player: PlayerSlot, puzzle: PuzzleSlot) -> Option<Day> {
        let solve = state.standing(player, puzzle)?.first_solve?;
        Some(state[solve].date?.day(state.settings.day_end))
    }

    /// Whether the first solve came after the set was due.
    pub fn is_late(&self, state: &State, player: PlayerSlot, puzzle: PuzzleSlot) -> bool {
        self.due
            .is_some_and(|due| Self::solved_on(state, player, puzzle) > Some(due))
    }

    /// Those who have attempted none of the puzzles.
    pub fn not_started(&self) -> impl Iterator<Item = PlayerSlot> {
        self.rows
            .iter()
            .filter(|(_, counts)| *counts == Counts::default())
            .map(|(slot, _)| *slot)
    }

    /// Those who are stuck on the most puzzles first.
    pub fn stuck(&self) -> Vec<(PlayerSlot, usize)> {
        let mut stuck: Vec<_> = self
            .rows
            .iter()
            .map(|(slot, counts)| (*slot, counts.stuck))
            .filter(|(_, n)| *n > 0)
            .collect();
        stuck.sort_by_key(|(_, count)| Reverse(*count));
        stuck
    }

    /// The puzzle on which the most players are stuck, and how many.
    pub fn stops_most(&self) -> Option<(PuzzleSlot, usize)> {
        let stops = self
            .columns
            .iter()
            .map(|(slot, counts)| (*slot, counts.stuck));
        stops
            .filter(|(_, count)| *count > 0)
            .min_by_key(|(_, count)| Reverse(*count))
    }
}

/// One player's way through one set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetProgress {
    pub set: SetSlot,
    pub solved: usize,
    pub total: usize,
    /// The first puzzle that is not solved.
    pub next: Option<PuzzleSlot>,
}

impl SetProgress {
    pub fn of(state: &State, set: SetSlot, player: PlayerSlot) -> Self {
        let mut open = state
            .puzzles_in(set)
            .filter(|&puzzle| !state.status(player, puzzle).is_solved());
        let total = state.puzzles_in(set).count();
        Self {
            set,
            solved: total - open.clone().count(),
            total,
            next: open.next(),
        }
    }

    /// The sets that the player has yet to finish, the one due soonest first.
    pub fn open(state: &State, player: PlayerSlot) -> Vec<Self> {
        let mut open: Vec<_> = state
            .sets()
            .map(|(set, _)| Self::of(state, set, player))
            .filter(|it| it.next.is_some())
            .collect();
        open.sort_by_key(|progress| {
            state[progress.set]
                .due
                .map_or((true, None), |due| (false, Some(due)))
        });
        open
    }

    /// `due in 3 days`
    pub fn deadline(due: Day, today: Day) -> String {
        match due - today {
            0 => "due today".into(),
            1 => "due tomorrow".into(),
            days @ 2..=13 => format!("due in {days} days"),
            ..0 => format!("was due {due}"),
            _ => format!("due {due}"),
        }
    }
}
