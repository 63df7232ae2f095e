//! What their history says about its attempts.

use foldhash::HashSet;

use crate::domain::{AttemptRef, Ledger, Op};

/// The attempts that their log has corrected, removed or undone in changes that ours lacks. If any
/// other attempt differs between the two logs, it is ours that has changed.
pub fn revised_attempts(ours: &Ledger, theirs: &Ledger) -> HashSet<AttemptRef> {
    let their_own = || {
        let changes = theirs.history().iter();
        changes.filter(|change| !ours.has_change(change.id))
    };
    let undone_or_redone: HashSet<_> = their_own()
        .filter_map(|change| change.undo_or_redo_target())
        .collect();

    let mut revised = Vec::new();
    for op in their_own().flat_map(|change| &change.ops) {
        revised.extend(revised_by(op));
    }
    for change in theirs.history() {
        if !undone_or_redone.contains(&change.id) {
            continue;
        }
        for op in &change.ops {
            match op {
                Op::Attempt(new) => revised.push(new.reference(change.id)),
                _ => revised.extend(revised_by(op)),
            }
        }
    }

    // Several references may lead to one attempt.
    let state = theirs.state();
    let first_reference = |reference| match state.attempt_slot(reference) {
        Some(slot) => state[slot].reference,
        None => reference,
    };
    revised.into_iter().map(first_reference).collect()
}

fn revised_by(op: &Op) -> Option<AttemptRef> {
    match op {
        Op::EditAttempt { attempt, .. } | Op::RemoveAttempt { attempt } => Some(*attempt),
        _ => None,
    }
}
