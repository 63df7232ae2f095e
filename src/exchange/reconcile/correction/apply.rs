//! Collects the rows that may be corrections, and acts on what they turn out to be.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{
    compare::Comparison,
    finding::{Fate, UnmatchedRow},
    overlap::Overlaps,
};
use crate::{
    domain::{Draft, Op},
    exchange::{
        FoundAttempt,
        key::Origin,
        reconcile::{placed::KnownPair, report::Report, unmatched::Unmatched},
    },
};

/// The rows of a file that may correct attempts of the log.
#[derive(Default)]
pub struct Corrections<'a> {
    rows_by_pair: HashMap<KnownPair, Vec<UnmatchedRow<'a>>>,
}

impl<'a> Corrections<'a> {
    /// Notes an attempt of the file that matches none of the log's. A site's verdict is ignored,
    /// since only a row can be corrected.
    pub fn consider(&mut self, pair: KnownPair, found: &'a FoundAttempt, fate: Fate) {
        if let Origin::Row { line, .. } = found.origin {
            let row = UnmatchedRow { line, found, fate };
            self.rows_by_pair.entry(pair).or_default().push(row);
        }
    }

    /// Removes each attempt that a row surely corrects, and remarks on every row that corrects one
    /// or may do so. All the rows of the file must have been matched by now.
    pub fn apply(self, unmatched: &Unmatched, draft: &mut Draft, report: &mut Report) {
        if self.rows_by_pair.is_empty() {
            return;
        }
        let state = draft.state();
        let comparison = Comparison {
            state,
            unmatched,
            overlaps: Overlaps::measure(state, unmatched, &self.rows_by_pair),
        };
        // Sorted by id, so that the order of the ops does not depend on that of a hash map.
        let mut replaced = BTreeMap::new();
        for (&pair, rows) in &self.rows_by_pair {
            for finding in comparison.findings(pair, rows) {
                report.correction_remarks.push(finding.remark(state));
                if finding.is_certain {
                    let attempt = &state[finding.attempt];
                    replaced.insert(attempt.id, attempt.reference);
                }
            }
        }
        let remarks = &mut report.correction_remarks;
        remarks.sort_by_key(|remark| remark.place.number());
        report.corrected = replaced.len();
        report.attempts.added = report.attempts.added.saturating_sub(replaced.len());
        for attempt in replaced.into_values() {
            draft.push(Op::RemoveAttempt { attempt });
        }
    }
}
