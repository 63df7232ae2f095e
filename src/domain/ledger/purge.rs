//! The only two things that ever leave the history: an erased player and a replaced password.

use foldhash::HashSet;

use crate::domain::{AttemptRef, Change, Op, State};

/// Says whether there was anything to take out.
pub fn erased_players(history: &mut Vec<Change>) -> bool {
    let ops = history.iter().flat_map(|change| &change.ops);
    let erased: HashSet<_> = ops
        .filter_map(|op| {
            if let Op::ErasePlayer { player } = op {
                Some(*player)
            } else {
                None
            }
        })
        .collect();
    if erased.is_empty() {
        return false;
    }
    let size = |history: &[Change]| {
        history
            .iter()
            .map(|change| 1 + change.ops.len())
            .sum::<usize>()
    };
    let before = size(history);
    let mut their_attempts = HashSet::default();
    for change in history.iter_mut() {
        change.ops.retain(|op| match op {
            Op::Attempt(new) if erased.contains(&new.player) => {
                their_attempts.insert(AttemptRef::new(change.id, new.id));
                false
            }
            Op::EditAttempt { attempt, .. } | Op::RemoveAttempt { attempt } => {
                !their_attempts.contains(attempt)
            }
            Op::AddPlayer(new) => !erased.contains(&new.player),
            Op::Award(new) => !erased.contains(&new.player),
            Op::EditPlayer { player, .. }
            | Op::SetPassword { player, .. }
            | Op::Review { player, .. } => !erased.contains(player),
            Op::JoinPlayers { keep, duplicate } => {
                !erased.contains(keep) && !erased.contains(duplicate)
            }
            _ => true,
        });
    }
    drop_emptied(history);
    size(history) < before
}

pub fn old_passwords(history: &mut Vec<Change>, state: &State) {
    let is_old = |op: &Op| match op {
        Op::SetPassword { player, hash } => state
            .player_slot(*player)
            .is_some_and(|slot| state[slot].password.as_ref() != Some(hash)),
        _ => false,
    };
    if state.players().any(|(_, player)| player.password.is_some()) {
        history
            .iter_mut()
            .filter(|change| change.erases())
            .for_each(|change| change.ops.retain(|op| !is_old(op)));
        drop_emptied(history);
    }
}

/// Drops the changes that have no steps left, and any undo or redo of them.
fn drop_emptied(history: &mut Vec<Change>) {
    let emptied: HashSet<_> = history
        .iter()
        .filter(|change| change.ops.is_empty())
        .map(|change| change.id)
        .collect();
    if !emptied.is_empty() {
        history.retain(|change| match &*change.ops {
            [] => false,
            [Op::Undo { change } | Op::Redo { change }] => !emptied.contains(change),
            _ => true,
        });
    }
}
