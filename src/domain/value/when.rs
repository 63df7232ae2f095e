//! Dates. An attempt keeps the offset of the place where it was logged, so travel rewrites nothing.

use std::{fmt, ops, str::FromStr};

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, DateTime},
    fmt::temporal::Pieces,
    tz::{Offset, TimeZone},
};

use super::{quoted, serde_as_text};
use crate::domain::{Error, Result};

const DAY: i64 = 86_400;
const EPOCH: Date = Date::constant(1970, 1, 1);

/// A calendar day, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    pub fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_secs(i64::from(self.0) * DAY))
    }

    pub fn monday(self) -> Self {
        self - i32::from(self.date().weekday().to_monday_zero_offset())
    }

    pub fn first_of_month(self) -> Self {
        self.date().first_of_month().into()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self((date.duration_since(EPOCH).as_secs() / DAY) as i32)
    }
}

impl ops::Add<i32> for Day {
    type Output = Self;

    fn add(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

impl ops::Sub<i32> for Day {
    type Output = Self;

    fn sub(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }
}

impl ops::Sub for Day {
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

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(text.parse::<When>()?.day(DayEnd::MIDNIGHT))
    }
}

serde_as_text!(Day);

/// The time of night at which one day of practice becomes the next, in seconds after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayEnd(i32);

impl DayEnd {
    pub const MIDNIGHT: Self = Self(0);
}

impl Default for DayEnd {
    fn default() -> Self {
        Self(4 * 3600)
    }
}

impl fmt::Display for DayEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 3600, self.0 / 60 % 60)
    }
}

impl FromStr for DayEnd {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (hour, minute) = text.trim().split_once(':').unwrap_or((text.trim(), "0"));
        match (hour.parse::<i32>(), minute.parse::<i32>()) {
            (Ok(hour @ 0..24), Ok(minute @ 0..60)) => Ok(Self(hour * 3600 + minute * 60)),
            _ => Err(Error::new(
                format!("{} is not a time of day.", quoted(text)),
                "Write it like 04:00.",
            )),
        }
    }
}

serde_as_text!(DayEnd);

/// When an attempt was made: `2026-03-07` or `2026-03-07T21:30:00+01:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum When {
    Day(Day),
    /// In pieces that fit eight bytes, of which a large log holds two million.
    Moment {
        unix_minute: i32,
        second: u8,
        offset_minutes: i16,
    },
}

impl When {
    /// The years that a date may have.
    pub const YEARS: ops::Range<i16> = 1900..6000;

    pub fn at(instant: Timestamp, offset: Offset) -> Self {
        let (minute, second) = (
            instant.as_second().div_euclid(60),
            instant.as_second().rem_euclid(60) as u8,
        );
        // RFC 3339 has no seconds in an offset; only local mean times of old do.
        let offset_minutes = (offset.seconds() / 60) as i16;
        Self::Moment {
            unix_minute: minute.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
            second,
            offset_minutes,
        }
    }

    /// The offset of the place, unless this is a bare day.
    pub fn offset(self) -> Option<Offset> {
        let Self::Moment { offset_minutes, .. } = self else {
            return None;
        };
        Offset::from_seconds(i32::from(offset_minutes) * 60).ok()
    }

    pub fn in_zone(instant: Timestamp, zone: &TimeZone) -> Self {
        Self::at(instant, zone.to_offset(instant))
    }

    /// A time on the wall clock of a zone.
    pub fn local(time: DateTime, zone: &TimeZone) -> Option<Self> {
        Some(Self::in_zone(zone.to_timestamp(time).ok()?, zone))
    }

    /// The day of practice that this belongs to.
    pub fn day(self, day_end: DayEnd) -> Day {
        match self {
            Self::Day(day) => day,
            Self::Moment { offset_minutes, .. } => Day((self.order()
                + i64::from(i32::from(offset_minutes) * 60 - day_end.0))
            .div_euclid(DAY) as i32),
        }
    }

    /// A place on one time line. A bare day stands at its noon.
    pub fn order(self) -> i64 {
        match self {
            Self::Day(day) => i64::from(day.0) * DAY + DAY / 2,
            Self::Moment {
                unix_minute,
                second,
                ..
            } => i64::from(unix_minute) * 60 + i64::from(second),
        }
    }

    /// Compares by day where either has no time of day.
    pub fn is_at_or_after(self, other: Self) -> bool {
        match (self, other) {
            (Self::Moment { .. }, Self::Moment { .. }) => self.order() >= other.order(),
            _ => self.day(DayEnd::MIDNIGHT) >= other.day(DayEnd::MIDNIGHT),
        }
    }

    /// `2026-03-07 21:30`, as the wall clock showed it.
    pub fn brief(self) -> String {
        match self.wall_clock() {
            Some((time, _)) => time.strftime("%Y-%m-%d %H:%M").to_string(),
            None => self.to_string(),
        }
    }

    fn wall_clock(self) -> Option<(DateTime, i32)> {
        let offset_seconds = self.offset()?.seconds();
        let since_epoch = SignedDuration::from_secs(self.order() + i64::from(offset_seconds));
        Some((
            DateTime::from(EPOCH).saturating_add(since_epoch),
            offset_seconds,
        ))
    }

    /// With no zone, a time of day must carry its offset.
    pub(super) fn read(
        text: &str,
        zone: Option<&TimeZone>,
        years: ops::Range<i16>,
    ) -> Option<Self> {
        let pieces = Pieces::parse(text)
            .ok()
            .filter(|it| years.contains(&it.date().year()))?;
        let Some(time) = pieces.time() else {
            return Some(Self::Day(pieces.date().into()));
        };
        let time = pieces
            .date()
            .to_datetime(time.with().subsec_nanosecond(0).build().ok()?);
        match pieces.to_numeric_offset() {
            Some(offset) => Some(Self::at(offset.to_timestamp(time).ok()?, offset)),
            None => Self::local(time, zone?),
        }
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.wall_clock() {
            Some((time, offset)) => {
                let (sign, minutes) = (if offset < 0 { '-' } else { '+' }, offset.abs() / 60);
                write!(f, "{time}{sign}{:02}:{:02}", minutes / 60, minutes % 60)
            }
            None => self.day(DayEnd::MIDNIGHT).fmt(f),
        }
    }
}

impl FromStr for When {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // An offset or the end of a day may have moved what was typed over the edge of a year.
        Self::read(text, None, Self::YEARS.start - 1..Self::YEARS.end + 1).ok_or_else(|| {
            let cause = format!("{} is not a date.", quoted(text));
            Error::new(
                cause,
                "Write it like 2026-03-07 or 2026-03-07T21:30:00+01:00.",
            )
        })
    }
}

serde_as_text!(When);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn day_of(text: &str) -> String {
        text.parse::<When>()
            .unwrap()
            .day(DayEnd::default())
            .to_string()
    }

    #[test]
    fn a_day_ends_at_four_where_it_was_logged() {
        assert_eq!(day_of("2026-03-08T00:30:00+09:00"), "2026-03-07");
        assert_eq!(day_of("2026-03-08T04:00:00+09:00"), "2026-03-08");
        assert_eq!(day_of("2026-03-08"), "2026-03-08");
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn what_is_printed_parses_back(unix_second in 0..4_000_000_000_i64, quarter_hours in -48..56) {
            let moment = When::at(Timestamp::from_second(unix_second)?, Offset::from_seconds(quarter_hours * 900)?);
            for when in [moment, When::Day(moment.day(DayEnd::MIDNIGHT))] {
                prop_assert_eq!(when.to_string().parse(), Ok(when));
            }
        }
    }
}
