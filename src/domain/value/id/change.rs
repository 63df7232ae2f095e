//! The id of a change, and references to the attempts that a change logged.

use std::{fmt, str::FromStr};

use jiff::Timestamp;

use super::{
    number::AttemptId,
    parse::not_an_id,
    random::{ImportKey, Token},
};
use crate::domain::{Error, Result, value::serde_text::serde_as_text};

/// The latest time that a clock can put into an id, early in the year 9892. An id can be written
/// only up to 9999, so this leaves room for all that follow.
const LATEST_CLOCK_MICROSECOND: i64 = 250_000_000_000_000_000;

/// An id from this time on, in the year 9987, is too near the end to be built on.
const END_OF_ROOM_MICROSECOND: i64 = 253_000_000_000_000_000;

/// Identifies a change by a time and a random token. Changes replay in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChangeId {
    unix_microsecond: i64,
    token: Token,
}

impl ChangeId {
    /// An id for a change made at `now`. It sorts after `last`, whatever the clock says.
    pub fn after(last: Option<Self>, now: Timestamp, random: u64) -> Self {
        let clock = now.as_microsecond().min(LATEST_CLOCK_MICROSECOND);
        let unix_microsecond = match last {
            Some(last) => clock.max(last.unix_microsecond + 1),
            None => clock,
        };
        Self {
            unix_microsecond,
            token: Token::new(random),
        }
    }

    /// Builds an id from a time that the caller has already parsed, and the text of its token.
    pub fn from_parts(time: Timestamp, token: &str) -> Result<Self> {
        Ok(Self {
            unix_microsecond: time.as_microsecond(),
            token: token.parse()?,
        })
    }

    /// Whether there are ids enough after this one for every change that a log could hold.
    pub fn leaves_room(self) -> bool {
        self.unix_microsecond < END_OF_ROOM_MICROSECOND
    }

    /// The time in the id. It is later than the change was made if an earlier id was ahead of
    /// the clock.
    pub fn time(self) -> Timestamp {
        Timestamp::from_microsecond(self.unix_microsecond).unwrap_or(Timestamp::MAX)
    }
}

impl fmt::Display for ChangeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.6} {}", self.time(), self.token)
    }
}

impl FromStr for ChangeId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (time, token) = text.rsplit_once(' ').ok_or_else(|| not_an_id(text))?;
        let time = time.parse().map_err(|_| not_an_id(text))?;
        Self::from_parts(time, token)
    }
}

serde_as_text!(ChangeId);

/// Identifies an attempt in any copy of the log, even after a merge has renumbered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttemptRef {
    /// The number that the attempt was written with.
    pub written: AttemptId,
    /// The low 32 bits of the token of the change that logged it.
    mark: u32,
}

impl AttemptRef {
    /// A reference to the attempt that `change` logged under the number `written`.
    pub fn new(change: ChangeId, written: AttemptId) -> Self {
        Self {
            written,
            mark: change.token.bits() as u32,
        }
    }

    /// The key that a copy of this attempt has when it is imported into another log.
    pub fn key(self) -> ImportKey {
        let high_bits = u64::from(self.written.0) << u32::BITS;
        ImportKey::from(high_bits | u64::from(self.mark))
    }

    /// The attempt that a copy with this key was taken from.
    pub fn from_key(key: ImportKey) -> Self {
        let [written, mark] = key.halves();
        Self {
            written: AttemptId(written),
            mark,
        }
    }
}

impl fmt::Display for AttemptRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{:08x}", self.written, self.mark)
    }
}

impl FromStr for AttemptRef {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (written, mark) = text.split_once('/').ok_or_else(|| not_an_id(text))?;
        let mark = u32::from_str_radix(mark, 16).map_err(|_| not_an_id(text))?;
        let written = written.parse()?;
        Ok(Self { written, mark })
    }
}

serde_as_text!(AttemptRef);
