//! Tells a row that was corrected from a further attempt at the same puzzle.
//!
//! A corrected row has a new key, so it is added, and the attempt that it corrects is removed. An
//! edit in place would leave the new row without a key, and pass for the user's own.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::{Report, unmatched::Unmatched};
use crate::{
    domain::{
        Attempt, AttemptId, AttemptRef, AttemptSlot, DayEnd, Draft, Op, PlayerSlot, PuzzleSlot,
        State, When,
    },
    exchange::{
        Effect, FoundAttempt, Place, Remark,
        key::{Origin, likely_keys},
    },
};

type Pair = (PlayerSlot, PuzzleSlot);

#[derive(Clone, Copy)]
struct Row<'a> {
    line: usize,
    found: &'a FoundAttempt,
    /// If not, the log had it and has removed it.
    is_added: bool,
}

/// The rows that have no attempt in the log, though their player and puzzle are in it.
#[derive(Default)]
pub struct Corrections<'a>(HashMap<Pair, Vec<Row<'a>>>);

impl<'a> Corrections<'a> {
    pub fn added(&mut self, player: PlayerSlot, puzzle: PuzzleSlot, found: &'a FoundAttempt) {
        self.enter((player, puzzle), found, true);
    }

    pub fn left_out(&mut self, player: PlayerSlot, puzzle: PuzzleSlot, found: &'a FoundAttempt) {
        self.enter((player, puzzle), found, false);
    }

    fn enter(&mut self, pair: Pair, found: &'a FoundAttempt, is_added: bool) {
        if let Origin::Row { line, .. } = found.origin {
            self.0.entry(pair).or_default().push(Row {
                line,
                found,
                is_added,
            });
        }
    }

    pub fn settle(self, unmatched: &Unmatched, draft: &mut Draft, report: &mut Report) {
        if self.0.is_empty() {
            return;
        }
        let state = draft.state();
        let log = Log {
            state,
            unmatched,
            overlaps: self.overlaps(state, unmatched),
        };
        let mut replaced = BTreeMap::new();
        for (&(player, puzzle), rows) in &self.0 {
            let attempts = state.attempts_between(player, puzzle);
            for (row, slot, replaces) in log.compare(rows, &attempts) {
                report.remarks.push(remark(row, &state[slot], replaces));
                replaced.extend(replaces.then_some((state[slot].id, state[slot].reference)));
            }
        }
        report.remarks.sort_by_key(|remark| remark.place.number());
        report.corrected = replaced.len();
        report.attempts.added -= replaced.len();
        replaced
            .into_values()
            .for_each(|attempt| draft.push(Op::RemoveAttempt { attempt }));
    }

    fn overlaps(&self, state: &State, unmatched: &Unmatched) -> HashMap<AttemptRef, Overlap> {
        let rows = self
            .0
            .iter()
            .flat_map(|(pair, rows)| rows.iter().map(|it| (*pair, it.found.at)));
        let dates: HashSet<_> = rows.collect();
        let mut overlaps = HashMap::<_, Overlap>::default();
        for (slot, attempt) in state.attempts() {
            let overlap = overlaps.entry(change_of(attempt)).or_default();
            if !unmatched.has(slot, attempt) {
                overlap.kept += 1;
            } else if !dates.contains(&((attempt.player, attempt.puzzle), attempt.date)) {
                overlap.lost += 1;
            }
        }
        overlaps
    }
}

/// The same for all attempts of one change.
fn change_of(attempt: &Attempt) -> AttemptRef {
    let mut reference = attempt.reference;
    reference.written = AttemptId(0);
    reference
}

/// How much of an earlier import is in this file, which shows whether they are one sheet.
#[derive(Clone, Copy, Default)]
struct Overlap {
    /// Attempts that the file has as they are.
    kept: usize,
    /// Those for which it has not even a row of the same puzzle and date.
    lost: usize,
}

struct Log<'a> {
    state: &'a State,
    unmatched: &'a Unmatched,
    overlaps: HashMap<AttemptRef, Overlap>,
}

