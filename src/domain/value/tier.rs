//! How hard a puzzle is said to be.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{fold::loose, printable::quoted};
use crate::domain::Error;

/// An estimate of how hard a puzzle is. It parses from its code, name or number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tier {
    /// VE, 1: 5 XP.
    #[serde(rename = "VE")]
    VeryEasy,
    /// EA, 2: 10 XP.
    #[serde(rename = "EA")]
    Easy,
    /// ME, 3: 20 XP.
    #[serde(rename = "ME")]
    Medium,
    /// HA, 4: 40 XP.
    #[serde(rename = "HA")]
    Hard,
    /// VH, 5: 80 XP.
    #[serde(rename = "VH")]
    VeryHard,
    /// EX, 6: 120 XP.
    #[serde(rename = "EX")]
    Expert,
}

// `Tier` is part of the library, so it derives nothing from strum: that would make strum's traits
// part of the library too.
impl Tier {
    /// Every tier, easiest first.
    pub const ALL: [Self; 6] = [
        Self::VeryEasy,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::VeryHard,
        Self::Expert,
    ];

    /// The XP that a first, unaided solve earns.
    pub fn points(self) -> u32 {
        match self {
            Self::VeryEasy => 5,
            Self::Easy => 10,
            Self::Medium => 20,
            Self::Hard => 40,
            Self::VeryHard => 80,
            Self::Expert => 120,
        }
    }

    /// The two-letter code, such as `HA`.
    pub fn code(self) -> &'static str {
        match self {
            Self::VeryEasy => "VE",
            Self::Easy => "EA",
            Self::Medium => "ME",
            Self::Hard => "HA",
            Self::VeryHard => "VH",
            Self::Expert => "EX",
        }
    }

    /// The name, such as `Very Hard`.
    pub fn name(self) -> &'static str {
        match self {
            Self::VeryEasy => "Very Easy",
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::VeryHard => "Very Hard",
            Self::Expert => "Expert",
        }
    }

    /// The number, from 1 to 6.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The tier's index in [`Tier::ALL`].
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    /// The XP for a puzzle that may be unrated, in which case it earns what the easiest tier does.
    pub(crate) fn points_of(tier: Option<Self>) -> u32 {
        tier.unwrap_or(Self::VeryEasy).points()
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Tier {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let letters = loose(text);
        for tier in Self::ALL {
            if text.parse() == Ok(tier.number())
                || text.eq_ignore_ascii_case(tier.code())
                || letters == loose(tier.name())
            {
                return Ok(tier);
            }
        }
        Err(Error::invalid(
            format!("{} is not a tier.", quoted(text)),
            "Use VE, EA, ME, HA, VH or EX, a name from Very Easy to Expert, or 1 to 6.",
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tier_is_its_code_name_or_number_in_any_case() {
        for text in ["vh", "VH", "very hard", "Very-Hard", "VERY_HARD", " 5 "] {
            assert_eq!(text.parse(), Ok(Tier::VeryHard), "{text}");
        }
        for text in ["", "0", "7", "-1", "very"] {
            assert!(text.parse::<Tier>().is_err(), "{text}");
        }
    }
}
