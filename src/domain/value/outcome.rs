//! How an attempt ended.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Serialize};

use super::quoted;
use crate::domain::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    Solved,
    Helped,
    Abandoned,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Solved, Self::Helped, Self::Abandoned];

    pub fn is_solve(self) -> bool {
        self != Self::Abandoned
    }

    /// The word in JSON, in CSV and on the command line.
    pub fn word(self) -> &'static str {
        ["solved", "helped", "abandoned"][self as usize]
    }

    /// `solved two-sum with help`
    pub fn deed(self, puzzle: impl Display) -> String {
        match self {
            Self::Helped => format!("solved {puzzle} with help"),
            _ => format!("{} {puzzle}", self.word()),
        }
    }

    /// The words on a form.
    pub fn phrase(self) -> &'static str {
        ["solved", "solved with help", "abandoned"][self as usize]
    }
}

impl FromStr for Outcome {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let matches = |outcome: &Self| {
            [outcome.word(), outcome.phrase()]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(text.trim()))
        };
        Self::ALL.into_iter().find(matches).ok_or_else(|| {
            Error::new(
                format!("{} is not an outcome.", quoted(text)),
                "Use solved, helped or abandoned.",
            )
        })
    }
}
