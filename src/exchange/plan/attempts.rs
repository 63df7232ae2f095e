//! Adds the attempts that the log does not have yet.

use foldhash::HashMap;

use super::{Report, players::Cast, puzzles::Puzzle};
use crate::{
    domain::{
        AttemptSlot, Draft, Effort, Elapsed, NewAttempt, Op, Outcome, PlayerSlot, PuzzleSlot,
        State, When,
    },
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
    let mut unmatched = None;
    for found in &reading.attempts {
        let (Some(player), Some(puzzle)) = (cast.get(found.player), puzzles.get(found.puzzle))
        else {
            continue;
        };
        let key = found.origin.key();
        if let (Some(player), Some(puzzle)) = (player.slot, puzzle.slot) {
            if unmatched.get_or_insert_with(|| Unmatched::of(state)).take(player, puzzle, found) {
                report.attempts.known += 1;
                continue;
            }
            if let Some(known) = state.imported_attempt(player, puzzle, key) {
                if is_now_solved(state, known, found) {
                    solve(known, found, draft);
                    report.now_solved += 1;
                } else {
                    report.attempts.known += 1;
                }
                continue;
            }
        }
        let effort = Effort {
            note: found.note.clone(),
            uncounted: found.uncounted,
            ..Effort::new(found.outcome, found.time, found.at)
        };
        let attempt = draft.new_attempt(player.id, puzzle.id, effort);
        draft.push(Op::Attempt(NewAttempt { key: Some(key), ..attempt }));
        report.attempts.added += 1;
    }
}

type Facts = (PlayerSlot, PuzzleSlot, Outcome, Option<Elapsed>, Option<When>);

/// The log's attempts that no row has matched yet. One that was typed in or edited has no key to
/// be known by, and yet comes back in the log's own export.
struct Unmatched(HashMap<Facts, u32>);

impl Unmatched {
    fn of(state: &State) -> Self {
        let mut counts = HashMap::default();
        counts.reserve(state.attempt_count());
        for (_, it) in state.attempts() {
            *counts.entry((it.player, it.puzzle, it.outcome, it.time, it.date)).or_default() += 1;
        }
        Self(counts)
    }

    fn take(&mut self, player: PlayerSlot, puzzle: PuzzleSlot, found: &FoundAttempt) -> bool {
        let count = self.0.get_mut(&(player, puzzle, found.outcome, found.time, found.at));
        count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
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
    let old = state[slot].effort();
    let (time, date) = (found.time.or(old.time), found.at.or(old.date));
    draft.edit_attempt(
        slot,
        state[state[slot].puzzle].uid,
        Effort { outcome: found.outcome, time, date, ..old },
    );
}
