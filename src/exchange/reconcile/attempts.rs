//! Adds the attempts that the log does not have yet.

use super::{
    Report, corrections::Corrections, players::Cast, puzzles::Puzzle, unmatched::Unmatched,
};
use crate::{
    domain::{AttemptDetails, AttemptSlot, Draft, NewAttempt, Op, State},
    exchange::{FoundAttempt, Reading, key::Origin},
};

pub fn place(
    reading: &Reading,
    cast: &Cast,
    puzzles: &[Puzzle],
    draft: &mut Draft,
    report: &mut Report,
) {
    let state = draft.state();
    let (mut unmatched, mut corrections) = (None, Corrections::default());
    for found in &reading.attempts {
        let (Some(player), Some(puzzle)) = (cast.get(found.player), puzzles.get(found.puzzle))
        else {
            continue;
        };
        let key = found.origin.key();
        if let (Some(player), Some(puzzle)) = (player.slot, puzzle.slot) {
            let unmatched = unmatched.get_or_insert_with(|| Unmatched::of(state));
            if unmatched.take(player, puzzle, found) {
                report.attempts.known += 1;
                continue;
            }
            if let Some(known) = state.imported_attempt(player, puzzle, key) {
                unmatched.take_by_key(known);
                if state[known].removed {
                    corrections.left_out(player, puzzle, found);
                }
                if is_now_solved(state, known, found) {
                    solve(known, found, draft);
                    report.now_solved += 1;
                } else {
                    report.attempts.known += 1;
                }
                continue;
            }
            corrections.added(player, puzzle, found);
        }
        let effort = AttemptDetails {
            note: found.note.clone(),
            uncounted: found.uncounted,
            ..AttemptDetails::new(found.outcome, found.time, found.at)
        };
        let attempt = draft.new_attempt(player.id, puzzle.id, effort);
        draft.push(Op::Attempt(NewAttempt {
            key: Some(key),
            ..attempt
        }));
        report.attempts.added += 1;
    }
    if let Some(unmatched) = unmatched {
        corrections.settle(&unmatched, draft, report);
    }
}

/// An abandon that the user has edited may be their own word on this very solve, so it gives way
/// only to a later one.
fn is_now_solved(state: &State, slot: AttemptSlot, found: &FoundAttempt) -> bool {
    let known = &state[slot];
    let is_later = match (found.at, known.date) {
        (Some(solved), Some(abandoned)) => solved.order() > abandoned.order(),
        _ => found.time > known.time,
    };
    found.origin == Origin::Verdict
        && found.outcome.is_solve()
        && !known.outcome.is_solve()
        && !known.removed
        && (is_later || state.last_revision(slot).is_none())
}

fn solve(slot: AttemptSlot, found: &FoundAttempt, draft: &mut Draft) {
    let state = draft.state();
    let old = state.attempt_details(slot);
    let (time, date) = (found.time.or(old.time), found.at.or(old.date));
    draft.edit_attempt(
        slot,
        state[state[slot].puzzle].uid,
        AttemptDetails {
            outcome: found.outcome,
            time,
            date,
            ..old
        },
    );
}
