//! Calendar days, and the hour at which a day of practice ends.

use std::{
    fmt,
    ops::{Add, Sub},
    str::FromStr,
};

use jiff::{SignedDuration, civil::Date};

use super::{printable::quoted, serde_text::serde_as_text};
use crate::domain::{Error, Result};

/// The day from which days and Unix times are counted.
pub const EPOCH: Date = Date::constant(1970, 1, 1);
/// The length of a calendar day, which knows nothing of daylight saving.
pub const SECONDS_PER_DAY: i64 = 86_400;
const SECONDS_PER_HOUR: i32 = 3_600;

/// A calendar day, counted from 1970-01-01. Its parser is in `when.rs`, since it accepts a time of
/// day too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    /// The day that holds the second this long after the start of 1970-01-01.
    pub(super) fn containing(second: i64) -> Self {
        Self(second.div_euclid(SECONDS_PER_DAY) as i32)
    }

    /// How many seconds after the start of 1970-01-01 the day starts.
    pub(super) fn first_second(self) -> i64 {
        i64::from(self.0) * SECONDS_PER_DAY
    }

    /// The day as a year, a month and a day of the month.
    pub fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_secs(self.first_second()))
    }

    /// The first day of this day's month.
    pub fn first_of_month(self) -> Self {
        self.date().first_of_month().into()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self::containing(date.duration_since(EPOCH).as_secs())
    }
}

impl Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl Sub<i32> for Day {
    type Output = Self;

    fn sub(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, earlier: Self) -> i32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

/// The time of night at which one day of practice becomes the next. The default is 04:00.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayEnd(i32);

impl DayEnd {
    /// Makes the days of practice the same as the calendar's.
    pub const MIDNIGHT: Self = Self(0);

    /// How many seconds after midnight the day ends.
    pub(super) fn seconds(self) -> i32 {
        self.0
    }
}

impl Default for DayEnd {
    fn default() -> Self {
        Self(4 * SECONDS_PER_HOUR)
    }
}

impl fmt::Display for DayEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hour = self.0 / SECONDS_PER_HOUR;
        let minute = self.0 % SECONDS_PER_HOUR / 60;
        write!(f, "{hour:02}:{minute:02}")
    }
}

impl FromStr for DayEnd {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = typed.trim();
        let (hour, minute) = text.split_once(':').unwrap_or((text, "0"));
        match (hour.parse::<i32>(), minute.parse::<i32>()) {
            (Ok(hour @ 0..24), Ok(minute @ 0..60)) => {
                Ok(Self(hour * SECONDS_PER_HOUR + minute * 60))
            }
            _ => Err(Error::invalid(
                format!("{} is not a time of day.", quoted(typed)),
                "Write it like 04:00.",
            )),
        }
    }
}

serde_as_text!(DayEnd);
