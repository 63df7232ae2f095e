//! Times of day.

use jiff::{
    civil::Time,
    fmt::temporal::{Pieces, PiecesOffset},
};

use super::text::narrowed;

/// A time of day as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The time on the writer's clock.
    pub time: Time,
    /// The offset from UTC, if one is written.
    pub offset: Option<PiecesOffset>,
}

/// Reads a cell that holds only a time of day, such as `19:00`, `7:05 pm` or `7pm`.
pub fn time_of_day(cell: &str) -> Option<Time> {
    let mut text = narrowed(cell).to_lowercase();
    if !text.contains(':') {
        let end_of_hour = text.find([' ', 'a', 'p'])?;
        text.insert_str(end_of_hour, ":00");
    }
    Some(Clock::read(&text)?.time)
}

impl Clock {
    /// Reads text in lower case like `9:05`, `9:05:30 pm` or `21:05:30.5 +0100`. A fraction of a
    /// second is dropped.
    pub fn read(text: &str) -> Option<Self> {
        let digits_end = text
            .find(|character| !matches!(character, '0'..='9' | ':'))
            .unwrap_or(text.len());
        let (digits, rest) = text.split_at(digits_end);
        let mut parts = digits.split(':');
        let hour: i8 = parts.next()?.parse().ok()?;
        let minute: i8 = parts.next()?.parse().ok()?;
        let second: i8 = parts.next().unwrap_or("0").parse().ok()?;

        let suffix = rest
            .trim_start_matches(|character| matches!(character, '0'..='9' | '.'))
            .replace([' ', '.'], "");
        let (hour, zone) = apply_am_or_pm(hour, &suffix);
        let offset = match zone {
            "" => None,
            _ => Some(read_offset(zone)?),
        };
        let time = Time::new(hour, minute, second, 0).ok()?;
        Some(Self { time, offset })
    }
}

/// Takes `am` or `pm` off the front of `suffix`. Returns the hour from 0 to 23, and what is left.
fn apply_am_or_pm(hour: i8, suffix: &str) -> (i8, &str) {
    if hour <= 12 {
        if let Some(rest) = suffix.strip_prefix("am") {
            return (hour % 12, rest);
        }
        if let Some(rest) = suffix.strip_prefix("pm") {
            return (hour % 12 + 12, rest);
        }
    }
    (hour, suffix)
}

/// Reads a zone like `z`, `utc`, `+0100` or `gmt-05:00`.
fn read_offset(zone: &str) -> Option<PiecesOffset> {
    if matches!(zone, "z" | "utc" | "gmt") {
        return Some(PiecesOffset::Zulu);
    }
    let offset = zone.trim_start_matches("utc").trim_start_matches("gmt");
    // jiff parses an offset only as the end of a date and time.
    let text = format!("2000-01-01T00:00{offset}");
    let offset = Pieces::parse(&text).ok()?.to_numeric_offset()?;
    Some(offset.into())
}
