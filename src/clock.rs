//! The one place that asks for the time and the zone.

use jiff::{Timestamp, tz::TimeZone};

use crate::domain::{Error, Now, Result, quoted};

#[derive(Clone, Debug)]
pub struct Clock {
    pub fixed: Option<Timestamp>,
    pub zone: TimeZone,
}

impl Clock {
    pub fn system() -> Self {
        Self {
            fixed: None,
            zone: TimeZone::try_system().unwrap_or(TimeZone::UTC),
        }
    }

    /// The system's, unless `SOLVELOG_NOW` holds it still.
    pub fn from_environment() -> Result<Self> {
        let variable = |name| {
            std::env::var(name)
                .ok()
                .filter(|text: &String| !text.is_empty())
        };
        if let Some(zone) = variable("TZ").filter(|_| TimeZone::try_system().is_err()) {
            return Err(Error::new(
                format!("TZ={} is no known zone.", quoted(&zone)),
                "Set it like Europe/Prague, or unset it.",
            ));
        }
        let fixed = variable("SOLVELOG_NOW").map(|text| {
            // The file holds only the years that `When` reads back.
            text.parse::<crate::domain::When>()
                .ok()
                .and(text.parse().ok())
                .ok_or_else(|| {
                    let cause = format!("SOLVELOG_NOW={} is not an RFC 3339 time.", quoted(&text));
                    Error::new(cause, "Set it like 2026-03-07T21:30:00Z, or unset it.")
                })
        });
        Ok(Self {
            fixed: fixed.transpose()?,
            ..Self::system()
        })
    }

    pub fn now(&self) -> Now {
        Now {
            instant: self.fixed.unwrap_or_else(Timestamp::now),
            zone: self.zone.clone(),
        }
    }
}
