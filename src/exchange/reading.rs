//! What a file holds, in a form that no longer depends on its format.

use std::{fmt, sync::Arc};

use smallvec::SmallVec;

use super::{Format, key::Origin};
use crate::domain::{
    BoardText, Elapsed, Link, Name, Note, Outcome, PuzzleId, Result, SiteKey, Tag, Tier, When,
};

/// A file, read. It knows nothing of the log that it may go into.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub format: Format,
    /// How it was read, a sentence each.
    pub explanation: Vec<String>,
    /// Whatever was not taken as it stands, in the order of the file.
    pub remarks: Vec<Remark>,
    pub players: Vec<FoundPlayer>,
    pub puzzles: Vec<FoundPuzzle>,
    pub attempts: Vec<FoundAttempt>,
    pub(super) matching: Matching,
    /// The file is the history of one account on a site, whose owner may have another name here.
    pub(super) one_account: bool,
    /// The file is somebody's own record and does not say whose, though it may be untouched so far.
    pub(super) personal: bool,
}

/// How far the names in a file can be trusted to identify its puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Matching {
    /// A site's puzzles: names repeat, and only the key counts.
    #[default]
    ByKey,
    /// Somebody's sheet: a link counts for more than the spelling of a name.
    Loosely,
    /// The plain form: names are as the log has them.
    ByName,
}

pub type Keys = SmallVec<[SiteKey; 1]>;

#[derive(Clone, Debug, PartialEq)]
pub struct FoundPlayer {
    pub name: Name,
    pub keys: Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FoundPuzzle {
    pub name: Name,
    pub keys: Keys,
    /// The id that it would like, if that is free.
    pub id: Option<PuzzleId>,
    pub tier: Option<Tier>,
    /// Shared, since a catalog of a million puzzles has few distinct lists.
    pub tags: Arc<[Tag]>,
    pub link: Option<Link>,
    pub note: Option<Note>,
    pub board: Option<BoardText>,
}

impl FoundPuzzle {
    pub(super) fn named(name: Name) -> Self {
        let (keys, tags) = Default::default();
        Self {
            name,
            keys,
            tags,
            id: None,
            tier: None,
            link: None,
            note: None,
            board: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FoundAttempt {
    /// An index into [`Reading::players`], or `None` for whoever imports the file.
    pub player: Option<usize>,
    /// An index into [`Reading::puzzles`].
    pub puzzle: usize,
    pub outcome: Outcome,
    pub time: Option<Elapsed>,
    pub at: Option<When>,
    pub note: Option<Note>,
    pub uncounted: bool,
    pub(super) origin: Origin,
}

impl FoundAttempt {
    /// The importer's own, with nothing else known of it.
    pub(super) fn new(puzzle: usize, outcome: Outcome, origin: Origin) -> Self {
        let (player, time, at, note) = (None, None, None, None);
        Self {
            player,
            puzzle,
            outcome,
            time,
            at,
            note,
            uncounted: false,
            origin,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub place: Place,
    pub effect: Effect,
    /// A whole sentence, safe for a terminal.
    pub reason: String,
}

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    /// Of a JSON list, which is often all on one line.
    Entry(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The row, or the attempt in it, was left out.
    Skipped,
    /// One cell was left out, and the rest of the row read.
    Unread,
    /// All was read, in a way that is worth a look.
    Noted,
}

impl Effect {
    pub fn word(self) -> &'static str {
        ["skipped", "unread", "noted"][self as usize]
    }
}

impl Place {
    pub fn word(self) -> &'static str {
        match self {
            Self::Line(_) => "line",
            Self::Entry(_) => "entry",
        }
    }

    pub fn number(self) -> usize {
        let (Self::Line(number) | Self::Entry(number)) = self;
        number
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

impl Reading {
    pub(super) fn of(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    pub fn skipped(&self) -> usize {
        self.remarks
            .iter()
            .filter(|remark| remark.effect == Effect::Skipped)
            .count()
    }

    pub(super) fn explain(&mut self, sentence: impl Into<String>) {
        self.explanation.push(sentence.into());
    }

    pub(super) fn remark(&mut self, place: Place, effect: Effect, reason: impl Into<String>) {
        self.remarks.push(Remark {
            place,
            effect,
            reason: reason.into(),
        });
    }

    pub(super) fn skip(&mut self, place: Place, reason: impl Into<String>) {
        self.remark(place, Effect::Skipped, reason);
    }

    /// The value of a cell, or a remark in its stead.
    pub(super) fn cell<T>(&mut self, place: Place, value: Result<Option<T>>) -> Option<T> {
        value
            .inspect_err(|why| self.remark(place, Effect::Unread, why.cause()))
            .ok()
            .flatten()
    }
}
