//! One date as it is written, before its column has said which number is the month.

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, Time},
    fmt::temporal::{Pieces, PiecesOffset},
    tz::Offset,
};
use smallvec::SmallVec;
use strum::VariantArray;

use super::narrowed;
use crate::{domain::When, exchange::DateOrder};

#[derive(Clone, Copy, Debug)]
pub enum Written {
    /// An epoch, which says nothing of where the writer was.
    Instant(Timestamp),
    Calendar(Calendar, Option<Clock>),
}

#[derive(Clone, Copy, Debug)]
pub enum Calendar {
    Known {
        year: Option<i16>,
        month: i16,
        day: i16,
    },
    /// `8/1`, `19-01-25`, `7/28/2025`
    Unordered {
        first: i16,
        second: i16,
        last: Option<i16>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub time: Time,
    pub offset: Option<PiecesOffset>,
}

/// A bare number may be a date, but is no sign of a column of dates.
pub fn is_date(cell: &str) -> bool {
    cell.replace(',', ".").parse::<f64>().is_err()
        && match Written::read(cell) {
            Some(Written::Calendar(calendar, _)) => DateOrder::VARIANTS
                .iter()
                .any(|order| calendar.date(*order, Some(2024)).is_some()),
            _ => false,
        }
}

/// `19:00`, `7:05 pm`, `7pm`
pub fn time_of_day(cell: &str) -> Option<Time> {
    let mut text = narrowed(cell).to_lowercase();
    if !text.contains(':') {
        text.insert_str(text.find([' ', 'a', 'p'])?, ":00");
    }
    clock(&text).map(|clock| clock.time)
}

impl Written {
    pub fn read(cell: &str) -> Option<Self> {
        const LONGEST: usize = 80;
        if cell.len() > LONGEST {
            return None;
        }
        let text = narrowed(cell);
        iso(&text)
            .or_else(|| serial(&text))
            .or_else(|| spelled(&text.to_lowercase()))
    }

    fn on(date: Date, clock: Option<Clock>) -> Self {
        let (month, day) = (date.month().into(), date.day().into());
        Self::Calendar(
            Calendar::Known {
                year: Some(date.year()),
                month,
                day,
            },
            clock,
        )
    }
}

impl Calendar {
    pub fn lacks_year(self) -> bool {
        matches!(
            self,
            Self::Known { year: None, .. } | Self::Unordered { last: None, .. }
        )
    }

    pub fn date(self, order: DateOrder, usual_year: Option<i16>) -> Option<Date> {
        let (year, month, day) = match self {
            Self::Known { year, month, day } => (year, month, day),
            Self::Unordered {
                first,
                second,
                last,
            } => match (order, last) {
                (DateOrder::Dmy, _) => (last, second, first),
                (DateOrder::Mdy, _) | (DateOrder::Ymd, None) => (last, first, second),
                (DateOrder::Ymd, Some(day)) => (Some(first), second, day),
            },
        };
        let year = match year.or(usual_year)? {
            short @ 0..70 => 2000 + short,
            short @ 70..100 => 1900 + short,
            full if When::YEARS.contains(&full) => full,
            _ => return None,
        };
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    }
}

fn iso(text: &str) -> Option<Written> {
    // Ten digits would pass as a date and an hour, but are an epoch.
    let pieces = Pieces::parse(text)
        .ok()
        .filter(|_| text.len() == 8 || text.contains(['-', 'T']))?;
    let clock = pieces.time().map(|time| Clock {
        time,
        offset: pieces.offset(),
    });
    Some(Written::on(pieces.date(), clock))
}

/// Days as workbooks count them, or seconds or milliseconds since 1970.
fn serial(text: &str) -> Option<Written> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    let epoch = |second: f64| {
        Timestamp::from_second(second as i64)
            .ok()
            .map(Written::Instant)
    };
    match number {
        25_569.0..73_000.0 => {
            let since = SignedDuration::from_secs((number * 86_400.0).round() as i64);
            let moment = Date::constant(1899, 12, 30)
                .at(0, 0, 0, 0)
                .checked_add(since)
                .ok()?;
            Some(Written::on(
                moment.date(),
                Some(Clock {
                    time: moment.time(),
                    offset: None,
                }),
            ))
        }
        5e8..5e9 => epoch(number),
        5e11..5e12 => epoch(number / 1000.0),
        _ => None,
    }
}

fn spelled(text: &str) -> Option<Written> {
    let Some(colon) = text.find(':') else {
        return Some(Written::Calendar(calendar(text)?, None));
    };
    let date = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit());
    Some(Written::Calendar(
        calendar(date)?,
        Some(clock(&text[date.len()..])?),
    ))
}

fn calendar(text: &str) -> Option<Calendar> {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
    const FILLERS: [&str; 10] = ["st", "nd", "rd", "th", "of", "at", "t", "年", "月", "日"];
    let find = |names: &str, word: &str| {
        names
            .split(' ')
            .position(|name| word.len() >= 3 && name.starts_with(word))
    };
    let mut named_month = None;
    for word in text.split(|c: char| c.is_ascii_digit() || " ,./-".contains(c)) {
        match find(MONTHS, word) {
            Some(index) if named_month.is_none() => named_month = Some(index as i16 + 1),
            _ if word.is_empty() || FILLERS.contains(&word) || find(WEEKDAYS, word).is_some() => {}
            _ => return None,
        }
    }
    let digits = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    let numbers: SmallVec<[i16; 3]> = digits.map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let known = |year, month, day| Some(Calendar::Known { year, month, day });
    match (named_month, &numbers[..]) {
        (Some(month), &[day]) => known(None, month, day),
        (Some(month), &[year @ (100..), day] | &[day, year]) => known(Some(year), month, day),
        (None, &[year @ (100..), month, day]) => known(Some(year), month, day),
        (None, &[month, day]) if text.contains('月') => known(None, month, day),
        (None, &[first, second]) => Some(Calendar::Unordered {
            first,
            second,
            last: None,
        }),
        (None, &[first, second, last]) => Some(Calendar::Unordered {
            first,
            second,
            last: Some(last),
        }),
        _ => None,
    }
}

/// `9:05`, `9:05:30 pm`, `21:05:30.5 +0100`
fn clock(text: &str) -> Option<Clock> {
    let end = text
        .find(|c: char| !c.is_ascii_digit() && c != ':')
        .unwrap_or(text.len());
    let mut parts = text[..end].split(':').map(|part| part.parse::<i8>().ok());
    let (hour, minute, second) = (
        parts.next()??,
        parts.next()??,
        parts.next().unwrap_or(Some(0))?,
    );
    let rest = text[end..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let rest = rest.replace([' ', '.'], "");
    let (hour, zone) = match (rest.strip_prefix("am"), rest.strip_prefix("pm")) {
        (Some(zone), _) if hour <= 12 => (hour % 12, zone),
        (_, Some(zone)) if hour <= 12 => (hour % 12 + 12, zone),
        _ => (hour, rest.as_str()),
    };
    let offset = match zone {
        "" => None,
        "z" | "utc" | "gmt" => Some(PiecesOffset::Zulu),
        _ => Some(offset(zone.trim_start_matches("utc").trim_start_matches("gmt"))?.into()),
    };
    Some(Clock {
        time: Time::new(hour, minute, second, 0).ok()?,
        offset,
    })
}

fn offset(text: &str) -> Option<Offset> {
    Pieces::parse(&format!("2000-01-01T00:00{text}"))
        .ok()?
        .to_numeric_offset()
}
