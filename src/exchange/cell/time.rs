//! A column of durations. Minutes taken for seconds would spoil every figure, so it never guesses.

use std::borrow::Cow;

use super::{
    Witness, is_blank, narrowed,
    number::{infer_decimal_mark, is_number, number},
};
use crate::{
    domain::{Elapsed, Error, Result, quoted},
    exchange::{DecimalMark, Options, TimeUnit},
};

/// What a header says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeHint {
    Unit(TimeUnit),
    Milliseconds,
    /// `Duration`, `Time taken`
    Duration,
    /// `Time`, which may be the time of day.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub struct TimeColumn {
    hint: TimeHint,
    decimal_mark: DecimalMark,
    /// A spreadsheet took each `12:30` that was typed for hours, and shows `12:30:00`.
    stretched: bool,
    /// The first time in two parts, to show how such times are read.
    example: Option<(u32, u32)>,
}

/// By its own look: `40 min`, `1:02:03`.
pub fn is_duration(cell: &str) -> bool {
    let cell = &*unhedged(cell);
    !is_number(cell)
        && with_known_units(cell, DecimalMark::Point)
            .parse::<Elapsed>()
            .is_ok()
}

/// The figure in `~20 min`, `about 20` or `60+ min`.
fn unhedged(cell: &str) -> Cow<'_, str> {
    const BEFORE: [&str; 12] = [
        "~", "～", "≈", ">=", ">", "≥", "about", "around", "approx.", "approx", "ca.", "over",
    ];
    let starts = |it: &&str| {
        cell.get(..it.len())
            .is_some_and(|front| front.eq_ignore_ascii_case(it))
    };
    let text = BEFORE
        .into_iter()
        .find(starts)
        .map_or(cell, |it| cell[it.len()..].trim_start());
    match text.split_once('+').or_else(|| text.split_once("ish")) {
        // `10+5` is a sum, and `1e+3` a number.
        Some((front, back)) if !back.contains(char::is_numeric) => format!("{front}{back}").into(),
        _ => text.into(),
    }
}

/// Whether the cell gives its time as a guess or a lower bound.
pub fn is_rough(cell: &str) -> bool {
    unhedged(cell) != cell
}

