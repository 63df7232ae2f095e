//! What the dashboard shows: tab, selections and filters. It is remembered over a restart, so it
//! holds ids and never slots.

use serde::{Deserialize, Serialize};

use super::action::Action;
use crate::{
    domain::{Outcome, PlayerId, PuzzleUid, SetId, Tag, Tier},
    insight::Period,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub tab: TabId,
    pub period: Period,
    pub player_filter: String,
    pub player: Option<PlayerId>,
    /// Whose statistics are shown, if not the active player's.
    pub stats_of: Option<PlayerId>,
    pub filters: Filters,
    pub order: Order,
    pub puzzle: Option<PuzzleUid>,
    pub to_do: Option<PuzzleUid>,
    pub doubted: Option<PuzzleUid>,
    pub set: Option<SetId>,
}

impl View {
    /// Selects a puzzle on the Puzzles tab, with no filter that could hide it.
    pub fn select(&mut self, puzzle: PuzzleUid) {
        (self.filters, self.puzzle) = (Filters::default(), Some(puzzle));
    }

    pub fn show(&mut self, puzzle: PuzzleUid) {
        self.select(puzzle);
        self.tab = TabId::Puzzles;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TabId {
    #[default]
    Players,
    Puzzles,
    Stats,
    Today,
    Difficulty,
    Club,
}

impl TabId {
    pub const ALL: [Self; 6] = [
        Self::Players,
        Self::Puzzles,
        Self::Stats,
        Self::Today,
        Self::Difficulty,
        Self::Club,
    ];

    pub fn action(self) -> Action {
        [
            Action::Players,
            Action::Puzzles,
            Action::Stats,
            Action::Today,
            Action::Difficulty,
            Action::Club,
        ][self as usize]
    }

    pub fn turned(self, by: usize) -> Self {
        Self::ALL[(self as usize + by) % Self::ALL.len()]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Filters {
    pub text: String,
    pub shelf: TierFilter,
    pub status: StatusFilter,
    pub tag: Option<Tag>,
    pub set: Option<SetId>,
}

/// A row of the Tiers pane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TierFilter {
    #[default]
    All,
    Tier(Tier),
    /// Unrated, or with its tier hidden.
    NoTier,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StatusFilter {
    #[default]
    Any,
    NotAttempted,
    Abandoned,
    Solved,
}

impl StatusFilter {
    pub fn next(self) -> Self {
        [Self::NotAttempted, Self::Abandoned, Self::Solved, Self::Any][self as usize]
    }

    pub fn phrase(self) -> Option<&'static str> {
        [None, Some("not attempted"), Some("gave up"), Some("solved")][self as usize]
    }

    pub fn admits(self, best: Option<Outcome>) -> bool {
        match self {
            Self::Any => true,
            Self::NotAttempted => best.is_none(),
            Self::Abandoned => best == Some(Outcome::Abandoned),
            Self::Solved => best.is_some_and(Outcome::is_solve),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub by: SortBy,
    pub reversed: bool,
}

/// In the order of the columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SortBy {
    #[default]
    Id,
    Name,
    Tier,
    Status,
    Time,
    SolveRate,
}

impl SortBy {
    pub fn next(self) -> Self {
        [
            Self::Name,
            Self::Tier,
            Self::Status,
            Self::Time,
            Self::SolveRate,
            Self::Id,
        ][self as usize]
    }
}
