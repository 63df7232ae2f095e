//! Joins the records of a file into changes, and notices a copied or a missing line.

use std::{cmp::Ordering, num::NonZeroU32};

use super::record::{Record, is_password};
use crate::domain::{Change, ChangeId, Op};

/// How a record fits after those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It starts a change, or is the next part of the last one.
    Next,
    /// Its number shows that an earlier line of its change is missing.
    AfterGap,
    /// It has the id of the last change, but cannot be a further part of it.
    Copy,
}

/// The changes that the records so far make up.
#[derive(Default)]
pub struct Assembler {
    /// The changes, in the order of the file. The last may get more parts.
    changes: Vec<Change>,
    /// The number of the last change's latest part, whether written or only counted.
    last_part: u32,
    /// Whether a record of the last change had its number written.
    is_numbered: bool,
}

impl Assembler {
    /// Adds the record if it fits as the next one. Returns false, and drops it, if it does not.
    pub fn try_push(&mut self, record: Record) -> bool {
        if self.fit(&record) != Fit::Next {
            return false;
        }
        self.push(record);
        true
    }

    /// Says how the record would fit.
    pub fn fit(&self, record: &Record) -> Fit {
        let Some(last) = self.changes.last().filter(|last| last.id == record.id) else {
            return match record.part {
                Some(part) if part > NonZeroU32::MIN => Fit::AfterGap,
                _ => Fit::Next,
            };
        };
        let [op] = &record.ops[..] else {
            return Fit::Copy;
        };
        if last.by != record.by || last.at != record.at {
            return Fit::Copy;
        }
        match record.part {
            Some(part) => match part.get().cmp(&self.last_part.saturating_add(1)) {
                Ordering::Less => Fit::Copy,
                Ordering::Equal => Fit::Next,
                Ordering::Greater => Fit::AfterGap,
            },
            None if self.is_numbered && !is_password(&record.ops) => Fit::Copy,
            None if looks_copied(last.ops.last(), op) => Fit::Copy,
            None => Fit::Next,
        }
    }

    /// Adds the record, however it fits: to the last change if it has that id, or as a new change.
    pub fn push(&mut self, mut record: Record) {
        if self.last_id() != Some(record.id) {
            self.last_part = 0;
            self.is_numbered = false;
        }
        if let Some(part) = record.part {
            self.last_part = part.get();
            self.is_numbered = true;
        } else if !is_password(&record.ops) {
            self.last_part = self.last_part.saturating_add(1);
        }
        match self.changes.last_mut() {
            Some(last) if last.id == record.id => last.ops.append(&mut record.ops),
            _ => self.changes.push(record.into_change()),
        }
    }

    /// The id of the last change.
    pub fn last_id(&self) -> Option<ChangeId> {
        self.changes.last().map(|change| change.id)
    }

    /// The number of the last change's latest part, also where its record has none written.
    pub fn last_part(&self) -> u32 {
        self.last_part
    }

    /// The changes, in the order of the file.
    pub fn into_changes(self) -> Vec<Change> {
        self.changes
    }
}

/// Whether a line with no number looks like a copy of the one before it.
///
/// This is the rule of version 1, and must stay as it is for files of that version.
fn looks_copied(earlier: Option<&Op>, later: &Op) -> bool {
    match (earlier, later) {
        (Some(Op::Attempt(earlier)), Op::Attempt(later)) => earlier.id >= later.id,
        (Some(Op::AddPlayer(earlier)), Op::AddPlayer(later)) => earlier.player == later.player,
        (Some(Op::AddPuzzle(earlier)), Op::AddPuzzle(later)) => earlier.uid == later.uid,
        (Some(Op::Award(_)), Op::Award(_)) => true,
        _ => earlier == Some(later),
    }
}
