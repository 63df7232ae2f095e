//! The time that an attempt took.

use std::{fmt, num::NonZeroU64, str::FromStr, time::Duration};

use compact_str::format_compact;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{printable::quoted, serde_text::serde_error};
use crate::domain::{Error, Result};

const MICROS_PER_SECOND: u64 = 1_000_000;
const MICROS_PER_MINUTE: u64 = 60 * MICROS_PER_SECOND;
const MICROS_PER_HOUR: u64 = 60 * MICROS_PER_MINUTE;

/// A length of time from zero to one year, to the microsecond. It prints as `1:02:03.5`, which
/// parses back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Elapsed {
    /// Never zero, so that `Option<Elapsed>` takes no more memory than `Elapsed`.
    micros_plus_one: NonZeroU64,
}

/// A time split into the units of a clock.
struct ClockParts {
    hours: u64,
    minutes: u64,
    /// What is left, which is under a minute.
    rest: Elapsed,
}

impl Elapsed {
    /// No time at all.
    pub const ZERO: Self = Self::from_micros(0);
    /// The longest time that is allowed.
    const YEAR: Self = Self::from_micros(365 * 24 * MICROS_PER_HOUR);

    /// The time of this many seconds. Fails if it is negative, NaN or more than a year.
    pub fn from_seconds(seconds: f64) -> Result<Self> {
        if seconds.is_nan() || seconds < 0.0 {
            return Err(negative_time());
        }
        if seconds > Self::YEAR.seconds() {
            return Err(Error::invalid(
                "The time is longer than the limit of one year.",
                "Check its unit.",
            ));
        }
        Ok(Self::nearest(seconds))
    }

    /// Whether the word is a unit of hours, minutes or seconds.
    pub fn is_unit_below_a_day(word: &str) -> bool {
        seconds_in_unit(word).is_some_and(|seconds| seconds <= 3_600.0)
    }

    /// The valid time nearest to this many seconds, for estimates and clocks, which must not fail.
    pub fn nearest(seconds: f64) -> Self {
        let micros = (seconds * MICROS_PER_SECOND as f64).round() as u64;
        Self::from_micros(micros).min(Self::YEAR)
    }

    const fn from_micros(micros: u64) -> Self {
        Self {
            micros_plus_one: NonZeroU64::MIN.saturating_add(micros),
        }
    }

    /// The time in seconds.
    pub fn seconds(self) -> f64 {
        self.micros() as f64 / MICROS_PER_SECOND as f64
    }

    /// The time in microseconds.
    pub fn micros(self) -> u64 {
        self.micros_plus_one.get() - 1
    }

    /// The time rounded to whole seconds, for tables and clocks.
    pub fn rounded(self) -> Self {
        let seconds = (self.micros() + MICROS_PER_SECOND / 2) / MICROS_PER_SECOND;
        Self::from_micros(seconds * MICROS_PER_SECOND)
    }

    /// The time with its units, as in `1 h 15 min`, so that a 25 meant as minutes is noticed.
    pub fn in_words(self) -> String {
        let parts = self.clock_parts();
        let mut words = Vec::new();
        if parts.hours > 0 {
            words.push(format!("{} h", parts.hours));
        }
        if parts.minutes > 0 {
            words.push(format!("{} min", parts.minutes));
        }
        if parts.rest > Self::ZERO || words.is_empty() {
            words.push(format!("{} s", parts.rest.seconds()));
        }
        words.join(" ")
    }

    fn clock_parts(self) -> ClockParts {
        let micros = self.micros();
        ClockParts {
            hours: micros / MICROS_PER_HOUR,
            minutes: micros % MICROS_PER_HOUR / MICROS_PER_MINUTE,
            rest: Self::from_micros(micros % MICROS_PER_MINUTE),
        }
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
        let parts = self.clock_parts();
        let seconds = parts.rest.micros() / MICROS_PER_SECOND;
        let fraction = parts.rest.micros() % MICROS_PER_SECOND;
        let whole = if parts.hours == 0 {
            format_compact!("{}:{seconds:02}", parts.minutes)
        } else {
            format_compact!("{}:{:02}:{seconds:02}", parts.hours, parts.minutes)
        };
        if fraction == 0 {
            f.pad(&whole)
        } else {
            f.pad(format!("{whole}.{fraction:06}").trim_end_matches('0'))
        }
    }
}

