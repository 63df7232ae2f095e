//! Takes the dropped reviews, multipliers and settings of an export.

use super::{report::Report, rows::Rows};
use crate::{
    domain::{Draft, Op, Settings, State},
    exchange::rest_of_log::{DroppedReview, RestOfLog},
};

/// Drafts what the log lacks. Call it after the attempts and awards are drafted, since the
/// multipliers would apply to those a second time.
pub fn add_rest_of_log(rows: Rows, draft: &mut Draft, report: &mut Report) {
    let rest = &rows.reading.rest;
    for &dropped in &rest.dropped_reviews {
        drop_review(dropped, rows, draft);
    }
    if draft.state().puzzle_count() == 0 {
        take_rules(rest, draft, report);
    } else if has_other_rules(rest, draft.state()) {
        report.further_explanation.push(
            "The log has puzzles already, so it keeps its own settings and multipliers.".to_owned(),
        );
    }
}

/// Drops the puzzle from the player's reviews, unless they have met it in this log, where the
/// choice is theirs.
fn drop_review(dropped: DroppedReview, rows: Rows, draft: &mut Draft) {
    let state = draft.state();
    let Some(player) = rows.players.named(dropped.player) else {
        return;
    };
    let Some(puzzle) = rows.puzzles.get(dropped.puzzle) else {
        return;
    };
    let have_met = match (player.slot, puzzle.slot) {
        (Some(player), Some(puzzle)) => state.progress(player, puzzle).is_some(),
        _ => false,
    };
    if !have_met && !puzzle.is_removed(state) {
        draft.push(Op::Review {
            player: player.id,
            puzzle: puzzle.uid,
            wanted: false,
        });
    }
}

/// Takes the multipliers if the log has none, and each setting that it has left at its default.
fn take_rules(rest: &RestOfLog, draft: &mut Draft, report: &mut Report) {
    let state = draft.state();
    let before = draft.len();
    if state.multiplier_rules().is_empty() {
        for rule in &rest.multipliers {
            draft.push(Op::SetMultiplier(Box::new(rule.clone())));
        }
    }
    for &setting in &rest.settings {
        let key = setting.key();
        if state.settings.get(key) == Settings::default().get(key) {
            draft.configure(setting);
        }
    }
    report.rules_taken = draft.len() - before;
}

fn has_other_rules(rest: &RestOfLog, state: &State) -> bool {
    let mut settings = rest.settings.iter();
    let mut multipliers = rest.multipliers.iter();
    settings.any(|&setting| state.settings.get(setting.key()) != setting)
        || multipliers.any(|rule| !state.multiplier_rules().contains(rule))
}
