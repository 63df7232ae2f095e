//! The one place that asks the system for the time and the zone.

use std::env;

use jiff::{Timestamp, tz::TimeZone};

use crate::domain::{Error, Now, Result, When, quoted};

/// Where the program gets the present from.
#[derive(Clone, Debug)]
pub struct Clock {
    /// The instant at which the clock stands still, or `None` to follow the system's.
    pub fixed: Option<Timestamp>,
    /// The user's time zone.
    pub zone: TimeZone,
}

impl Clock {
    /// The system's clock, in the system's zone, or in UTC if that is unknown.
    pub fn system() -> Self {
        Self {
            fixed: None,
            zone: TimeZone::try_system().unwrap_or(TimeZone::UTC),
        }
    }

    /// The system's clock, unless `SOLVELOG_NOW` holds it still. Fails if that variable or `TZ` is
    /// set and cannot be understood.
    pub fn from_environment() -> Result<Self> {
        if let Some(zone) = variable("TZ")
            && TimeZone::try_system().is_err()
        {
            return Err(Error::invalid(
                format!("TZ={} is no known zone.", quoted(&zone)),
                "Set it like Europe/Prague, or unset it.",
            ));
        }
        let mut clock = Self::system();
        if let Some(text) = variable("SOLVELOG_NOW") {
            clock.fixed = Some(parse_fixed_time(&text)?);
        }
        Ok(clock)
    }

    /// Reads the clock.
    pub fn now(&self) -> Now {
        Now {
            instant: self.fixed.unwrap_or_else(Timestamp::now),
            zone: self.zone.clone(),
        }
    }
}

/// The value of an environment variable, or `None` if it is unset, empty or not Unicode.
fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn parse_fixed_time(text: &str) -> Result<Timestamp> {
    // The time will be written to the log, which can only be read back in the years of a `When`.
    let can_be_stored = text.parse::<When>().is_ok();
    match text.parse() {
        Ok(instant) if can_be_stored => Ok(instant),
        _ => Err(Error::invalid(
            format!("SOLVELOG_NOW={} is not an RFC 3339 time.", quoted(text)),
            "Set it like 2026-03-07T21:30:00Z, or unset it.",
        )),
    }
}
