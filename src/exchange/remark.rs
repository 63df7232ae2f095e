//! What an import tells the user about one place in a file.

use std::fmt;

use strum::IntoStaticStr;

/// Says that something in a file was left out, or needs a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Where in the file it is.
    pub place: Place,
    /// What the import did about it.
    pub effect: Effect,
    /// Why, as a whole sentence that is safe to print in a terminal.
    pub reason: String,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    /// A line of text or a row of a workbook, from 1.
    Line(usize),
    /// An entry of a JSON list, from 1. Such a list is often all on one line.
    Entry(usize),
}

/// What an import did with the place that it remarks on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Effect {
    /// The row, or the attempt in it, was left out.
    Skipped,
    /// One cell was left out, and the rest of the row was read.
    Unread,
    /// Everything was read, in a way that the user should check.
    Noted,
}

impl Place {
    /// What is counted, as messages and JSON name it: `line` or `entry`.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// The number of the line or the entry, from 1.
    pub fn number(self) -> usize {
        match self {
            Self::Line(number) | Self::Entry(number) => number,
        }
    }
}

impl Effect {
    /// The effect's name in messages and JSON, such as `skipped`.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.word(), self.number())
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}: {}", self.place, self.effect.word(), self.reason)
    }
}
