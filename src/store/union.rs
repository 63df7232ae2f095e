//! The union of two histories.

use std::mem;

use super::format::retire_stand_ins;
use crate::domain::Change;

/// Each change once, sorted by id. The result is the same whichever side is which.
pub fn union(ours: &[Change], theirs: &[Change]) -> Vec<Change> {
    let mut changes = [ours, theirs].concat();
    changes.sort_by_key(|change| change.id);
    changes.dedup_by(|dropped, kept| {
        if dropped.id != kept.id {
            return false;
        }
        if dropped != kept && rank(dropped) > rank(kept) {
            mem::swap(dropped, kept);
        }
        true
    });
    retire_stand_ins(&mut changes);
    changes
}

/// Two copies differ on one change where an erasure, a cut or a hand edit altered one of them. The
/// fuller one ranks higher, and replay erases again what must go. The text only breaks a tie.
fn rank(change: &Change) -> (usize, Option<String>) {
    (change.ops.len(), ron::to_string(change).ok())
}
