//! A column of dates, in which one value can settle the order for all.

use jiff::{
    Timestamp,
    civil::{Date, DateTime, Time},
    fmt::temporal::PiecesOffset,
    tz::{Offset, TimeZone},
};
use strum::VariantArray;

use super::{
    Witness,
    date::{Calendar, Clock, Written},
    is_blank,
};
use crate::{
    domain::{Day, Error, Result, When, quoted},
    exchange::{DateOrder, Options},
};

/// A date with as much of a zone as the file gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    Day(Date),
    WallClock(DateTime),
    Instant(Timestamp),
    AtOffset(Timestamp, Offset),
}

impl Stamp {
    pub fn when(self, zone: &TimeZone) -> Option<When> {
        match self {
            Self::Day(date) => Some(When::Day(date.into())),
            Self::WallClock(time) => When::local(time, zone),
            Self::Instant(instant) => Some(When::in_zone(instant, zone)),
            Self::AtOffset(instant, offset) => Some(When::at(instant, offset)),
        }
    }

    /// For a site's stamp, whose offset tells where the server is and not where the player was.
    pub fn in_zone(self, zone: &TimeZone) -> Option<When> {
        match self {
            Self::AtOffset(instant, _) => Self::Instant(instant).when(zone),
            _ => self.when(zone),
        }
    }

    /// The same in every zone, so that a file imported again after a journey adds nothing.
    pub fn fingerprint(self) -> u64 {
        self.when(&TimeZone::UTC)
            .map_or(0, When::order)
            .cast_unsigned()
    }
}

/// The default reads dates that need nothing settled.
#[derive(Clone, Copy, Debug, Default)]
pub struct DateColumn {
    /// `None` if no value depends on it.
    order: Option<DateOrder>,
    year: Option<i16>,
}

impl DateColumn {
    pub fn settle<'a>(cells: impl Iterator<Item = Witness<'a>>, options: &Options) -> Result<Self> {
        let (mut unordered, mut year) = (Vec::new(), None);
        for (line, cell) in cells {
            let Some(Written::Calendar(calendar, _)) = Written::read(cell) else {
                continue;
            };
            if DateOrder::VARIANTS
                .iter()
                .all(|order| trial(calendar, *order).is_none())
            {
                continue;
            }
            if calendar.lacks_year() {
                year = Some(options.year.ok_or_else(|| {
                    let cause = format!("The date {} on line {line} has no year.", quoted(cell));
                    Error::new(cause, "Give it with --year, such as --year 2025.")
                })?);
            }
            if matches!(calendar, Calendar::Unordered { .. }) {
                unordered.push(((line, cell), calendar));
            }
        }
        let order = match options.date_order {
            _ if unordered.is_empty() => None,
            Some(order) => Some(order),
            None => Some(infer_order(&unordered)?),
        };
        Ok(Self { order, year })
    }

    pub fn explanation(self) -> Option<String> {
        let order = self.order.map(|order| match order {
            DateOrder::Dmy => "Dates have the day first.".into(),
            DateOrder::Mdy => "Dates have the month first.".into(),
            DateOrder::Ymd => "Dates have the year first.".into(),
        });
        let year = self
            .year
            .map(|year| format!("Dates with no year are in {year}."));
        [order, year]
            .into_iter()
            .flatten()
            .reduce(|order, year| format!("{order} {year}"))
    }

    pub fn read(self, cell: &str) -> Result<Option<Stamp>> {
        if is_blank(cell) {
            return Ok(None);
        }
        let unreadable = || Error::new(format!("{} is not a date.", quoted(cell)), "Correct it.");
        self.stamp(cell).map(Some).ok_or_else(unreadable)
    }

    fn stamp(self, cell: &str) -> Option<Stamp> {
        let (calendar, clock) = match Written::read(cell)? {
            Written::Instant(instant) => return Some(Stamp::Instant(instant)),
            Written::Calendar(calendar, clock) => (calendar, clock),
        };
        let date = calendar.date(self.order.unwrap_or(DateOrder::Dmy), self.year)?;
        let Some(Clock { time, offset }) = clock else {
            return Some(Stamp::Day(date));
        };
        let wall = date.to_datetime(time);
        Some(match offset {
            // Programs write a bare day as its midnight, which would count for the evening before.
            None if time == Time::midnight() => Stamp::Day(date),
            None => Stamp::WallClock(wall),
            Some(PiecesOffset::Zulu) => Stamp::Instant(Offset::UTC.to_timestamp(wall).ok()?),
            Some(offset) => {
                let offset = offset.to_numeric_offset();
                Stamp::AtOffset(offset.to_timestamp(wall).ok()?, offset)
            }
        })
    }
}

/// In a leap year, if it has none, so that 29 February is a date.
fn trial(calendar: Calendar, order: DateOrder) -> Option<Date> {
    calendar.date(order, Some(2024))
}

