//! Adds the attempts that the log does not have yet.

use super::{
    correction::{Corrections, Fate},
    placed::{KnownPair, PlacedPlayer, PlacedPuzzle},
    players::PlacedPlayers,
    report::Report,
    unmatched::Unmatched,
};
use crate::{
    domain::{AttemptDetails, AttemptSlot, Draft, Op, State},
    exchange::{FoundAttempt, Reading, key::Origin},
};

/// Adds the file's new attempts, turns abandons that a site has since accepted into solves, and
/// removes the attempts that the file corrects.
pub fn add_attempts(
    reading: &Reading,
    players: &PlacedPlayers,
    puzzles: &[PlacedPuzzle],
    draft: &mut Draft,
    report: &mut Report,
) {
    let mut matcher = Matcher::new(draft.state());
    for found in &reading.attempts {
        let Some(player) = players.of(found) else {
            continue;
        };
        let Some(&puzzle) = puzzles.get(found.puzzle) else {
            continue;
        };
        let matched = match KnownPair::of(player, puzzle) {
            Some(pair) => matcher.find(pair, found),
            None => Match::New,
        };
        match matched {
            Match::New => {
                add_attempt(player, puzzle, found, draft);
                report.attempts.added += 1;
            }
            Match::Known => report.attempts.known += 1,
            Match::NowSolved(slot) => {
                turn_into_solve(slot, found, draft);
                report.now_solved += 1;
            }
        }
    }
    if let Some(unmatched) = matcher.unmatched {
        matcher.corrections.apply(&unmatched, draft, report);
    }
}

/// What an attempt of the file is to the log.
enum Match {
    New,
    /// The log has it, or had it until it was removed.
    Known,
    /// It is the solve of what the log has as this abandon.
    NowSolved(AttemptSlot),
}

/// Matches the file's attempts with the log's, and collects the rows that may be corrections.
struct Matcher<'a> {
    state: &'a State,
    /// Built on first use, since that takes a pass over every attempt of the log.
    unmatched: Option<Unmatched<'a>>,
    corrections: Corrections<'a>,
}

impl<'a> Matcher<'a> {
    fn new(state: &'a State) -> Self {
        Self {
            state,
            unmatched: None,
            corrections: Corrections::default(),
        }
    }

    fn find(&mut self, pair: KnownPair, found: &'a FoundAttempt) -> Match {
        let state = self.state;
        let unmatched = self.unmatched.get_or_insert_with(|| Unmatched::new(state));
        if unmatched.take_by_facts(pair, found) {
            return Match::Known;
        }
        let key = found.origin.key();
        let Some(slot) = state.imported_attempt(pair.player, pair.puzzle, key) else {
            self.corrections.consider(pair, found, Fate::Added);
            return Match::New;
        };
        unmatched.take_by_key(slot);
        if state[slot].removed {
            self.corrections.consider(pair, found, Fate::LeftOut);
            Match::Known
        } else if is_now_solved(state, slot, found) {
            Match::NowSolved(slot)
        } else {
            Match::Known
        }
    }
}

/// Whether a site's verdict turns a known abandon into a solve.
fn is_now_solved(state: &State, slot: AttemptSlot, found: &FoundAttempt) -> bool {
    let known = &state[slot];
    if found.origin != Origin::Verdict || !found.outcome.is_solve() || known.outcome.is_solve() {
        return false;
    }
    if state.last_revision(slot).is_none() {
        return true;
    }
    // The user may have edited this very solve into an abandon, so only a later solve replaces it.
    match (found.at, known.date) {
        (Some(solved), Some(abandoned)) => solved.order() > abandoned.order(),
        _ => found.time > known.time,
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

fn add_attempt(
    player: PlacedPlayer,
    puzzle: PlacedPuzzle,
    found: &FoundAttempt,
    draft: &mut Draft,
) {
    let details = AttemptDetails {
        note: found.note.clone(),
        uncounted: found.uncounted,
        ..AttemptDetails::new(found.outcome, found.time, found.at)
    };
    let mut attempt = draft.new_attempt(player.id, puzzle.uid, details);
    attempt.key = Some(found.origin.key());
    draft.push(Op::Attempt(attempt));
}
