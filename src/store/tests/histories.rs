//! Merging, over random histories of copies that drift apart.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    moves::{Kind, moves, moves_without, play},
    *,
};
use crate::{
    app::{self, Session, merge::MergeRequest},
    domain::*,
    testing::seeded,
};

fn example() -> Vec<Change> {
    format::read_document(EXAMPLE).unwrap()
}

fn merged(one: &Ledger, other: &Ledger) -> Ledger {
    Ledger::replay(union(one.history(), other.history()))
}

fn steps(ledger: &Ledger) -> impl Iterator<Item = (ChangeId, &Op)> {
    ledger
        .history()
        .iter()
        .flat_map(|change| change.ops.iter().map(|op| (change.id, op)))
}

fn saved(ledger: &Ledger) -> Folder {
    let folder = Folder::holding("");
    folder.open().absorb(ledger.history(), &now()).unwrap();
    folder
}

/// Whether a step in force accounts for the attempt being removed.
fn removal_was_asked(ledger: &Ledger, slot: AttemptSlot) -> bool {
    let state = ledger.state();
    steps(ledger)
        .filter(|&(change, _)| !ledger.is_undone(change))
        .any(|(_, op)| match op {
            Op::RemoveAttempt { attempt } => state.attempt_slot(*attempt) == Some(slot),
            // An edit in the other copy may have moved it off that puzzle afterwards.
            Op::RemovePuzzle { puzzle } => {
                state.present_or_removed(*puzzle) == Some(state[slot].puzzle)
                    || state.last_revision(slot).is_some()
            }
            _ => false,
        })
}

fn assert_carried_over(copy: &Ledger, other: &Ledger, shared: &Ledger, both: &Ledger) {
    let state = both.state();
    for (change, op) in steps(copy) {
        if let Op::ErasePlayer { player } = op {
            assert_eq!(state.player_slot(*player), None);
        }
        let Op::Attempt(attempt) = op else { continue };
        let slot = state.attempt_slot(AttemptRef::new(change, attempt.id));
        let is_shared = shared.history().iter().any(|it| it.id == change);
        let undone_here = copy.is_undone(change);
        if other.state().is_erased(attempt.player) {
            assert_eq!(slot, None);
        } else if undone_here == other.is_undone(change) || !is_shared {
            assert_eq!(slot.is_none(), undone_here);
            assert!(slot.is_none_or(|slot| !state[slot].removed || removal_was_asked(both, slot)));
        } else if !shared.is_undone(change)
            && undos(change, if undone_here { other } else { copy }) == undos(change, shared)
        {
            assert_eq!(slot, None, "undone in one copy, and untouched in the other");
        }
    }
}

fn undos(change: ChangeId, ledger: &Ledger) -> usize {
    steps(ledger)
        .filter(|(_, op)| **op == Op::Undo { change })
        .count()
}

fn assert_each_puzzle_pays_once(state: &State) {
    for (player, _) in state.players() {
        let is_first_solve = |entry: &&XpEntry| {
            matches!(entry.earned, Earned::Solve(..) | Earned::SolveWithHelp(..))
        };
        let solves = state
            .attempts_by(player)
            .filter(|(_, it)| it.outcome.is_solve());
        let solved: BTreeSet<_> = solves.map(|(_, it)| it.puzzle).collect();
        assert_eq!(
            state.xp_log(player).iter().filter(is_first_solve).count(),
            solved.len()
        );
    }
}

