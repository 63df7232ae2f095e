//! The user's answers to what a file leaves open.

use std::{fmt, str::FromStr};

use super::Encoding;
use crate::domain::{Error, Outcome, Result, Tier, quoted};

/// The default settles nothing, so an ambiguous file is refused with the question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The encoding of a text file that has no byte order mark. `None` is UTF-8.
    pub encoding: Option<Encoding>,
    /// Of two mappings that conflict, the later wins.
    pub columns: Vec<Mapping>,
    pub time_unit: Option<TimeUnit>,
    pub decimal_mark: Option<DecimalMark>,
    pub date_order: Option<DateOrder>,
    /// For dates that have none.
    pub year: Option<i16>,
    /// A sheet's name, or its number from 1.
    pub sheet: Option<String>,
    /// For rows that state none.
    pub outcome: Option<Outcome>,
    /// For puzzles that have none.
    pub tier: Option<Tier>,
}

impl Options {
    /// Gives the column at `index` (from 0) a role, or with `None` leaves it unread.
    pub fn set_role(&mut self, index: usize, role: Option<Role>) {
        let column = ColumnRef::Index(index);
        self.columns.retain(|mapping| mapping.column != column);
        self.columns.push(Mapping { column, role });
    }
}

/// One `--map role=Column`. The role `ignore` leaves the column unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mapping {
    pub(super) column: ColumnRef,
    pub(super) role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ColumnRef {
    Index(usize),
    /// A header, or failing that a number from 1.
    Typed(String),
}

impl FromStr for Mapping {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((role, column)) = text.split_once('=').filter(|(_, it)| !it.trim().is_empty())
        else {
            let cause = format!("{} does not pair a role with a column.", quoted(text));
            return Err(Error::new(
                cause,
                "Write it like time=Minutes, puzzle=2 or ignore=Date.",
            ));
        };
        let role = match role.trim().to_lowercase().as_str() {
            "ignore" => None,
            "seconds" => Some(Role::Time),
            "link" => Some(Role::Link),
            word => Some(word.parse()?),
        };
        Ok(Self {
            column: ColumnRef::Typed(column.trim().into()),
            role,
        })
    }
}

/// A closed set of words, each typed and shown the same way.
macro_rules! choice {
    (
        $(#[$doc:meta])* $type:ident, $what:literal,
        $($(#[$note:meta])* $variant:ident = $word:literal),+
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type {
            $($(#[$note])* $variant),+
        }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.word())
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                let matches = |it: &&Self| it.word().eq_ignore_ascii_case(text.trim());
                Self::ALL.iter().find(matches).copied().ok_or_else(|| {
                    let cause = format!("{} is not {}.", quoted(text), $what);
                    Error::new(cause, format!("Use one of: {}.", [$($word),+].join(", ")))
                })
            }
        }
    };
}

choice! {
    /// What a column holds.
    Role, "a role",
    Player = "player",
    Puzzle = "puzzle",
    Outcome = "outcome",
    /// Whether a solve had help. The header tells which way round.
    Helped = "helped",
    Time = "time",
    /// With `End`, the times of day between which an attempt took place.
    Start = "start",
    End = "end",
    Tier = "tier",
    Date = "date",
    Tags = "tags",
    Link = "url",
    /// On the attempt, or on the puzzle in a row that is no attempt.
    Note = "note",
    Id = "id",
    PuzzleNote = "puzzle_note",
    PuzzleKeys = "puzzle_keys",
    PlayerKeys = "player_keys",
    Board = "board",
    /// Whether the attempt counts for the difficulty model.
    Counts = "counts"
}
choice! {
    /// What a bare number in the time column counts.
    TimeUnit, "a unit of time", Seconds = "seconds", Minutes = "minutes", Hours = "hours"
}
choice! {
    /// Whether `1,234` is a little over one, or over a thousand.
    DecimalMark, "a decimal mark", Point = "point", Comma = "comma"
}
choice! {
    /// How to read `01/02/03`.
    DateOrder, "an order of dates", Dmy = "dmy", Mdy = "mdy", Ymd = "ymd"
}

impl Role {
    /// Tags, notes and kinds of help add up, a first name and a last name make one name, and each
    /// date is an attempt.
    pub fn takes_many_columns(self) -> bool {
        matches!(
            self,
            Self::Tags | Self::Note | Self::Player | Self::Helped | Self::Date
        )
    }
}
