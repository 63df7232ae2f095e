//! The numbers that people type to name a puzzle or an attempt.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::domain::{Error, Result, value::printable::quoted};

/// Defines an id that wraps a `u32`.
macro_rules! number_id {
    ($(#[$doc:meta])* $type:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $type(pub u32);

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                parse_number(text).map(Self)
            }
        }
    };
}

number_id! {
    /// The number by which users know a puzzle.
    PuzzleId
}
number_id! {
    /// The number by which users know an attempt.
    AttemptId
}
number_id! {
    /// The number by which users know an award.
    AwardId
}

fn parse_number(text: &str) -> Result<u32> {
    text.trim().parse().map_err(|_| {
        Error::invalid(
            format!("{} is not an id.", quoted(text)),
            "Give a whole number from 0 to 4294967295.",
        )
    })
}