impl FromStr for Elapsed {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = typed.trim();
        if text.starts_with(['-', '−']) {
            return Err(negative_time());
        }
        let seconds = parse_decimal(text)
            .or_else(|| parse_clock(text))
            .or_else(|| parse_with_units(text));
        match seconds {
            Some(seconds) => Self::from_seconds(seconds),
            None => Err(Error::invalid(
                format!("{} is not a time.", quoted(typed)),
                "Write it like 90 (seconds), 1:30, 1:02:03, 25m or 1h15m.",
            )),
        }
    }
}

impl Serialize for Elapsed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.seconds())
    }
}

impl<'de> Deserialize<'de> for Elapsed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seconds = f64::deserialize(deserializer)?;
        Self::from_seconds(seconds).map_err(serde_error)
    }
}

fn negative_time() -> Error {
    Error::invalid(
        "A time cannot be negative.",
        "Give the time taken, or leave it out.",
    )
}

/// Reads `90`, `6.7` or `6,7`. A comma before three digits is refused, since it may group
/// thousands.
fn parse_decimal(text: &str) -> Option<f64> {
    let is_allowed = |byte: u8| byte.is_ascii_digit() || matches!(byte, b'.' | b',');
    if !text.bytes().all(is_allowed) {
        return None;
    }
    match text.split_once(',') {
        None => text.parse().ok(),
        Some((_, fraction)) if fraction.len() == 3 => None,
        Some((whole, fraction)) => format!("{whole}.{fraction}").parse().ok(),
    }
}

/// Reads digits with no decimal point.
fn parse_whole(text: &str) -> Option<f64> {
    if text.contains(['.', ',']) {
        return None;
    }
    parse_decimal(text)
}

/// Reads `75:30` or `1:02:03` as seconds. Only the first number may be 60 or more.
fn parse_clock(text: &str) -> Option<f64> {
    let is_under_sixty = |number: &f64| *number < 60.0;
    let (front, seconds) = text.rsplit_once(':')?;
    let seconds = parse_decimal(seconds).filter(is_under_sixty)?;
    let minutes = match front.split_once(':') {
        Some((hours, minutes)) => {
            let minutes = parse_whole(minutes).filter(is_under_sixty)?;
            parse_whole(hours)? * 60.0 + minutes
        }
        None => parse_whole(front)?,
    };
    Some(minutes * 60.0 + seconds)
}

/// Reads `25m` or `1 h 15 min` as seconds. Each unit must be smaller than the one before it.
fn parse_with_units(text: &str) -> Option<f64> {
    if text.is_empty() {
        return None;
    }
    let mut total = 0.0;
    let mut previous_unit = f64::INFINITY;
    let mut rest = text;
    while !rest.is_empty() {
        let (number, after_number) = rest.split_at(rest.find(char::is_alphabetic)?);
        let after_word = after_number.trim_start_matches(char::is_alphabetic);
        let word = after_number.strip_suffix(after_word)?;
        let unit = seconds_in_unit(word)?;
        if unit >= previous_unit {
            return None;
        }
        total += parse_decimal(number.trim())? * unit;
        previous_unit = unit;
        rest = after_word;
    }
    Some(total)
}

fn seconds_in_unit(word: &str) -> Option<f64> {
    match word.to_lowercase().as_str() {
        "d" | "day" | "days" => Some(86_400.0),
        "h" | "hr" | "hrs" | "hour" | "hours" => Some(3_600.0),
        "m" | "min" | "mins" | "minute" | "minutes" => Some(60.0),
        "s" | "sec" | "secs" | "second" | "seconds" => Some(1.0),
        _ => None,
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
            let parsed = text.parse().map(Elapsed::seconds);
            assert_eq!(parsed, Ok(seconds), "{text}");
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
            if let Ok(time) = text.parse::<Elapsed>() {
                prop_assert!(time <= Elapsed::YEAR);
            }
        }
    }
}
