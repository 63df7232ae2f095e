//! Players and puzzles that take the place of lost lines, so that their attempts are not lost too.

use foldhash::HashSet;
use jiff::Timestamp;

use crate::domain::{Change, ChangeId, Draft, Ledger, Op, Orphaned, PuzzleDetails, PuzzleId};

/// Stand-ins come before every change, and are known by that.
const DAWN: Timestamp = Timestamp::UNIX_EPOCH;

/// Adds what the orphans of the ledger lack, and tells of each with the first change that needs it.
pub fn supply(ledger: Ledger, mut tell: impl FnMut(ChangeId, &str)) -> Ledger {
    let state = ledger.state();
    let (mut draft, mut supplied) = (Draft::new(state), HashSet::default());
    // The lowest free id is most likely the one that was lost.
    let mut free_ids = (1..u32::MAX)
        .map(PuzzleId)
        .filter(|&id| state.puzzle_with_id(id).is_none());
    for Orphaned { change, op } in ledger.orphans() {
        let (player, puzzle) = match op {
            Op::Attempt(attempt) => (attempt.player, Some(attempt.puzzle)),
            Op::Award(award) => (award.player, None),
            _ => continue,
        };
        let mut name_once = |what: String| {
            supplied
                .insert(what.clone())
                .then(|| tell(*change, &what))?;
            format!("Lost {what}").parse().ok()
        };
        if state.player_slot(player).is_none()
            && let Some(name) = name_once(format!("player {player}"))
        {
            draft.add_player_under(player, name);
        }
        if let Some(uid) = puzzle.filter(|&uid| state.present_or_removed(uid).is_none())
            && let Some(name) = name_once(format!("puzzle {uid}"))
        {
            let details = PuzzleDetails {
                uid,
                ..PuzzleDetails::new(name, None)
            };
            draft.add_puzzle(details, free_ids.next());
        }
    }
    let ops = draft.into_ops();
    if ops.is_empty() {
        return ledger;
    }
    let mut history = ledger.into_history();
    let id = ChangeId::after(None, DAWN, rand::random());
    history.push(Change {
        id,
        by: None,
        ops: ops.into_iter().collect(),
    });
    Ledger::replay(history)
}

/// Drops the stand-ins whose lost lines a merge has brought back. The history is sorted.
pub fn retire_stand_ins(history: &mut Vec<Change>) {
    let count = history.partition_point(|change| change.id.time() <= DAWN);
    if count == 0 {
        return;
    }
    let added = |op: &Op| match op {
        Op::AddPlayer(new) => Some(new.player.to_string()),
        Op::AddPuzzle(new) => Some(new.uid.to_string()),
        _ => None,
    };
    let (stand_ins, later) = history.split_at_mut(count);
    let real: HashSet<_> = later
        .iter()
        .flat_map(|change| &change.ops)
        .filter_map(added)
        .collect();
    for change in stand_ins {
        change
            .ops
            .retain(|op| added(op).is_none_or(|id| !real.contains(&id)));
    }
    history.retain(|change| !change.ops.is_empty());
}
