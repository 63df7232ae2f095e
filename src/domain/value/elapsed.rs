//! The time that an attempt took.

use std::{fmt, num::NonZeroU64, str::FromStr, time::Duration};

use compact_str::format_compact;
use serde::{Deserialize, Serialize};

use super::{invalid, quoted};
use crate::domain::{Error, Result};

/// From zero to one year, in microseconds. It prints as `1:02:03.5`, which parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Elapsed {
    /// Never zero, so that `Option<Elapsed>` takes no more room.
    micros_plus_one: NonZeroU64,
}

const SECOND: u64 = 1_000_000;

impl Elapsed {
    pub const ZERO: Self = Self::from_micros(0);
    const YEAR: Self = Self::from_micros(365 * 24 * 3600 * SECOND);

    pub fn from_seconds(seconds: f64) -> Result<Self> {
        if seconds.is_nan() || seconds < 0.0 {
            Err(negative())
        } else if seconds > Self::YEAR.seconds() {
            Err(Error::new(
                "The time is longer than the limit of one year.",
                "Check its unit.",
            ))
        } else {
            Ok(Self::from_micros((seconds * SECOND as f64).round() as u64))
        }
    }

    /// For estimates and clocks, where the nearest valid time will do.
    pub fn nearest(seconds: f64) -> Self {
        Self::from_micros((seconds * SECOND as f64).round() as u64).min(Self::YEAR)
    }

    pub fn seconds(self) -> f64 {
        self.micros() as f64 / SECOND as f64
    }

    pub fn micros(self) -> u64 {
        self.micros_plus_one.get() - 1
    }

    const fn from_micros(micros: u64) -> Self {
        Self {
            micros_plus_one: NonZeroU64::MIN.saturating_add(micros),
        }
    }

    /// Whole seconds, for tables and clocks.
    pub fn rounded(self) -> Self {
        Self::from_micros((self.micros() + SECOND / 2) / SECOND * SECOND)
    }

    /// `1 h 15 min`: the units in words, so that 25 meant as minutes is noticed.
    pub fn in_words(self) -> String {
        let (hours, minutes, rest) = self.split();
        let parts = [
            (hours as f64, "h"),
            (minutes as f64, "min"),
            (rest.seconds(), "s"),
        ];
        let words: Vec<_> = parts
            .iter()
            .filter(|(n, _)| *n > 0.0)
            .map(|(n, unit)| format!("{n} {unit}"))
            .collect();
        if words.is_empty() {
            "0 s".into()
        } else {
            words.join(" ")
        }
    }

    fn split(self) -> (u64, u64, Self) {
        let minutes = self.micros() / (60 * SECOND);
        (
            minutes / 60,
            minutes % 60,
            Self::from_micros(self.micros() % (60 * SECOND)),
        )
    }
}

impl Default for Elapsed {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<Elapsed> for Duration {
    fn from(time: Elapsed) -> Self {
        Self::from_micros(time.micros())
    }
}

impl fmt::Display for Elapsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hours, minutes, rest) = self.split();
        let (seconds, fraction) = (rest.micros() / SECOND, rest.micros() % SECOND);
        let whole = match hours {
            0 => format_compact!("{minutes}:{seconds:02}"),
            _ => format_compact!("{hours}:{minutes:02}:{seconds:02}"),
        };
        match fraction {
            0 => f.pad(&whole),
            _ => f.pad(format!("{whole}.{fraction:06}").trim_end_matches('0')),
        }
    }
}

impl FromStr for Elapsed {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = typed.trim();
        if text.starts_with(['-', '−']) {
            return Err(negative());
        }
        let seconds = decimal(text)
            .or_else(|| on_a_clock(text))
            .or_else(|| with_units(text));
        Self::from_seconds(seconds.ok_or_else(|| {
            Error::new(
                format!("{} is not a time.", quoted(typed)),
                "Write it like 90 (seconds), 1:30, 1:02:03, 25m or 1h15m.",
            )
        })?)
    }
}

fn negative() -> Error {
    Error::new(
        "A time cannot be negative.",
        "Give the time taken, or leave it out.",
    )
}

/// A comma is a decimal point, except before three digits, where it may group thousands.
fn decimal(text: &str) -> Option<f64> {
    if !text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || matches!(byte, b'.' | b','))
    {
        return None;
    }
    match text.split_once(',') {
        None => text.parse().ok(),
        Some((_, fraction)) if fraction.len() == 3 => None,
        Some((whole, fraction)) => format!("{whole}.{fraction}").parse().ok(),
    }
}

fn on_a_clock(text: &str) -> Option<f64> {
    let whole = |part: &str| decimal(part).filter(|_| !part.contains(['.', ',']));
    let under_sixty = |number: &f64| *number < 60.0;
    let (front, seconds) = text.rsplit_once(':')?;
    let minutes = match front.split_once(':') {
        Some((hours, minutes)) => whole(hours)? * 60.0 + whole(minutes).filter(under_sixty)?,
        None => whole(front)?,
    };
    Some(minutes * 60.0 + decimal(seconds).filter(under_sixty)?)
}

/// Each unit is smaller than the one before it.
fn with_units(text: &str) -> Option<f64> {
    let (mut rest, mut total, mut last_unit) = (text, None, f64::INFINITY);
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (word, after) = after.split_at(
            after
                .find(|c: char| !c.is_alphabetic())
                .unwrap_or(after.len()),
        );
        let unit = match word.to_lowercase().as_str() {
            "d" | "day" | "days" => 86_400.0,
            "h" | "hr" | "hrs" | "hour" | "hours" => 3_600.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            _ => return None,
        };
        if unit >= last_unit {
            return None;
        }
        *total.get_or_insert(0.0) += decimal(number.trim())? * unit;
        (rest, last_unit) = (after, unit);
    }
    total
}

impl Serialize for Elapsed {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_f64(self.seconds())
    }
}

impl<'de> Deserialize<'de> for Elapsed {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::from_seconds(f64::deserialize(input)?).map_err(invalid)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn times_read_as_people_type_them() {
        for (text, seconds) in [
            ("90", 90.0),
            ("6.7", 6.7),
            ("1:30", 90.0),
            ("75:30", 4530.0),
            ("1:02:03", 3723.0),
            ("25m", 1500.0),
            ("25 min", 1500.0),
            ("1h15m", 4500.0),
            ("1 H 15 Min", 4500.0),
            ("1.5h", 5400.0),
            ("1,5h", 5400.0),
        ] {
            assert_eq!(
                text.parse::<Elapsed>().map(Elapsed::seconds),
                Ok(seconds),
                "{text}"
            );
        }
    }

    #[test]
    fn doubtful_times_are_refused() {
        for text in [
            "", "-5", "NaN", "inf", "1e3", "1:75", "1:2:3:4", "1h15", "5m1h", "1,500", "366d", "m",
        ] {
            assert!(text.parse::<Elapsed>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn what_is_printed_parses_back(micros in 0..=Elapsed::YEAR.micros()) {
            let time = Elapsed::from_micros(micros);
            prop_assert_eq!(time.to_string().parse(), Ok(time));
            prop_assert_eq!(time.in_words().parse(), Ok(time));
            prop_assert_eq!(Elapsed::from_seconds(time.seconds()), Ok(time));
        }

        #[test]
        fn any_text_is_a_time_in_range_or_refused(text in "[0-9:., hmsé-]{0,12}|\\PC{0,8}") {
            prop_assert!(text.parse::<Elapsed>().ok().is_none_or(|time| time <= Elapsed::YEAR));
        }
    }
}
