//! Merging and restoring, over random histories of copies that drift apart.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    moves::{Kind, Move, moves, moves_without, play},
    support::*,
};
use crate::{
    app::{self, Session, merge::MergeRequest},
    domain::*,
    store::{Backup, Store, combine, format},
    testing::{now, seeded},
};

/// The ledger that the moves make of the example.
fn from_example(moves: &[Move]) -> Ledger {
    play(&format::read_document(EXAMPLE).unwrap().changes, moves)
}

/// The merge of two copies.
fn merged(one: &Ledger, other: &Ledger) -> Ledger {
    combine(one, other, now().instant).unwrap().ledger
}

/// Every op of the ledger, with the id of its change.
fn ops(ledger: &Ledger) -> impl Iterator<Item = (ChangeId, &Op)> {
    let changes = ledger.history().iter();
    changes.flat_map(|change| change.ops.iter().map(|op| (change.id, op)))
}

/// A folder whose log holds the ledger.
fn saved(ledger: &Ledger) -> Folder {
    let folder = Folder::holding("");
    folder.open().absorb(ledger, &now()).unwrap();
    folder
}

/// Whether an op that is in force accounts for the attempt being removed.
fn removal_was_asked(ledger: &Ledger, slot: AttemptSlot) -> bool {
    let state = ledger.state();
    let mut in_force = ops(ledger).filter(|&(change, _)| !ledger.is_undone(change));
    in_force.any(|(_, op)| match op {
        Op::RemoveAttempt { attempt } => state.attempt_slot(*attempt) == Some(slot),
        // An edit in the other copy may have moved it off that puzzle afterwards.
        Op::RemovePuzzle { puzzle } => {
            state.present_or_removed(*puzzle) == Some(state[slot].puzzle)
                || state.last_revision(slot).is_some()
        }
        _ => false,
    })
}

/// How often the change was undone.
fn undo_count(change: ChangeId, ledger: &Ledger) -> usize {
    let undo = Op::Undo { change };
    ops(ledger).filter(|(_, op)| **op == undo).count()
}

/// Every erasure and attempt of `copy` is in `both`, its merge with `other`, unless it was taken
/// back. The two copies grew out of `shared`.
fn assert_carried_over(copy: &Ledger, other: &Ledger, shared: &Ledger, both: &Ledger) {
    let state = both.state();
    for (change, op) in ops(copy) {
        if let Op::ErasePlayer { player, .. } = op {
            assert_eq!(state.player_slot(*player), None);
        }
        let Op::Attempt(attempt) = op else { continue };
        let slot = state.attempt_slot(AttemptRef::new(change, attempt.id));
        let is_shared = shared.history().iter().any(|old| old.id == change);
        let undone_here = copy.is_undone(change);
        let still_has_it = if undone_here { other } else { copy };
        if other.state().is_erased(attempt.player) {
            assert_eq!(slot, None);
        } else if undone_here == other.is_undone(change) || !is_shared {
            assert_eq!(slot.is_none(), undone_here);
            assert!(slot.is_none_or(|slot| !state[slot].removed || removal_was_asked(both, slot)));
        } else if !shared.is_undone(change)
            && undo_count(change, still_has_it) == undo_count(change, shared)
        {
            assert_eq!(slot, None, "undone in one copy, and untouched in the other");
        }
    }
}

/// Each player has one entry in the XP log for each puzzle that they solved.
fn assert_each_puzzle_pays_once(state: &State) {
    for (player, _) in state.players() {
        let solved: BTreeSet<PuzzleSlot> = state
            .attempts_by(player)
            .filter(|(_, attempt)| attempt.outcome.is_solve())
            .map(|(_, attempt)| attempt.puzzle)
            .collect();
        let entries = state.xp_log(player);
        let paid = entries
            .iter()
            .filter(|entry| matches!(entry.earned, Earned::Solve(..) | Earned::SolveWithHelp(..)));
        assert_eq!(paid.count(), solved.len());
    }
}

/// The history holds no password but the one that each player has.
fn assert_no_old_password(ledger: &Ledger) {
    let state = ledger.state();
    for (_, op) in ops(ledger) {
        if let Op::SetPassword { player, hash } = op
            && let Some(slot) = state.player_slot(*player)
        {
            assert_eq!(state[slot].password.as_ref(), Some(hash));
        }
    }
}

/// Nobody who has a password in `copy` is joined into another by a change of `other` alone.
fn assert_no_password_changes_hands(copy: &Ledger, other: &Ledger, both: &Ledger) {
    for (change, op) in ops(other) {
        if let Op::JoinPlayers { keep, duplicate } = op
            && !copy.has_change(change)
            && let Some(slot) = copy.state().player_slot(*duplicate)
            && copy.state()[slot].id == *duplicate
            && copy.state()[slot].password.is_some()
            && copy.state().player_slot(*keep) != Some(slot)
            && both.has_change(change)
        {
            assert!(both.is_undone(change));
        }
    }
}

/// Each player of `earlier` is back with their XP and their newest password, unless erased.
fn assert_restored(restored: &State, earlier: &State, latest: &State) {
    for (_, player) in earlier.players() {
        let slot = restored.player_slot(player.id);
        assert_eq!(slot.is_none(), latest.is_erased(player.id));
        let Some(slot) = slot else { continue };
        assert_eq!(restored[slot].xp, player.xp);
        if let Some(newest) = latest.player_slot(player.id)
            && latest[newest].id == player.id
        {
            assert_eq!(restored[slot].password, latest[newest].password);
        }
    }
}

