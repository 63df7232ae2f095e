//! The kinds of file that can be imported.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    Roster,
    Checklist,
    Attempts,
    Solves,
    #[default]
    Catalog,
    CodeforcesSubmissions,
    CodeforcesProblems,
    AtCoderSubmissions,
    AtCoderProblems,
    AtCoderDifficulties,
    AdventOfCode,
    Lichess,
    NytCrossword,
    ChessTempo,
}

impl Format {
    /// For scripts, so it must never change.
    pub fn code(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Roster => ("roster", "a roster"),
            Self::Checklist => ("checklist", "a checklist"),
            Self::Attempts => ("attempts", "a log of attempts"),
            Self::Solves => ("solves", "a list of solves"),
            Self::Catalog => ("catalog", "a catalog"),
            Self::CodeforcesSubmissions => ("codeforces_submissions", "Codeforces submissions"),
            Self::CodeforcesProblems => ("codeforces_problems", "the Codeforces problem set"),
            Self::AtCoderSubmissions => ("atcoder_submissions", "AtCoder submissions"),
            Self::AtCoderProblems => ("atcoder_problems", "the AtCoder problem list"),
            Self::AtCoderDifficulties => ("atcoder_difficulties", "AtCoder difficulties"),
            Self::AdventOfCode => ("advent_of_code", "an Advent of Code leaderboard"),
            Self::Lichess => ("lichess", "the Lichess puzzle database"),
            Self::NytCrossword => ("nyt_crossword", "NYT crossword statistics"),
            Self::ChessTempo => ("chesstempo", "a ChessTempo history"),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names().1)
    }
}