impl TimeColumn {
    pub fn settle<'a>(
        cells: impl Iterator<Item = Witness<'a>> + Clone,
        header: TimeHint,
        semicolons: bool,
        options: &Options,
    ) -> Result<Self> {
        let hint = options.time_unit.map_or(header, TimeHint::Unit);
        let mut clocks = cells
            .clone()
            .filter(|(_, cell)| cell.contains(':'))
            .peekable();
        let first_clock = clocks.peek().copied();
        let stretched = first_clock.is_some() && clocks.clone().all(|(_, it)| is_stretched(it));
        if matches!(hint, TimeHint::Duration | TimeHint::Nothing) {
            let is_bare = |cell: &str| {
                is_number(&narrowed(&unhedged(cell)))
                    && cell.contains(|c: char| c.is_numeric() && c != '0')
            };
            if let Some(cell) = cells.clone().find(|(_, cell)| is_bare(cell)) {
                return Err(ask_unit(cell, "has no unit", ""));
            }
            let of_day =
                hint == TimeHint::Nothing && clocks.clone().all(|(_, it)| is_time_of_day(it));
            if let Some(cell) = first_clock.filter(|_| stretched || of_day) {
                let or_ignore = " For a time of day, add --map ignore=COLUMN.";
                return Err(ask_unit(
                    cell,
                    "may be minutes, hours or a time of day",
                    or_ignore,
                ));
            }
            if let Some((line, cell)) = first_clock.filter(|_| may_be_hours(clocks.clone())) {
                return Err(Error::new(
                    format!(
                        "The time {} on line {line} may be minutes and seconds, or hours and minutes.",
                        quoted(cell)
                    ),
                    "Say what its first part counts with --time-unit minutes or --time-unit hours.",
                ));
            }
        }
        let decimal_mark = options
            .decimal_mark
            .map_or_else(|| infer_decimal_mark(cells.clone(), semicolons), Ok)?;
        let stretched = stretched && hint == TimeHint::Unit(TimeUnit::Minutes);
        let example = clocks.find_map(|(_, cell)| two_parts(cell));
        Ok(Self {
            hint,
            decimal_mark,
            stretched,
            example,
        })
    }

    pub fn explanation(self) -> String {
        let unit = match self.hint {
            TimeHint::Unit(_) if self.stretched => "are in minutes, and 12:30:00 is 12 min 30 s",
            TimeHint::Unit(unit) => &format!("are in {unit}"),
            TimeHint::Milliseconds => "are in milliseconds",
            TimeHint::Duration | TimeHint::Nothing => "carry their units",
        };
        let comma = self.decimal_mark == DecimalMark::Comma;
        let usual = format!(
            "Times {unit}{}.",
            if comma { ", with decimal commas" } else { "" }
        );
        let Some((front, back)) = self.example else {
            return usual;
        };
        let (short, long) = (
            format!("{front} min {back} s"),
            format!("{front} h {back} min"),
        );
        let (read, flag, other) = match self.hint {
            TimeHint::Unit(TimeUnit::Hours) => (long, TimeUnit::Minutes, short),
            _ => (short, TimeUnit::Hours, long),
        };
        let clocks =
            format!("{front}:{back:02} is read as {read}; --time-unit {flag} makes it {other}.");
        match self.hint {
            TimeHint::Duration | TimeHint::Nothing if !comma => format!("The time {clocks}"),
            _ => format!("{usual} {clocks}"),
        }
    }

    pub fn read(self, cell: &str) -> Result<Option<Elapsed>> {
        if is_blank(cell) {
            return Ok(None);
        }
        let figure = unhedged(cell);
        let text = narrowed(&figure);
        if let Some(number) = number(&text, self.decimal_mark) {
            let seconds = match self.hint {
                TimeHint::Milliseconds => number / 1000.0,
                TimeHint::Unit(TimeUnit::Minutes) => number * 60.0,
                TimeHint::Unit(TimeUnit::Hours) => number * 3600.0,
                _ => number,
            };
            return Elapsed::from_seconds(seconds).map(Some);
        }
        let in_hours = self.hint == TimeHint::Unit(TimeUnit::Hours);
        let text = match text.matches(':').count() {
            1 if in_hours => format!("{text}:00"),
            2 if self.stretched => text.strip_suffix(":00").unwrap_or(&text).into(),
            _ => with_known_units(&text, self.decimal_mark),
        };
        // A malformed number must not fall through to the keyboard's rule, which means seconds.
        let time = text.parse().ok().filter(|_| !is_number(&text));
        let unreadable = || Error::new(format!("{} is not a time.", quoted(cell)), "Correct it.");
        time.map(Some).ok_or_else(unreadable)
    }
}

fn ask_unit((line, cell): Witness, doubt: &str, or_else: &str) -> Error {
    Error::new(
        format!("The time {} on line {line} {doubt}.", quoted(cell)),
        format!("Say which with --time-unit seconds, minutes or hours.{or_else}"),
    )
}

fn with_known_units(text: &str, decimal_mark: DecimalMark) -> String {
    const UNITS: [(&str, &str); 6] = [
        ("小时", "h"),
        ("分钟", "m"),
        ("分", "m"),
        ("秒", "s"),
        (", ", " "),
        (" and ", " "),
    ];
    let text = text.trim_end_matches('.').to_string();
    let text = UNITS
        .iter()
        .fold(text, |text, (word, unit)| text.replace(word, unit));
    if decimal_mark == DecimalMark::Comma {
        text.replace(',', ".")
    } else {
        text
    }
}

fn hours_of(clock: &str) -> Option<u32> {
    clock.split(':').next()?.parse().ok()
}

fn two_parts(clock: &str) -> Option<(u32, u32)> {
    let clock = unhedged(clock);
    let (front, back) = clock.split_once(':')?;
    Some((
        front.parse().ok()?,
        back.parse().ok().filter(|back| *back < 60)?,
    ))
}

/// As minutes and seconds, most would be under three minutes: right for a chess puzzle, but not for
/// a proof. A third part or a fraction anywhere in the column shows that the last part is seconds.
fn may_be_hours<'a>(clocks: impl Iterator<Item = Witness<'a>> + Clone) -> bool {
    let shows_seconds = |cell: &str| two_parts(cell).is_none() && is_duration(cell);
    let fronts = clocks
        .clone()
        .filter_map(|(_, cell)| Some(two_parts(cell)?.0));
    let short = fronts.clone().filter(|front| *front < 3).count();
    short > 0
        && short * 2 >= fronts.clone().count()
        && fronts.max() < Some(24)
        && !clocks.into_iter().any(|(_, cell)| shows_seconds(cell))
}

