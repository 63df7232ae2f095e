//! Adds the attempts that the log does not have yet, and corrects those that the file has changed.

use super::{
    correction::{self, Finding, Rulings, Treatment},
    matches::{Match, Matches},
    report::Report,
    rows::{Row, Rows},
    set::PlacedSets,
};
use crate::{
    domain::{
        AttemptDetails, AttemptSlot, Bonus, Draft, Feat, ImportKey, NewAttempt, Op, Price, Source,
        State,
    },
    exchange::{FoundAttempt, Reading},
};

/// Drafts what each row calls for, in the order of the file.
pub fn add_attempts(
    rows: Rows,
    sets: &PlacedSets,
    rulings: &Rulings,
    draft: &mut Draft,
    report: &mut Report,
) {
    let state = draft.state();
    let matches = Matches::find(state, rows);
    let findings = correction::find_all(state, rows, &matches);
    for row in rows.all() {
        let finding = findings.get(&row.index);
        if let Some(finding) = finding {
            note_finding(finding, rulings, state, rows.reading, report);
        }
        match matches.of(row.index) {
            Match::New(key) | Match::OtherNote(_, key) => match finding {
                Some(finding) if finding.treatment(rulings, state) == Treatment::Corrects => {
                    correct_attempt(finding, key, draft);
                    report.corrected += 1;
                }
                _ => {
                    let mut attempt = attempt_of(row, row.found.details(), key, draft);
                    attempt.price = unusual_price(row, rows, state);
                    attempt.bonuses = bonuses_of(row, rows, sets);
                    report.priced_solves += usize::from(attempt.price.is_some());
                    report.bonuses += attempt.bonuses.len();
                    draft.push(Op::Attempt(attempt));
                    report.attempts.added += 1;
                }
            },
            Match::Known | Match::Removed => report.attempts.known += 1,
            Match::NowSolved(slot) => {
                turn_into_solve(slot, row.found, draft);
                report.now_solved += 1;
            }
        }
    }
}

/// Reports what is done with a row that corrects an attempt, or may do so.
fn note_finding(
    finding: &Finding,
    rulings: &Rulings,
    state: &State,
    reading: &Reading,
    report: &mut Report,
) {
    let treatment = finding.treatment(rulings, state);
    let remark = finding.remark(treatment, state, reading);
    report.correction_remarks.push(remark);
    if treatment == Treatment::InDoubt {
        report.doubts.push(finding.doubt(state, reading));
    }
}

/// The price that the file gives a row, unless this log would pay the same.
fn unusual_price(row: Row, rows: Rows, state: &State) -> Option<Price> {
    let price = row.found.price?;
    let tier_here = row.puzzle.slot.and_then(|slot| state[slot].tier);
    let usual = Price {
        tier: tier_here.or(rows.reading.puzzles.get(row.found.puzzle)?.tier),
        multiplier: state.multiplier_on(&Source::SOLVE, row.found.at),
    };
    Some(price).filter(|price| *price != usual)
}

/// The bonuses that the row had earned in the log that exported it.
fn bonuses_of(row: Row, rows: Rows, sets: &PlacedSets) -> Box<[Bonus]> {
    let mut bonuses = Vec::new();
    for found in rows
        .reading
        .rest
        .bonuses
        .get(&row.index)
        .into_iter()
        .flatten()
    {
        let mut bonus = found.bonus;
        if let Feat::Set { set } = &mut bonus.feat
            && let Some(&placed) = found.set.as_ref().and_then(|name| sets.get(name))
        {
            *set = placed;
        }
        bonuses.push(bonus);
    }
    bonuses.into()
}

fn attempt_of(row: Row, details: AttemptDetails, key: ImportKey, draft: &mut Draft) -> NewAttempt {
    NewAttempt {
        key: Some(key),
        ..draft.new_attempt(row.player.id, row.puzzle.uid, details)
    }
}

/// Gives an attempt what its row says. It keeps what the row is silent on.
fn correct_attempt(finding: &Finding, key: ImportKey, draft: &mut Draft) {
    let state = draft.state();
    let attempt = &state[finding.attempt];
    let mut details = finding.row.found.details();
    details.note = details.note.or(state.note(finding.attempt).cloned());
    details.uncounted |= attempt.uncounted;
    if finding.is_replaceable {
        draft.push(Op::RemoveAttempt {
            attempt: attempt.reference,
        });
        let replacement = attempt_of(finding.row, details, key, draft);
        draft.push(Op::Attempt(replacement));
    } else {
        draft.edit_attempt(finding.attempt, finding.row.puzzle.uid, details);
    }
}

fn turn_into_solve(slot: AttemptSlot, found: &FoundAttempt, draft: &mut Draft) {
    let state = draft.state();
    let puzzle = state[slot].puzzle;
    let mut details = state.attempt_details(slot);
    details.outcome = found.outcome;
    details.time = found.time.or(details.time);
    details.date = found.at.or(details.date);
    draft.edit_attempt(slot, state[puzzle].uid, details);
}
