//! Decides which attempt of the log a row corrects, and how sure that is.

use foldhash::HashMap;

use super::{
    finding::{Fate, Finding, UnmatchedRow},
    overlap::{Overlap, Overlaps},
};
use crate::{
    domain::{AttemptSlot, DayEnd, State, When},
    exchange::{
        key::likely_keys,
        reconcile::{placed::KnownPair, unmatched::Unmatched},
    },
};

/// The most attempts of other dates that are tried for one row, latest first.
const MOST_OTHER_DATES: usize = 32;

/// What is needed to compare unmatched rows with unmatched attempts.
pub struct Comparison<'a> {
    /// The log before the import.
    pub state: &'a State,
    /// Its attempts that no row of the file has matched.
    pub unmatched: &'a Unmatched<'a>,
    /// How much of each of its changes is in the file.
    pub overlaps: Overlaps,
}

/// The unmatched rows of one player, puzzle and date, and all the log's attempts of the same.
#[derive(Default)]
struct SameDate<'r> {
    rows: Vec<UnmatchedRow<'r>>,
    attempts: Vec<AttemptSlot>,
}

impl Comparison<'_> {
    /// Returns a finding for each of one pair's rows that corrects an attempt, or may do so.
    pub fn findings<'r>(&self, pair: KnownPair, rows: &[UnmatchedRow<'r>]) -> Vec<Finding<'r>> {
        let mut groups: HashMap<Option<When>, SameDate> = HashMap::default();
        for &row in rows {
            groups.entry(row.found.at).or_default().rows.push(row);
        }
        let mut other_dates = Vec::new();
        for slot in self.state.attempts_between(pair.player, pair.puzzle) {
            if let Some(group) = groups.get_mut(&self.state[slot].date) {
                group.attempts.push(slot);
            } else if self.unmatched.contains(slot) {
                other_dates.push(slot);
            }
        }

        let mut findings = Vec::new();
        for group in groups.values() {
            findings.extend(self.findings_of_date(group, &other_dates));
        }
        findings
    }

    /// `other_dates` are the pair's unmatched attempts whose date no unmatched row has.
    fn findings_of_date<'r>(
        &self,
        group: &SameDate<'r>,
        other_dates: &[AttemptSlot],
    ) -> Vec<Finding<'r>> {
        let mut unmatched = group.attempts.clone();
        unmatched.retain(|&slot| self.unmatched.contains(slot));
        let is_certain = self.rows_replace(group, &unmatched);

        let mut findings = Vec::new();
        for (index, &row) in group.rows.iter().enumerate() {
            let same_date = unmatched.get(index).or(unmatched.last()).copied();
            let attempt = if is_certain {
                same_date
            } else {
                self.find_suspect(row, same_date, other_dates)
            };
            if let Some(attempt) = attempt {
                findings.push(Finding {
                    row,
                    attempt,
                    is_certain,
                });
            }
        }
        findings
    }

    /// Whether the rows of a date surely correct its unmatched attempts, one for one and in order.
    fn rows_replace(&self, group: &SameDate, unmatched: &[AttemptSlot]) -> bool {
        // A new attempt comes last on its date, so it can only take the place of the last ones.
        if group.rows.len() != unmatched.len() || !group.attempts.ends_with(unmatched) {
            return false;
        }
        let mut pairings = group.rows.iter().zip(unmatched);
        pairings.all(|(&row, &slot)| self.surely_corrects(row, slot))
    }

    fn surely_corrects(&self, row: UnmatchedRow, slot: AttemptSlot) -> bool {
        if row.fate != Fate::Added || row.found.at.is_none() {
            return false;
        }
        let attempt = &self.state[slot];
        let Overlap { kept, lost } = self.overlaps.of(attempt);
        // With no row in common, another outcome on the same day is just as likely a second try.
        let is_same_sheet = kept > lost || (lost == 0 && row.found.outcome == attempt.outcome);
        is_same_sheet && self.is_as_imported(slot)
    }

    /// The attempt that a row may correct: the one of its own date, or else the latest of another.
    fn find_suspect(
        &self,
        row: UnmatchedRow,
        same_date: Option<AttemptSlot>,
        other_dates: &[AttemptSlot],
    ) -> Option<AttemptSlot> {
        if let Some(slot) = same_date
            && self.may_correct(row, slot)
        {
            return Some(slot);
        }
        let mut latest = other_dates.iter().copied().rev().take(MOST_OTHER_DATES);
        latest.find(|&slot| self.may_correct(row, slot))
    }

    fn may_correct(&self, row: UnmatchedRow, slot: AttemptSlot) -> bool {
        let found = row.found;
        let attempt = &self.state[slot];
        if row.fate == Fate::LeftOut {
            return found.at == attempt.date && self.is_as_imported(slot);
        }
        if found.at.is_some() && found.at == attempt.date {
            return true;
        }
        if !self.is_as_imported(slot) {
            return false;
        }
        let overlap = self.overlaps.of(attempt);
        if overlap.kept > 0 {
            return true;
        }
        // The file has no row in common with the import that added the attempt.
        let is_alike = found.outcome == attempt.outcome && found.time == attempt.time;
        match (found.at, attempt.date) {
            (Some(new), Some(old)) => is_alike && is_misread_date(new, old),
            (None, None) => overlap.lost == 0,
            (Some(_), None) | (None, Some(_)) => is_alike,
        }
    }

    /// Whether the attempt came from a row, and has not been edited since.
    fn is_as_imported(&self, slot: AttemptSlot) -> bool {
        if self.state.last_revision(slot).is_some() {
            return false;
        }
        let attempt = &self.state[slot];
        likely_keys(attempt).into_iter().any(|key| {
            self.state
                .imported_attempt(attempt.player, attempt.puzzle, key)
                == Some(slot)
        })
    }
}

/// Whether two dates differ only as a wrong `--year` or `--date-order` would make them.
fn is_misread_date(new: When, old: When) -> bool {
    let new = new.day(DayEnd::MIDNIGHT).date();
    let old = old.day(DayEnd::MIDNIGHT).date();
    let is_same_day_of_year = new.month() == old.month() && new.day() == old.day();
    let is_swapped = new.month() == old.day() && new.day() == old.month();
    is_same_day_of_year || is_swapped
}
