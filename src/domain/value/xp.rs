//! XP, multipliers and levels, in exact arithmetic.

use std::{array, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{grouped, invalid, quoted};
use crate::domain::{Error, Result};

/// A sum of entries. The limits on each keep millions of the largest ones within range.
pub type Xp = i64;

/// The base of an XP entry: at most a billion either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Points(i32);

impl Points {
    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    /// Rounds half away from zero.
    pub fn times(self, multiplier: Multiplier) -> Xp {
        let hundredths = i64::from(self.0) * i64::from(multiplier.0);
        (hundredths + 50 * hundredths.signum()) / 100
    }

    /// What a tier gives is far below the limit.
    pub fn for_solve(points: u32) -> Self {
        Self(points as i32)
    }
}

impl TryFrom<i64> for Points {
    type Error = Error;

    fn try_from(points: i64) -> Result<Self> {
        match points {
            -1_000_000_000..=1_000_000_000 => Ok(Self(points as i32)),
            _ => Err(Error::new(
                "The points are past the limit of a billion (1,000,000,000) either way.",
                "Give fewer.",
            )),
        }
    }
}

impl From<Points> for i64 {
    fn from(points: Points) -> Self {
        points.0.into()
    }
}

impl FromStr for Points {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        whole_number(text)?.try_into()
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Too many digits come back as the extreme, so that the caller's limit is the one named.
fn whole_number(text: &str) -> Result<i64> {
    use std::num::IntErrorKind::{NegOverflow, PosOverflow};
    text.trim()
        .parse()
        .or_else(|error: std::num::ParseIntError| match error.kind() {
            PosOverflow => Ok(i64::MAX),
            NegOverflow => Ok(i64::MIN),
            _ => Err(Error::new(
                format!("{} is not a whole number.", quoted(text)),
                "Write it like 250.",
            )),
        })
}

/// From 0 to 1,000, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier(u32);

impl Multiplier {
    pub const ONE: Self = Self(100);

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl FromStr for Multiplier {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
        let has_digits = !whole.is_empty() || !fraction.is_empty();
        let fraction = fraction.trim_end_matches('0');
        let digits = format!("{whole}{fraction:0<2}");
        let plain =
            has_digits && fraction.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
        match digits.parse() {
            Ok(hundredths @ 0..=100_000) if plain => Ok(Self(hundredths)),
            _ => Err(Error::new(
                format!("{} is not a multiplier.", quoted(text)),
                "Give a number from 0 to the limit of 1,000 with up to two decimals, like 1.5.",
            )),
        }
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An integer prints several times faster.
        if self.0.is_multiple_of(100) {
            (self.0 / 100).fmt(f)
        } else {
            self.as_f64().fmt(f)
        }
    }
}

impl Serialize for Multiplier {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_f64(self.as_f64())
    }
}

impl<'de> Deserialize<'de> for Multiplier {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        f64::deserialize(input)?
            .to_string()
            .parse()
            .map_err(invalid)
    }
}

/// From 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Level(u8);

impl Level {
    pub const MAX: Self = Self(100);

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        (self < Self::MAX).then_some(Self(self.0 + 1))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The XP that level 100 needs, from which every other level follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct LevelCurve(Xp);

impl LevelCurve {
    const STEEPEST: Xp = 1_000_000_000_000_000;

    /// The least XP with `xp × 9900 ≥ M × L × (L − 1)`.
    pub fn threshold(self, level: Level) -> Xp {
        // At most 9.9 × 10¹⁸, which overflows an i64 but not a u64.
        let level = u64::from(level.0);
        (self.0 as u64 * level * (level - 1)).div_ceil(9900) as Xp
    }

    pub fn level(self, xp: Xp) -> Level {
        let levels: [_; Level::MAX.0 as usize] = array::from_fn(|below| Level(below as u8 + 1));
        levels[levels[1..].partition_point(|&level| xp >= self.threshold(level))]
    }

    /// The share of the way to the next level, from 0 to 1.
    pub fn progress(self, xp: Xp) -> f64 {
        let level = self.level(xp);
        let Some(next) = level.next() else { return 1.0 };
        let (from, to) = (self.threshold(level), self.threshold(next));
        (xp.saturating_sub(from) as f64 / (to - from).max(1) as f64).clamp(0.0, 1.0)
    }
}

impl Default for LevelCurve {
    fn default() -> Self {
        Self(49_500)
    }
}

impl TryFrom<i64> for LevelCurve {
    type Error = Error;

    fn try_from(xp: Xp) -> Result<Self> {
        match xp {
            1..=Self::STEEPEST => Ok(Self(xp)),
            _ => Err(Error::new(
                format!(
                    "The XP for level 100 must be from 1 to the limit of {}.",
                    grouped(Self::STEEPEST)
                ),
                "Give a number in that range; the default is 49500.",
            )),
        }
    }
}

impl From<LevelCurve> for i64 {
    fn from(curve: LevelCurve) -> Self {
        curve.0
    }
}

impl FromStr for LevelCurve {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        whole_number(text)?.try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero_exactly() {
        for (points, multiplier, xp) in [
            (40, "1.5", 60),
            (5, "0.5", 3),
            (-5, "0.5", -3),
            (50, "1.15", 58),
            (10, "0", 0),
            (1, ".49", 0),
        ] {
            assert_eq!(
                Points(points).times(multiplier.parse().unwrap()),
                xp,
                "{points} × {multiplier}"
            );
        }
    }

    #[test]
    fn multipliers_keep_to_their_limits() {
        for text in ["", ".", "-1", "+1", "1.005", "1000.01", "1e2", "NaN"] {
            assert!(text.parse::<Multiplier>().is_err(), "{text}");
        }
        assert_eq!("1000.000".parse(), Ok(Multiplier(100_000)));
    }

    #[test]
    fn each_level_costs_ten_more_than_the_last() {
        let levels = [-5, 9, 10, 29, 30, 110, 165, 49_499, 49_500, Xp::MAX]
            .map(|xp| LevelCurve::default().level(xp).0);
        assert_eq!(levels, [1, 1, 2, 2, 3, 5, 6, 99, 100, 100]);
    }

    #[test]
    fn the_steepest_curve_does_not_overflow() {
        let curve = LevelCurve::try_from(LevelCurve::STEEPEST).unwrap();
        assert_eq!(curve.threshold(Level::MAX), LevelCurve::STEEPEST);
    }
}
