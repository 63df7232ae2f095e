//! A date that has been read from a file, but not yet put in the user's time zone.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};

use crate::domain::When;

/// A date with as much of a time and a zone as the file gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// A day with no time.
    Day(Date),
    /// A day and a time with no zone.
    WallClock(DateTime),
    /// An instant, with no sign of where the writer was.
    Instant(Timestamp),
    /// An instant, and the offset that it was written with.
    AtOffset(Timestamp, Offset),
}

impl Stamp {
    /// A date of a log, as an export writes it.
    pub fn of(when: When) -> Option<Self> {
        let instant = Timestamp::from_second(when.order()).ok()?;
        match when.offset() {
            Some(offset) => Some(Self::AtOffset(instant, offset)),
            None => Some(Self::Day(Offset::UTC.to_datetime(instant).date())),
        }
    }

    /// The date as a log keeps it. `zone` applies unless the file gave an offset.
    pub fn when(self, zone: &TimeZone) -> Option<When> {
        match self {
            Self::Day(date) => Some(When::Day(date.into())),
            Self::WallClock(time) => When::local(time, zone),
            Self::Instant(instant) => Some(When::in_zone(instant, zone)),
            Self::AtOffset(instant, offset) => Some(When::at(instant, offset)),
        }
    }

    /// As [`Stamp::when`], but `zone` also replaces an offset. That suits a site's file, whose
    /// offsets tell where the server is and not where the player was.
    pub fn in_zone(self, zone: &TimeZone) -> Option<When> {
        match self {
            Self::AtOffset(instant, _) => Some(When::in_zone(instant, zone)),
            Self::Day(_) | Self::WallClock(_) | Self::Instant(_) => self.when(zone),
        }
    }

    /// The number that stands for this date in an import key. It does not depend on the user's
    /// zone, so that a file imported again after a journey adds nothing.
    pub fn fingerprint(self) -> u64 {
        match self.when(&TimeZone::UTC) {
            Some(when) => when.order().cast_unsigned(),
            None => 0,
        }
    }
}