/// Restores the backup, and returns the backup that takes this back.
fn restore(folder: &Folder, backup: &Backup) -> Result<Option<Backup>> {
    Diagnosis::for_restoring(folder.location(), &now())?.restore(backup, &owner(), &now())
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

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn two_copies_merge_alike_in_either_order_and_keep_one_password_a_player(
        shared in moves(), apart in [moves(), moves()],
    ) {
        let shared = play(&example(), &shared);
        let [a, b] = apart.map(|moves| play(shared.history(), &moves));
        let both = merged(&a, &b);
        let other_way = merged(&b, &a);
        prop_assert_eq!(both.history(), other_way.history());
        for copy in [&a, &b] {
            let again = merged(&both, copy);
            prop_assert_eq!(again.history(), both.history());
        }
        let state = both.state();
        for (_, op) in steps(&both) {
            if let Op::SetPassword { player, hash } = op
                && let Some(slot) = state.player_slot(*player)
            {
                prop_assert_eq!(state[slot].password.as_ref(), Some(hash));
            }
        }
        prop_assert_eq!(figures(saved(&both).open().state()), figures(state));
    }

    // A merge of two copies drops the older of two passwords. A third copy may have joined that
    // player into another in between, which the dropped password would have prevented. So with
    // new passwords the order of three merges can matter.
    #[test]
    fn three_copies_merge_alike_in_any_order_and_twice_changes_nothing(
        shared in moves(),
        apart in prop::array::uniform3(moves_without(&[Kind::SetPassword, Kind::MakeCoachWithPassword])),
    ) {
        let shared = play(&example(), &shared);
        let [a, b, c] = apart.map(|moves| play(shared.history(), &moves));
        let (ab, ba) = (merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(ab.history(), ba.history());
        let (all, other_way) = (merged(&ab, &c), merged(&a, &merged(&c, &b)));
        prop_assert_eq!(figures(all.state()), figures(other_way.state()));
        for copy in [&a, &b, &c] {
            let again = merged(&all, copy);
            prop_assert_eq!(again.history(), all.history());
        }
        prop_assert_eq!(figures(saved(&all).open().state()), figures(all.state()));
    }

    // Two players who are one in the backup may since have been parted, and one of them erased or
    // given a password. Neither player's figures then say what to expect.
    #[test]
    fn a_restore_goes_back_but_for_erasures_and_passwords_and_can_be_taken_back(
        early in moves_without(&[Kind::JoinPlayers]), late in moves(),
    ) {
        let earlier = play(&example(), &early);
        let later = play(earlier.history(), &late);
        let folder = saved(&earlier);
        folder.open().absorb(later.history(), &now()).unwrap();
        let Some(backup) = Backup::all(&folder.location()).pop() else {
            return Ok(());
        };
        let before = folder.open();

        let way_back = match restore(&folder, &backup) {
            Ok(way_back) => way_back.unwrap(),
            Err(error) => {
                prop_assert!(error.cause().contains("coach"), "{}", error);
                prop_assert_eq!(figures(folder.open().state()), figures(before.state()));
                return Ok(());
            }
        };
        assert_restored(folder.open().state(), earlier.state(), before.state());
        restore(&folder, &way_back).unwrap();
        prop_assert_eq!(figures(folder.open().state()), figures(before.state()));
    }

    #[test]
    fn a_merge_loses_no_attempt_and_brings_none_back(
        shared in moves(), apart in [moves(), moves()],
    ) {
        let shared = play(&example(), &shared);
        let [a, b] = apart.map(|moves| play(shared.history(), &moves));
        let both = merged(&a, &b);
        assert_carried_over(&a, &b, &shared, &both);
        assert_carried_over(&b, &a, &shared, &both);
        assert_each_puzzle_pays_once(both.state());
    }

    #[test]
    fn taking_one_player_touches_no_other_and_doubles_nothing(home in moves(), later in moves()) {
        let club = Folder::holding(EXAMPLE);
        let mut session = Session::of_owner(club.open());
        let first = play(&example(), &home);
        let second = play(first.history(), &later);
        let of_madam = |store: &Store| {
            let (state, madam) = (store.state(), store.state().find_player("Madam").unwrap());
            let efforts = state.attempts_by(madam).map(|(slot, it)| (it.puzzle, state.attempt_details(slot)));
            (state[madam].xp, efforts.collect::<Vec<_>>())
        };
        let before = of_madam(session.store());
        for file in [&first, &second].map(saved) {
            let request = MergeRequest { other: file.log(), only: Some("Steve".into()), dry_run: false };
            let mut take = || app::merge::merge(&mut session, &request).map_err(Error::from);
            match take() {
                Ok(_) => prop_assert!(!take().unwrap().changed),
                Err(refusal) => prop_assert!(refusal.cause().contains("Steve"), "{}", refusal),
            }
        }
        prop_assert_eq!(of_madam(&club.open()), before);

        let full = merged(session.store().ledger(), &second);
        for (change, op) in steps(&full) {
            if let Op::Attempt(copy @ NewAttempt { key: Some(key), copy: true, .. }) = op
                && let Some(original) = full.state().attempt_slot(AttemptRef::from_key(*key))
            {
                let copy = full.state().attempt_slot(AttemptRef::new(change, copy.id));
                prop_assert_eq!(copy, Some(original));
            }
        }
    }
}