/// Madam's XP, and all that the log says of her attempts.
fn record_of_madam(store: &Store) -> (Xp, Vec<(PuzzleSlot, AttemptDetails)>) {
    let state = store.state();
    let madam = state.find_player("Madam").unwrap();
    let attempts = state
        .attempts_by(madam)
        .map(|(slot, attempt)| (attempt.puzzle, state.attempt_details(slot)));
    (state[madam].xp, attempts.collect())
}

/// Merges only Steve's attempts from the ledger, and checks that a second time changes nothing.
fn take_steve(session: &mut Session, home: &Ledger) {
    let folder = saved(home);
    let request = MergeRequest {
        other: folder.log(),
        only: Some("Steve".into()),
        dry_run: false,
    };
    match app::merge::merge(session, &request).map_err(Error::from) {
        Ok(_) => assert!(!app::merge::merge(session, &request).unwrap().changed),
        Err(error) => assert!(error.cause().contains("Steve"), "{error}"),
    }
}

/// Wherever the ledger has both an attempt and a copy of it, they are one.
fn assert_copies_are_their_originals(ledger: &Ledger) {
    let state = ledger.state();
    for (change, op) in ops(ledger) {
        if let Op::Attempt(attempt) = op
            && attempt.copy
            && let Some(key) = attempt.key
            && let Some(original) = state.attempt_slot(AttemptRef::from_key(key))
        {
            let copy = state.attempt_slot(AttemptRef::new(change, attempt.id));
            assert_eq!(copy, Some(original));
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn two_copies_merge_alike_in_either_order_and_keep_one_password_a_player(
        shared in moves(), ours in moves(), theirs in moves(),
    ) {
        let shared = from_example(&shared);
        let ours = play(shared.history(), &ours);
        let theirs = play(shared.history(), &theirs);
        let both = merged(&ours, &theirs);
        let other_way = merged(&theirs, &ours);
        prop_assert_eq!(both.history(), other_way.history());
        for copy in [&ours, &theirs] {
            let again = merged(&both, copy);
            prop_assert_eq!(again.history(), both.history());
        }
        assert_no_old_password(&both);
        assert_no_password_changes_hands(&ours, &theirs, &both);
        assert_no_password_changes_hands(&theirs, &ours, &both);

        let reopened = saved(&both).open();
        prop_assert_eq!(reopened.ledger().history(), both.history());
        prop_assert_eq!(figures(reopened.state()), figures(both.state()));
    }

    // What a merge decides is recorded, so the order of three merges shows in the history. Copies
    // that were merged in different orders must still end up alike.
    #[test]
    fn three_copies_merged_in_any_order_converge_and_twice_changes_nothing(
        shared in moves(), first in moves(), second in moves(), third in moves(),
    ) {
        let shared = from_example(&shared);
        let first = play(shared.history(), &first);
        let second = play(shared.history(), &second);
        let third = play(shared.history(), &third);
        let one_way = merged(&merged(&first, &second), &third);
        let other_way = merged(&first, &merged(&third, &second));
        for copy in [&first, &second, &third] {
            let again = merged(&one_way, copy);
            prop_assert_eq!(again.history(), one_way.history());
        }

        let all = merged(&one_way, &other_way);
        for copy in [&one_way, &other_way] {
            let caught_up = merged(copy, &all);
            prop_assert_eq!(caught_up.history(), all.history());
        }
        prop_assert_eq!(figures(saved(&all).open().state()), figures(all.state()));
    }

    #[test]
    fn a_merge_loses_no_attempt_and_brings_none_back(
        shared in moves(), ours in moves(), theirs in moves(),
    ) {
        let shared = from_example(&shared);
        let ours = play(shared.history(), &ours);
        let theirs = play(shared.history(), &theirs);
        let both = merged(&ours, &theirs);
        assert_carried_over(&ours, &theirs, &shared, &both);
        assert_carried_over(&theirs, &ours, &shared, &both);
        assert_each_puzzle_pays_once(both.state());
    }

    #[test]
    fn taking_one_player_touches_no_other_and_doubles_nothing(early in moves(), late in moves()) {
        let club = Folder::holding(EXAMPLE);
        let mut session = Session::of_owner(club.open());
        let before = record_of_madam(session.store());
        let earlier = from_example(&early);
        let later = play(earlier.history(), &late);
        take_steve(&mut session, &earlier);
        take_steve(&mut session, &later);
        prop_assert_eq!(record_of_madam(&club.open()), before);
        assert_copies_are_their_originals(&merged(session.store().ledger(), &later));
    }

    // Two players who are one in the backup may since have been parted, and one of them erased or
    // given a password. Neither player's figures then say what to expect.
    #[test]
    fn a_restore_goes_back_but_for_erasures_and_passwords_and_can_be_taken_back(
        early in moves_without(&[Kind::JoinPlayers]), late in moves(),
    ) {
        let earlier = from_example(&early);
        let later = play(earlier.history(), &late);
        let folder = saved(&earlier);
        folder.open().absorb(&later, &now()).unwrap();
        // There is no backup if the later moves changed nothing.
        let Some(backup) = Backup::all(&folder.location()).pop() else {
            return Ok(());
        };
        let before = folder.open();

        match folder.restore(&backup) {
            Ok(way_back) => {
                assert_restored(folder.open().state(), earlier.state(), before.state());
                folder.restore(&way_back.unwrap()).unwrap();
            }
            Err(error) => prop_assert!(error.cause().contains("last coach"), "{}", error),
        }
        prop_assert_eq!(figures(folder.open().state()), figures(before.state()));
    }
}