fn infer_order(dates: &[(Witness, Calendar)]) -> Result<DateOrder> {
    use DateOrder::{Dmy, Mdy, Ymd};
    let shown = |(line, cell): Witness| format!("{} on line {line}", quoted(cell));
    let ask = |cause| Error::new(cause, "Say which with --date-order dmy, mdy or ymd.");
    let only = |order, other| {
        dates
            .iter()
            .find(|(_, it)| trial(*it, order).is_some() && trial(*it, other).is_none())
    };
    let order = match (only(Dmy, Mdy), only(Mdy, Dmy)) {
        (Some(_), None) => Dmy,
        (None, Some(_)) => Mdy,
        (Some((one, _)), Some((other, _))) => {
            let (one, other) = (shown(*one), shown(*other));
            return Err(ask(format!(
                "{one} has the day first, but {other} the month."
            )));
        }
        (None, None) => match dates
            .iter()
            .find(|(_, it)| trial(*it, Dmy) != trial(*it, Mdy))
        {
            None => Dmy,
            Some((cell, _)) => {
                let cell = shown(*cell);
                return Err(ask(format!(
                    "The date {cell} may have the day or the month first."
                )));
            }
        },
    };
    // Read day first, one month's worth of 25-01-19 would be strewn over thirty years.
    let span = |order| {
        let days = dates
            .iter()
            .map(|(_, calendar)| trial(*calendar, order).map(Day::from));
        let days: Vec<_> = days.collect::<Option<_>>()?;
        Some(*days.iter().max()? - *days.iter().min()?)
    };
    match (span(Ymd), span(order)) {
        (Some(tight), Some(wide)) if wide > tight + 366 => Err(ask(format!(
            "The date {} may have the year first or last.",
            shown(dates[0].0)
        ))),
        _ => Ok(order),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn read_all(cells: &[&str], options: &Options) -> Result<Vec<String>> {
        let column = DateColumn::settle((1..).zip(cells.iter().copied()), options)?;
        let when = |cell| column.read(cell).ok()??.when(&TimeZone::UTC);
        Ok(cells
            .iter()
            .map(|cell| when(cell).map_or("?".into(), |it| it.to_string()))
            .collect())
    }

    #[test]
    fn one_value_settles_its_column() {
        let read = |cells| read_all(cells, &Options::default()).unwrap();
        assert_eq!(read(&["8/1/25", "7/28/25"]), ["2025-08-01", "2025-07-28"]);
        assert_eq!(
            read(&["06-02-25", "19-01-25"]),
            ["2025-02-06", "2025-01-19"]
        );
        assert_eq!(
            read(&["2026.02.4", "45658", "31/31/25"]),
            ["2026-02-04", "2025-01-01", "?"]
        );
    }

    #[test]
    fn doubt_names_the_line_the_value_and_the_flag() {
        for (cells, named) in [
            (
                &["1/1/25", "1/2/25"][..],
                ["line 2", "1/2/25", "--date-order"],
            ),
            (
                &["13/1/25", "1/13/25"],
                ["line 2", "1/13/25", "--date-order"],
            ),
            (
                &["25-01-03", "25-01-19"],
                ["line 1", "25-01-03", "--date-order"],
            ),
            (&["8/14"], ["line 1", "8/14", "--year"]),
        ] {
            let message = read_all(cells, &Options::default())
                .unwrap_err()
                .to_string();
            assert!(named.iter().all(|part| message.contains(part)), "{message}");
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn what_is_printed_parses_back(minute in 0..50_000_000_i64) {
            use DateOrder::*;
            let instant = Timestamp::from_second(minute * 60 + 1).unwrap();
            let (time, moment) = (Offset::UTC.to_datetime(instant), When::at(instant, Offset::UTC));
            let day = When::Day(time.date().into());
            for (format, order, expected) in [
                ("%Y-%m-%d 00:00:00", None, day),
                ("%Y%m%d", None, day),
                ("%Y年%-m月%-d日", None, day),
                ("%A, %B %-d, %Y", None, day),
                ("%d-%b-%y", None, day),
                ("%d.%m.%Y", Some(Dmy), day),
                ("%y/%m/%d", Some(Ymd), day),
                ("%-m/%-d/%y %-I:%M:%S %p", Some(Mdy), moment),
                ("%Y/%m/%d %H:%M:%S +0000", None, moment),
                ("%Y-%m-%dT%H:%M:%S.250Z", None, moment),
            ] {
                let options = Options { date_order: order, ..Options::default() };
                let read = read_all(&[&time.strftime(format).to_string()], &options).unwrap();
                prop_assert_eq!(&read[0], &expected.to_string(), "{}", format);
            }
        }

        #[test]
        fn any_text_is_a_date_that_a_log_can_hold_or_none(
            cell in "[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{1,4}[ T0-9:+apmzé]{0,12}\
                     |[0-9]{1,14}|\\PC{0,12}",
        ) {
            for read in read_all(&[&cell], &Options::default()).unwrap_or_default() {
                prop_assert!(read == "?" || read.parse::<When>().is_ok(), "{}", read);
            }
        }
    }
}