impl Log<'_> {
    /// For one player and puzzle: rows, each with an attempt that it may correct, and whether it
    /// surely does.
    fn compare<'r>(
        &self,
        rows: &[Row<'r>],
        attempts: &[AttemptSlot],
    ) -> Vec<(Row<'r>, AttemptSlot, bool)> {
        const MOST_SUSPECTS: usize = 32;
        let mut days = HashMap::<_, (Vec<Row>, Vec<AttemptSlot>)>::default();
        rows.iter()
            .for_each(|row| days.entry(row.found.at).or_default().0.push(*row));
        let mut others = Vec::new();
        for &slot in attempts {
            match days.get_mut(&self.state[slot].date) {
                Some((_, slots)) => slots.push(slot),
                None if self.is_lacking(slot) => others.push(slot),
                None => {}
            }
        }
        let mut findings = Vec::new();
        for (date, (rows, slots)) in days {
            let lacking: Vec<_> = slots
                .iter()
                .copied()
                .filter(|it| self.is_lacking(*it))
                .collect();
            // A new attempt comes last in its day, so it can stand in only for the day's last.
            let replaces = date.is_some()
                && rows.len() == lacking.len()
                && slots.ends_with(&lacking)
                && rows
                    .iter()
                    .zip(&lacking)
                    .all(|(row, slot)| self.surely_corrects(*row, *slot));
            for (index, row) in rows.into_iter().enumerate() {
                let same_day = lacking.get(index).or(lacking.last());
                let suspects = same_day
                    .into_iter()
                    .chain(others.iter().rev().take(MOST_SUSPECTS));
                let suspect = suspects
                    .copied()
                    .find(|it| replaces || self.may_correct(row, *it));
                findings.extend(suspect.map(|slot| (row, slot, replaces)));
            }
        }
        findings
    }

    fn is_lacking(&self, slot: AttemptSlot) -> bool {
        self.unmatched.has(slot, &self.state[slot])
    }

    fn overlap(&self, slot: AttemptSlot) -> Overlap {
        self.overlaps
            .get(&change_of(&self.state[slot]))
            .copied()
            .unwrap_or_default()
    }

    fn is_as_imported(&self, slot: AttemptSlot) -> bool {
        let (state, attempt) = (self.state, &self.state[slot]);
        let is_its_key =
            |key| state.imported_attempt(attempt.player, attempt.puzzle, key) == Some(slot);
        state.last_revision(slot).is_none() && likely_keys(attempt).any(is_its_key)
    }

    /// With no row in common, another outcome on the same day is as likely a second try.
    fn surely_corrects(&self, row: Row, slot: AttemptSlot) -> bool {
        let Overlap { kept, lost } = self.overlap(slot);
        let is_same_sheet =
            kept > lost || lost == 0 && row.found.outcome == self.state[slot].outcome;
        row.is_added && is_same_sheet && self.is_as_imported(slot)
    }

    fn may_correct(
        &self,
        Row {
            found, is_added, ..
        }: Row,
        slot: AttemptSlot,
    ) -> bool {
        let (old, Overlap { kept, lost }) = (&self.state[slot], self.overlap(slot));
        let is_alike = (found.outcome, found.time) == (old.outcome, old.time);
        match (found.at, old.date) {
            (new, old) if !is_added => new == old && self.is_as_imported(slot),
            (Some(new), Some(old)) if new == old => true,
            _ if !self.is_as_imported(slot) => false,
            (Some(new), Some(old)) => kept > 0 || is_alike && is_misdated(new, old),
            (None, None) => kept > 0 || lost == 0,
            _ => kept > 0 || is_alike,
        }
    }
}

/// As a wrong `--year` or `--date-order` leaves it.
fn is_misdated(one: When, other: When) -> bool {
    let [one, other] = [one, other].map(|when| when.day(DayEnd::MIDNIGHT).date());
    [(other.month(), other.day()), (other.day(), other.month())].contains(&(one.month(), one.day()))
}

fn remark(row: Row, old: &Attempt, replaces: bool) -> Remark {
    let facts = [
        Some(old.outcome.word().into()),
        old.time.map(|it| it.in_words()),
        old.date.map(When::brief),
    ];
    let (id, facts) = (
        old.id,
        facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
    );
    let reason = match (replaces, row.is_added) {
        (true, _) => format!("It corrects attempt {id} ({facts}), and takes its place."),
        (false, true) => format!(
            "It is added beside attempt {id} ({facts}), which the file lacks. If it corrects that, \
             run `solvelog attempt remove {id}`, or undo the imports and import again."
        ),
        (false, false) => format!(
            "It was corrected or removed before, so attempt {id} ({facts}) stands. To go back, \
             use `solvelog attempt edit {id}`, or undo the imports and import again."
        ),
    };
    Remark {
        place: Place::Line(row.line),
        effect: Effect::Noted,
        reason,
    }
}
