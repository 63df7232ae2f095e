//! Names that belong to a series: words followed by a number or a date.

use std::fmt;

use compact_str::CompactString;
use jiff::civil::Date;

use super::{day::Day, fold::loose};

/// The characters that part the words of a name from its number.
const SEPARATORS: [char; 4] = [' ', '-', '_', '#'];
/// The digits of a year.
const YEAR_LENGTH: usize = 4;

/// A name such as `Polgar 142` or `Crossword 2026-03-07`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesName<'a> {
    /// All that comes before the number or the date, the separator included.
    pub stem: &'a str,
    /// The number or the date.
    pub place: Place,
}

/// Where a puzzle stands in its series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A number, which is written with at least `width` digits.
    Number {
        /// The number.
        value: u32,
        /// The digits of a number with zeros in front, or else 1.
        width: usize,
    },
    /// The day of a daily puzzle.
    Date(Day),
}

/// What all the names of one series have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeriesKey {
    /// The words, in a form that leaves out letter case and separators.
    pub words: CompactString,
    /// Whether the series goes by dates.
    pub is_dated: bool,
}

impl<'a> SeriesName<'a> {
    /// Splits a name, unless it is in no series. A bare number and a code such as `1700D` are in none.
    pub fn of(name: &'a str) -> Option<Self> {
        let (stem, place) = split_date(name).or_else(|| split_last_number(name))?;
        let has_words = stem.contains(char::is_alphabetic);
        if !has_words || !stem.ends_with(SEPARATORS) {
            return None;
        }
        Some(Self { stem, place })
    }

    /// The key of its series.
    pub fn key(self) -> SeriesKey {
        SeriesKey {
            words: loose(self.stem.trim_end_matches(SEPARATORS)),
            is_dated: matches!(self.place, Place::Date(_)),
        }
    }

    /// The name at another place in the same series.
    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

impl Place {
    /// Reads digits as a place.
    pub fn number(digits: &str) -> Option<Self> {
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let is_padded = digits.starts_with('0');
        Some(Self::Number {
            value: digits.parse().ok()?,
            width: if is_padded { digits.len() } else { 1 },
        })
    }

    /// Whether the two are one place, however many zeros are written.
    pub fn is_same_as(self, other: Self) -> bool {
        self.written_like(other) == other
    }

    /// This place, with as many digits as the other has.
    pub fn written_like(self, other: Self) -> Self {
        match (self, other) {
            (Self::Number { value, .. }, Self::Number { width, .. }) => {
                Self::Number { value, width }
            }
            _ => self,
        }
    }

    /// The place after this one.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Number { value, width } => Some(Self::Number {
                value: value.checked_add(1)?,
                width,
            }),
            Self::Date(day) => Some(Self::Date(day + 1)),
        }
    }
}

impl fmt::Display for SeriesName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Number { value, width } => write!(f, "{}{value:0width$}", self.stem),
            Place::Date(day) => write!(f, "{}{day}", self.stem),
        }
    }
}

/// Splits off a date such as `2026-03-07`, whose month and day may lack their zeros.
fn split_date(name: &str) -> Option<(&str, Place)> {
    let (rest, day) = name.rsplit_once('-')?;
    let (rest, month) = rest.rsplit_once('-')?;
    let (stem, year) = rest.split_at_checked(rest.len().checked_sub(YEAR_LENGTH)?)?;
    let is_digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    if ![year, month, day].iter().all(is_digits) {
        return None;
    }
    let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
    Some((stem, Place::Date(date.into())))
}

fn split_last_number(name: &str) -> Option<(&str, Place)> {
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    Some((stem, Place::number(&name[stem.len()..])?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(name: &str) -> Option<String> {
        let name = SeriesName::of(name)?;
        Some(name.at(name.place.next()?).to_string())
    }

    #[test]
    fn the_next_name_keeps_the_spelling_and_the_zeros() {
        for (name, expected) in [
            ("Polgar 99", "Polgar 100"),
            ("starter-09", "starter-10"),
            ("Wordle #1234", "Wordle #1235"),
            ("Crossword 2026-02-28", "Crossword 2026-03-01"),
        ] {
            assert_eq!(next(name).as_deref(), Some(expected));
        }
    }

    #[test]
    fn numbers_codes_and_bare_dates_are_in_no_series() {
        for name in [
            "146",
            "1700D",
            "1700D1",
            "abc123",
            "2026-03-07",
            "1-2",
            "3Sum",
            "两",
        ] {
            assert_eq!(SeriesName::of(name), None, "{name}");
        }
    }
}
