//! The list of badges.

/// What a badge counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// Different puzzles solved.
    Puzzles,
    /// Days in a row with a solve.
    Streak,
    /// Hard puzzles or harder ones, solved without help.
    HardPuzzles,
    /// Expert puzzles solved without help.
    ExpertPuzzles,
    /// Different tiers with a solve.
    Tiers,
    /// Puzzles solved after giving up on them.
    Comebacks,
    /// Solves without help of a puzzle that was last solved on an earlier day.
    Reviews,
    /// Solves in at most half the time of the player's first.
    Halvings,
    /// Sets with every puzzle solved.
    Sets,
    /// Different tags among the solved puzzles.
    Tags,
    /// The most solves in one day.
    BusiestDay,
    /// Whole hours that attempts took.
    Hours,
}

impl Measure {
    /// Whether the count tells something of the tiers of the player's puzzles.
    pub fn tells_of_tiers(self) -> bool {
        matches!(self, Self::HardPuzzles | Self::ExpertPuzzles | Self::Tiers)
    }
}

/// Each badge's name, what it asks for, what it counts, and the count that earns it.
pub const CATALOG: [(&str, &str, Measure, u32); 18] = [
    ("First step", "Solve a puzzle", Measure::Puzzles, 1),
    ("Ten down", "Solve 10 puzzles", Measure::Puzzles, 10),
    ("Century", "Solve 100 puzzles", Measure::Puzzles, 100),
    ("Thousand", "Solve 1,000 puzzles", Measure::Puzzles, 1000),
    ("Full week", "Solve 7 days in a row", Measure::Streak, 7),
    ("Full month", "Solve 30 days in a row", Measure::Streak, 30),
    (
        "Hundred days",
        "Solve 100 days in a row",
        Measure::Streak,
        100,
    ),
    ("Full year", "Solve 365 days in a row", Measure::Streak, 365),
    (
        "Hard hat",
        "Solve 5 Hard or harder, unaided",
        Measure::HardPuzzles,
        5,
    ),
    (
        "Summit",
        "Solve an Expert, unaided",
        Measure::ExpertPuzzles,
        1,
    ),
    ("Full range", "Solve one of each tier", Measure::Tiers, 6),
    (
        "Comeback",
        "Solve one that you gave up on",
        Measure::Comebacks,
        1,
    ),
    (
        "Second look",
        "Re-solve on a later day, 10 times",
        Measure::Reviews,
        10,
    ),
    (
        "Twice as fast",
        "Halve your first time on a puzzle",
        Measure::Halvings,
        1,
    ),
    (
        "Finisher",
        "Finish a set of three or more",
        Measure::Sets,
        1,
    ),
    (
        "Explorer",
        "Solve under 10 different tags",
        Measure::Tags,
        10,
    ),
    ("Big day", "Solve 10 in one day", Measure::BusiestDay, 10),
    ("Long haul", "Log 24 hours of practice", Measure::Hours, 24),
];
