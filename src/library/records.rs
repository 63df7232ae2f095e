//! What the library hands out: plain copies, to which later releases may add fields.

use std::time::Duration;

use crate::{
    app::Session,
    domain::{self, Ledger, PlayerSlot, PuzzleId, PuzzleSlot, State, Tier},
};

/// A puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its number.
    pub id: PuzzleId,
    /// Its name, as it is stored. It may hold control characters.
    pub name: String,
    /// None for an imported puzzle that is still unrated.
    pub tier: Option<Tier>,
    /// The XP that a first, unaided solve earns.
    pub points: u32,
}

/// A player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Their name, as it is stored. It may hold control characters.
    pub name: String,
    /// The sum of all their entries, which may be negative.
    pub xp: i64,
    /// From 1 to 100.
    pub level: u8,
    /// The puzzles that they have solved, in order of first solve.
    pub log: Vec<PuzzleId>,
}

/// Where a player stands on a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// No attempt.
    NotAttempted,
    /// Attempted, and never solved.
    Abandoned,
    /// With help or without, in the time of the first solve if that has one.
    Solved(Option<Duration>),
}

/// A player and their results.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerStatistics {
    /// The player.
    pub player: Player,
    /// Every puzzle, by id.
    pub puzzles: Vec<(Puzzle, Status)>,
}

/// A puzzle and its results, which count players and not attempts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleStatistics {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// How many players attempted it.
    pub attempted: u32,
    /// How many solved it, with help or without.
    pub solved: u32,
    /// The mean of their first solves' times, or none if no such solve has a time.
    pub average_time: Option<Duration>,
}

/// What a save has to report.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saved {
    /// What a user should be told, as sentences: above all, how clashes with the file were settled.
    pub notices: Vec<String>,
}

impl Puzzle {
    pub(super) fn of(session: &Session<Ledger>, slot: PuzzleSlot) -> Self {
        let puzzle = &session.state()[slot];
        let viewer = session.viewer();
        Self {
            id: puzzle.id,
            name: puzzle.name.as_str().to_owned(),
            tier: viewer.tier(slot),
            // Nothing is hidden from the library, so the points are always there.
            points: viewer.points(slot).unwrap_or_default(),
        }
    }
}

impl Player {
    pub(super) fn of(state: &State, slot: PlayerSlot) -> Self {
        Self {
            name: state[slot].name.as_str().to_owned(),
            xp: state[slot].xp,
            level: state.level(slot).number(),
            log: state.solve_log(slot),
        }
    }
}

impl Status {
    pub(super) fn of(status: domain::Status) -> Self {
        match status {
            domain::Status::NotAttempted => Self::NotAttempted,
            domain::Status::Abandoned => Self::Abandoned,
            domain::Status::Solved(time) => Self::Solved(time.map(Duration::from)),
        }
    }
}

impl PuzzleStatistics {
    pub(super) fn of(session: &Session<Ledger>, slot: PuzzleSlot) -> Self {
        let tally = &session.state()[slot].tally;
        Self {
            puzzle: Puzzle::of(session, slot),
            attempted: tally.attempted,
            solved: tally.solved,
            average_time: tally.mean_time().map(Duration::from),
        }
    }
}
