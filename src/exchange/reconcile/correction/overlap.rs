//! Measures how much of each earlier import is in the file, which shows whether the file is a new
//! version of the same sheet.

use foldhash::{HashMap, HashSet};

use crate::{
    domain::{Attempt, AttemptId, AttemptRef, State, When},
    exchange::reconcile::{matches::Matches, placed::KnownPair, rows::Row},
};

/// How many of the attempts that one change added are in the file.
#[derive(Clone, Copy, Default)]
pub struct Overlap {
    /// The attempts that the file has unchanged.
    pub kept: usize,
    /// The attempts for which the file has not even a row of the same player, puzzle and date.
    pub lost: usize,
}

/// The overlap of the file with each change of the log.
pub struct Overlaps {
    by_change: HashMap<AttemptRef, Overlap>,
}

impl Overlaps {
    /// Measures all the overlaps, given the rows that match no attempt exactly.
    pub fn measure(
        state: &State,
        matches: &Matches,
        rows_by_pair: &HashMap<KnownPair, Vec<Row>>,
    ) -> Self {
        let mut row_dates: HashSet<(KnownPair, Option<When>)> = HashSet::default();
        for (&pair, rows) in rows_by_pair {
            for row in rows {
                row_dates.insert((pair, row.found.at));
            }
        }
        let mut by_change: HashMap<AttemptRef, Overlap> = HashMap::default();
        for (slot, attempt) in state.attempts() {
            let pair = KnownPair::of_attempt(attempt);
            let overlap = by_change.entry(change_of(attempt)).or_default();
            if matches.is_in_file(slot) {
                overlap.kept += 1;
            } else if !row_dates.contains(&(pair, attempt.date)) {
                overlap.lost += 1;
            }
        }
        Self { by_change }
    }

    /// The overlap of the file with the change that added this attempt.
    pub fn of(&self, attempt: &Attempt) -> Overlap {
        let overlap = self.by_change.get(&change_of(attempt));
        overlap.copied().unwrap_or_default()
    }
}

/// A value that is the same for all attempts of one change: the reference without its number.
fn change_of(attempt: &Attempt) -> AttemptRef {
    let mut reference = attempt.reference;
    reference.written = AttemptId(0);
    reference
}
