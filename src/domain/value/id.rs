//! Identities. Random ones are the same in every copy of a log; numbers are for people to type.

use std::{fmt, num::NonZeroU64, str::FromStr};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{quoted, serde_as_text};
use crate::domain::{Error, Result};

/// Sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Token(NonZeroU64);

impl Token {
    fn new(bits: u64) -> Self {
        Self(NonZeroU64::new(bits).unwrap_or(NonZeroU64::MIN))
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Token {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A log holds millions of these; a table has none of the branches of `from_str_radix`.
        const NOT_HEX: u8 = 0xf0;
        const DIGITS: [u8; 256] = {
            let (mut table, mut digit) = ([NOT_HEX; 256], 0);
            while digit < 16 {
                table[b"0123456789abcdef"[digit] as usize] = digit as u8;
                digit += 1;
            }
            table
        };
        let bytes: &[u8; 16] = text.as_bytes().try_into().map_err(|_| not_an_id(text))?;
        let digits = bytes.iter().map(|&byte| DIGITS[usize::from(byte)]);
        let (bits, seen) = digits.fold((0, 0), |(bits, seen), digit| {
            (bits << 4 | u64::from(digit), seen | digit)
        });
        NonZeroU64::new(bits)
            .filter(|_| seen & NOT_HEX == 0)
            .map(Self)
            .ok_or_else(|| not_an_id(text))
    }
}

fn not_an_id(text: &str) -> Error {
    Error::new(
        format!("{} is not an id.", quoted(text)),
        "Put back the id that stood there.",
    )
}

macro_rules! token_type {
    ($(#[$doc:meta])* $type:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type(Token);

        impl From<u64> for $type {
            fn from(bits: u64) -> Self {
                Self(Token::new(bits))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                text.parse().map(Self)
            }
        }

        serde_as_text!($type);
    };
}

token_type! {
    /// A player, through renames and merges.
    PlayerId
}
token_type! {
    /// A puzzle, through renames and merges. Users see its [`PuzzleId`].
    PuzzleUid
}
token_type! {
    /// A set of puzzles.
    SetId
}
token_type! {
    /// Tells one imported attempt from the others of the same player at the same puzzle.
    ImportKey
}

impl ImportKey {
    /// The high bits and the low.
    pub fn halves(self) -> [u32; 2] {
        let Self(Token(bits)) = self;
        [(bits.get() >> 32) as u32, bits.get() as u32]
    }
}

/// The time of a change and a random token. Changes replay in the order of their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChangeId {
    unix_microsecond: i64,
    token: Token,
}

impl ChangeId {
    /// An id that sorts after `last`, whatever the clock says.
    pub fn after(last: Option<Self>, now: Timestamp, random: u64) -> Self {
        let earliest = last.map_or(i64::MIN, |last| last.unix_microsecond + 1);
        Self {
            unix_microsecond: now.as_microsecond().max(earliest),
            token: Token::new(random),
        }
    }

    /// For a reader that has parsed the time by itself.
    pub fn from_parts(time: Timestamp, token: &str) -> Result<Self> {
        Ok(Self {
            unix_microsecond: time.as_microsecond(),
            token: token.parse()?,
        })
    }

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
        Self::from_parts(time.parse().map_err(|_| not_an_id(text))?, token)
    }
}

serde_as_text!(ChangeId);

/// An attempt in any copy of the log: the number that it was written with, and a mark of its change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttemptRef {
    pub written: AttemptId,
    mark: u32,
}

impl AttemptRef {
    pub fn new(change: ChangeId, written: AttemptId) -> Self {
        Self {
            written,
            mark: change.token.0.get() as u32,
        }
    }

    /// The key of a copy of this attempt in another log.
    pub fn key(self) -> ImportKey {
        (u64::from(self.written.0) << 32 | u64::from(self.mark)).into()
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
        Ok(Self {
            written: written.parse()?,
            mark,
        })
    }
}

serde_as_text!(AttemptRef);

macro_rules! number_type {
    ($(#[$doc:meta])* $type:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $type(pub u32);

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                text.trim().parse().map(Self).map_err(|_| {
                    let cause = format!("{} is not an id.", quoted(text));
                    Error::new(cause, "Give a whole number from 0 to 4294967295.")
                })
            }
        }
    };
}

number_type! {
    /// The number by which users know a puzzle.
    PuzzleId
}
number_type! {
    /// The number by which users know an attempt.
    AttemptId
}
