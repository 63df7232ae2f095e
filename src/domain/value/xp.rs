//! XP, and the points and multipliers that it is made of, in exact arithmetic.

use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{printable::quoted, serde_text::serde_error};
use crate::domain::{Error, Result};

/// An amount of XP. The limits on points and multipliers keep a sum of millions of the largest
/// entries within range.
pub type Xp = i64;

/// The XP of an entry before its multiplier: at most a billion either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Points(i32);

impl Points {
    const LIMIT: i64 = 1_000_000_000;

    /// The points of a solve. They are not checked, since what a tier gives is far below the limit.
    pub fn for_solve(points: u32) -> Self {
        Self(points as i32)
    }

    /// Whether there are no points.
    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    /// The XP that these points earn under a multiplier. A half is rounded away from zero.
    pub fn times(self, multiplier: Multiplier) -> Xp {
        let hundredths = i64::from(self.0) * i64::from(multiplier.hundredths);
        (hundredths + 50 * hundredths.signum()) / 100
    }
}

impl TryFrom<i64> for Points {
    type Error = Error;

    fn try_from(points: i64) -> Result<Self> {
        if !(-Self::LIMIT..=Self::LIMIT).contains(&points) {
            return Err(Error::invalid(
                "The points are past the limit of a billion (1,000,000,000) either way.",
                "Give fewer.",
            ));
        }
        Ok(Self(points as i32))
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
        Self::try_from(parse_xp(text)?)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a whole number. One with too many digits becomes the largest or the smallest that there
/// is, so that the error which follows names the caller's own limit.
pub fn parse_xp(text: &str) -> Result<Xp> {
    match text.trim().parse::<Xp>() {
        Ok(number) => Ok(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(Xp::MAX),
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => Ok(Xp::MIN),
        Err(_) => Err(Error::invalid(
            format!("{} is not a whole number.", quoted(text)),
            "Write it like 250.",
        )),
    }
}

/// A factor on points, from 0 to 1,000, with at most two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier {
    hundredths: u32,
}

impl Multiplier {
    /// Turns a source off.
    pub const ZERO: Self = Self { hundredths: 0 };
    /// Leaves points as they are.
    pub const ONE: Self = Self { hundredths: 100 };
    const MAX: Self = Self {
        hundredths: 100_000,
    };

    /// The factor as a floating-point number.
    pub fn as_f64(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }
}

impl FromStr for Multiplier {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match parse_hundredths(text.trim()) {
            Some(hundredths) if hundredths <= Self::MAX.hundredths => Ok(Self { hundredths }),
            _ => Err(Error::invalid(
                format!("{} is not a multiplier.", quoted(text)),
                "Give a number from 0 to the limit of 1,000 with up to two decimals, like 1.5.",
            )),
        }
    }
}

/// Reads `1.5` as 150. It refuses a sign, an exponent, and a third decimal other than zero.
fn parse_hundredths(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let digits = format!("{whole}{fraction:0<2}");
    if fraction.len() > 2 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // An integer prints several times faster than a float.
        if self.hundredths.is_multiple_of(100) {
            (self.hundredths / 100).fmt(f)
        } else {
            self.as_f64().fmt(f)
        }
    }
}

impl Serialize for Multiplier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.as_f64())
    }
}

impl<'de> Deserialize<'de> for Multiplier {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        number.to_string().parse().map_err(serde_error)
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
            let product = Points(points).times(multiplier.parse().unwrap());
            assert_eq!(product, xp, "{points} × {multiplier}");
        }
    }

    #[test]
    fn multipliers_keep_to_their_limits() {
        for text in ["", ".", "-1", "+1", "1.005", "1000.01", "1e2", "NaN"] {
            assert!(text.parse::<Multiplier>().is_err(), "{text}");
        }
        let largest: Multiplier = "1000.000".parse().unwrap();
        assert_eq!(largest.hundredths, 100_000);
    }
}
