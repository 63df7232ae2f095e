//! XP that a solve earns beside its own: for a review, a finished set or a streak.

use serde::{Deserialize, Serialize};

use super::{Day, Multiplier, Points, SetId, Source, Xp};

/// The days of a streak that earn a bonus, each with its points.
const STREAK_POINTS: [(u32, u32); 4] = [(7, 10), (30, 50), (100, 200), (365, 1_000)];

/// A bonus, as it is written with the attempt that earns it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// What it is for.
    pub feat: Feat,
    /// The points, before they are multiplied.
    pub points: Points,
    /// The multiplier that its source had.
    pub multiplier: Multiplier,
}

impl Bonus {
    /// The points times the multiplier.
    pub fn xp(self) -> Xp {
        self.points.times(self.multiplier)
    }
}

/// What a bonus is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Feat {
    /// Solving a puzzle again, unaided, once it was due.
    Review {
        /// The day on which it fell due.
        due: Day,
    },
    /// Solving the last puzzle of a set in time.
    Set {
        /// The set that was finished.
        set: SetId,
    },
    /// The first solve of a round day of a streak.
    Streak {
        /// How long the streak became.
        days: u32,
    },
}

impl Feat {
    /// The source of XP whose multiplier applies.
    pub fn source(self) -> Source {
        match self {
            Self::Review { .. } => Source::REVIEW,
            Self::Set { .. } => Source::SET,
            Self::Streak { .. } => Source::STREAK,
        }
    }

    /// The points for reaching this day of a streak, if it earns any.
    pub fn points_for_streak(days: u32) -> Option<Points> {
        let (_, points) = STREAK_POINTS.iter().find(|(length, _)| *length == days)?;
        Some(Points::for_solve(*points))
    }

    /// The points for reviewing a puzzle whose first solve pays `points`: a fifth.
    pub fn points_for_review(points: u32) -> Points {
        Points::for_solve(points / 5)
    }

    /// The points for finishing a set whose puzzles pay `points` together: a tenth, with a half
    /// rounded up.
    pub fn points_for_set(points: u32) -> Points {
        Points::for_solve((points + 5) / 10)
    }
}
