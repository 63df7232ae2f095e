//! The present, and dates as they are typed in it.

use jiff::{Timestamp, civil::Time, tz::TimeZone};

use super::{Day, DayEnd, When, quoted};
use crate::domain::{Error, Result};

const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// One reading of the clock, with the zone that it was read in.
#[derive(Clone, Debug)]
pub struct Now {
    pub instant: Timestamp,
    pub zone: TimeZone,
}

/// Which way to look for a weekday.
#[derive(Clone, Copy)]
enum Tense {
    Past,
    Future,
}

impl Now {
    pub fn when(&self) -> When {
        When::in_zone(self.instant, &self.zone)
    }

    pub fn today(&self, day_end: DayEnd) -> Day {
        self.when().day(day_end)
    }

    /// Reads the day on which something is due. A time of day is left out.
    pub fn read_day(&self, typed: &str, day_end: DayEnd) -> Result<Day> {
        let when = self.read(typed, day_end, Tense::Future);
        when.map(|when| when.day(DayEnd::MIDNIGHT))
            .ok_or_else(|| unreadable(typed, "tomorrow, friday or 2026-03-20"))
    }

    /// Reads when something happened.
    pub fn read_past(&self, typed: &str, day_end: DayEnd) -> Result<When> {
        let when = self.read(typed, day_end, Tense::Past).ok_or_else(|| {
            unreadable(
                typed,
                "18:30, yesterday, monday, 2026-03-07 or 2026-03-07 21:30",
            )
        })?;
        if !self.when().is_at_or_after(when) {
            let cause = format!("{} is in the future.", when.brief());
            return Err(Error::new(cause, "Give the date on which it happened."));
        }
        Ok(when)
    }

    /// A word alone counts from the day of practice, and with a time from the calendar's day.
    fn read(&self, typed: &str, day_end: DayEnd, tense: Tense) -> Option<When> {
        let text = typed.trim().to_lowercase();
        let (word, time) = text.split_once(' ').unwrap_or((&text, ""));
        let calendar_day = self.today(DayEnd::MIDNIGHT);
        let on = |day: Day, time: Time| When::local(day.date().to_datetime(time), &self.zone);
        if text == "now" {
            Some(self.when())
        } else if let Some(time) = time_of_day(&text) {
            // Said at half past midnight, 23:00 is the evening that is just ending.
            let is_last_night = |today: When| {
                !self.when().is_at_or_after(today) && self.today(day_end) < calendar_day
            };
            on(
                calendar_day - i32::from(on(calendar_day, time).is_some_and(is_last_night)),
                time,
            )
        } else if let Some(day) = day_named(word, calendar_day, tense) {
            match time {
                "" => day_named(word, self.today(day_end), tense).map(When::Day),
                _ => on(day, time_of_day(time)?),
            }
        } else {
            When::read(typed.trim(), Some(&self.zone), When::YEARS)
        }
    }
}

fn day_named(word: &str, today: Day, tense: Tense) -> Option<Day> {
    let weekday = WEEKDAYS
        .iter()
        .position(|name| word.len() >= 3 && name.starts_with(word));
    let ahead = weekday.map(|weekday| today.monday() + weekday as i32 - today);
    match (word, tense) {
        ("yesterday", _) => Some(today - 1),
        ("today", _) => Some(today),
        ("tomorrow", _) => Some(today + 1),
        (_, Tense::Past) => Some(today - (-ahead?).rem_euclid(7)),
        (_, Tense::Future) => Some(today + ahead?.rem_euclid(7)),
    }
}

fn time_of_day(text: &str) -> Option<Time> {
    let text = text.replace(' ', "");
    ["%H:%M", "%I:%M%P", "%I%P"]
        .into_iter()
        .find_map(|form| Time::strptime(form, &text).ok())
}

fn unreadable(typed: &str, examples: &str) -> Error {
    Error::new(
        format!("{} is not a date.", quoted(typed)),
        format!("Write it like {examples}."),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::now;

    fn past(now: &Now, text: &str) -> Result<String> {
        now.read_past(text, DayEnd::default())
            .map(|when| when.to_string())
    }

    #[test]
    fn typed_dates_are_read_in_the_zone() {
        // It is noon on a Wednesday.
        for (text, meant) in [
            ("Yesterday", "2026-03-10"),
            ("yesterday 9:05", "2026-03-10T09:05:00+00:00"),
            ("2026-03-07 21:30", "2026-03-07T21:30:00+00:00"),
            ("friday", "2026-03-06"),
            ("Wed", "2026-03-11"),
            ("mon 9 pm", "2026-03-09T21:00:00+00:00"),
            ("8:30", "2026-03-11T08:30:00+00:00"),
        ] {
            assert_eq!(past(&now(), text).unwrap(), meant, "{text}");
        }
        for text in [
            "2026-02-30",
            "7/3/26",
            "tomorrow",
            "2062-03-07",
            "",
            "2026-03-11 23:00",
            "18:30",
        ] {
            assert!(past(&now(), text).is_err(), "{text}");
        }
    }

    #[test]
    fn after_midnight_the_evening_is_not_over() {
        let night = Now {
            instant: "2026-03-05T00:30:00Z".parse().unwrap(),
            ..now()
        };
        assert_eq!(past(&night, "23:00").unwrap(), "2026-03-04T23:00:00+00:00");
        assert_eq!(past(&night, "today").unwrap(), "2026-03-04");
    }

    #[test]
    fn a_deadline_looks_ahead_and_keeps_its_date() {
        let due = |text| now().read_day(text, DayEnd::default()).unwrap().to_string();
        assert_eq!(
            [due("monday"), due("2026-03-20 00:00")],
            ["2026-03-16", "2026-03-20"]
        );
    }

    #[test]
    fn the_earliest_date_that_can_be_typed_reads_back() {
        let kolkata = TimeZone::fixed(jiff::tz::Offset::from_seconds(19_270).unwrap());
        let when = past(
            &Now {
                zone: kolkata,
                ..now()
            },
            "1900-01-01 00:00",
        )
        .unwrap();
        assert!(
            when.starts_with("1899") && when.parse::<When>().is_ok(),
            "{when}"
        );
    }
}