fn is_stretched(clock: &str) -> bool {
    clock.matches(':').count() == 2 && clock.ends_with(":00") && hours_of(clock) >= Some(2)
}

fn is_time_of_day(clock: &str) -> bool {
    hours_of(clock).is_some_and(|hours| (6..24).contains(&hours))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const SECONDS: TimeHint = TimeHint::Unit(TimeUnit::Seconds);
    const MINUTES: TimeHint = TimeHint::Unit(TimeUnit::Minutes);

    fn read_all(cells: &[&str], header: TimeHint) -> Result<Vec<Option<f64>>> {
        let numbered = (1..).zip(cells.iter().copied());
        let column = TimeColumn::settle(numbered, header, false, &Options::default())?;
        Ok(cells
            .iter()
            .map(|cell| Some(column.read(cell).ok()??.seconds()))
            .collect())
    }

    #[test]
    fn the_header_and_the_cells_give_the_unit() {
        for (cells, header, seconds) in [
            (
                ["1.5", "40 s", "<5"],
                MINUTES,
                [Some(90.0), Some(40.0), None],
            ),
            (
                ["1,5", "1,250", "1,2,3"],
                MINUTES,
                [Some(90.0), Some(75.0), None],
            ),
            (
                ["1,250", "2.5", "NA"],
                SECONDS,
                [Some(1250.0), Some(2.5), None],
            ),
            (
                ["4:30", "40 min", "~"],
                TimeHint::Nothing,
                [Some(270.0), Some(2400.0), None],
            ),
            (
                ["0:15", "0:45.5", ""],
                TimeHint::Nothing,
                [Some(15.0), Some(45.5), None],
            ),
            (
                ["~20 min", "60+ min", "10+5"],
                MINUTES,
                [Some(1200.0), Some(3600.0), None],
            ),
            (
                ["About 2", "3ish", ">1 h"],
                MINUTES,
                [Some(120.0), Some(180.0), Some(3600.0)],
            ),
            (
                ["1:30", "2", "-1"],
                TimeHint::Unit(TimeUnit::Hours),
                [Some(5400.0), Some(7200.0), None],
            ),
            (
                ["12:30:00", "3:05:00", ""],
                MINUTES,
                [Some(750.0), Some(185.0), None],
            ),
        ] {
            assert_eq!(read_all(&cells, header).unwrap(), seconds, "{cells:?}");
        }
    }

    #[test]
    fn doubt_names_the_line_the_value_and_the_flag() {
        for (cells, header, named) in [
            (
                ["40 min", "25"],
                TimeHint::Duration,
                ["line 2", "25", "--time-unit"],
            ),
            (
                ["09:15", "21:40"],
                TimeHint::Nothing,
                ["line 1", "09:15", "time of day"],
            ),
            (
                ["0:15", "1:10"],
                TimeHint::Duration,
                ["line 1", "0:15", "--time-unit hours"],
            ),
            (
                ["5 min", "~20"],
                TimeHint::Duration,
                ["line 2", "~20", "--time-unit"],
            ),
            (["12", "1,250"], SECONDS, ["line 2", "1,250", "--decimal"]),
        ] {
            let message = read_all(&cells, header).unwrap_err().to_string();
            assert!(named.iter().all(|part| message.contains(part)), "{message}");
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn what_is_printed_parses_back(millis in 0..1_000_000_000_u32) {
            let time = Elapsed::from_seconds(f64::from(millis) / 1000.0).unwrap();
            let european = format!("{:.4}", time.seconds()).replace('.', ",");
            for cell in [time.seconds().to_string(), european, time.to_string(), time.in_words()] {
                prop_assert_eq!(read_all(&[&cell], SECONDS), Ok(vec![Some(time.seconds())]));
            }
        }

        #[test]
        fn a_number_with_no_unit_is_never_a_time(cell in "[0-9.,' e~+]{1,9}|\\PC{0,6}") {
            let read = read_all(&[&cell], TimeHint::Duration).ok().and_then(|times| times[0]);
            let is_unit = |c: char| c == ':' || c.is_alphabetic() && c != 'e';
            let has_unit = narrowed(&cell).contains(is_unit);
            prop_assert!(has_unit || read.is_none_or(|seconds| seconds == 0.0));
        }
    }
}
