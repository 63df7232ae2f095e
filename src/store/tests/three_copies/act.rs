//! One thing that a user does to one copy.

use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;
use strum::VariantArray;

use crate::testing::now;

/// How many copies there are.
pub const COPIES: usize = 3;

/// What is done.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Kind {
    Solve,
    Import,
    EditAttempt,
    MoveAttempt,
    RemoveAttempt,
    AddPlayer,
    RenamePlayer,
    JoinPlayers,
    ErasePlayer,
    MakeCoach,
    DemoteCoach,
    RenamePuzzle,
    JoinPuzzles,
    RemovePuzzle,
    Undo,
    Redo,
    Restore,
    Merge,
}

/// One thing that a user does to one copy.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    /// What is done.
    pub kind: Kind,
    /// The copy that it is done to.
    pub copy: usize,
    /// Chooses a player, an attempt, a backup or the other copy.
    pub first: usize,
    /// Chooses a name, a puzzle or a second player.
    pub second: usize,
    /// By how many years the clock is wrong.
    pub years_off: i64,
}

impl Act {
    /// A merge of one copy into another under a right clock.
    pub fn merge(from: usize, into: usize) -> Self {
        Self {
            kind: Kind::Merge,
            copy: into,
            first: from,
            second: 0,
            years_off: 0,
        }
    }

    /// What the clock says, if this is the act with that number.
    pub fn time(self, number: usize) -> Timestamp {
        let minutes = number as i64 + self.years_off * 365 * 24 * 60;
        now().instant + SignedDuration::from_mins(minutes)
    }
}

/// Up to forty acts, of which solves, imports and merges are the most common.
pub fn acts() -> impl Strategy<Value = Vec<Act>> {
    let kind = prop_oneof![
        18 => prop::sample::select(Kind::VARIANTS),
        4 => Just(Kind::Solve),
        2 => Just(Kind::Import),
        4 => Just(Kind::Merge),
    ];
    let years_off = prop_oneof![16 => Just(0), 1 => Just(70), 1 => Just(-20)];
    let parts = (kind, 0..COPIES, 0..60_usize, 0..60_usize, years_off);
    let act = parts.prop_map(|(kind, copy, first, second, years_off)| Act {
        kind,
        copy,
        first,
        second,
        years_off,
    });
    prop::collection::vec(act, 0..40)
}
