//! Merging, over random histories of copies that drift apart.

use std::collections::BTreeSet;

use jiff::SignedDuration;
use proptest::prelude::*;

use super::{merge::union, *};
use crate::{domain::*, testing::seeded};

/// A kind of change, two choices for it, and a minute on a clock that may run backwards.
type Move = (u8, usize, usize, i64);

fn moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec((0..17_u8, 0..60_usize, 0..60_usize, 0..30_i64), 0..20)
}

fn pick<T>(items: impl Iterator<Item = T> + Clone, choice: usize) -> Option<T> {
    items.clone().nth(choice.checked_rem(items.count())?)
}

/// Few names and ids, so that the copies clash. A move that is refused is left out.
fn play(start: &[Change], moves: &[Move]) -> Ledger {
    let mut ledger = Ledger::replay(start.to_vec());
    for &(kind, a, b, minute) in moves {
        let at = now().instant + SignedDuration::from_mins(minute);
        let mut draft = Draft::new(ledger.state());
        let _ = match kind {
            0 | 1 => ledger.step(&owner(), at, Direction::Undo).map(drop),
            2 => ledger.step(&owner(), at, Direction::Redo).map(drop),
            _ => {
                plan(&mut draft, kind, a, b);
                ledger.commit(&owner(), at, draft.into_ops()).map(drop)
            }
        };
    }
    ledger
}

fn plan(draft: &mut Draft, kind: u8, a: usize, b: usize) -> Option<()> {
    let state = draft.state();
    let name: Name = ["Ada", "Bo", "Cy"][a % 3].parse().unwrap();
    let player = pick(state.players(), b)?;
    let (puzzle, other) = (pick(state.puzzles(), a)?, pick(state.puzzles(), b)?);
    let effort = AttemptDetails::new(Outcome::ALL[(a + b) % 3], None, None);
    let tier = [Tier::Easy, Tier::Hard][b % 2];
    match kind {
        3 => _ = draft.add_player(name, Points::default(), Vec::new()),
        4 => _ = draft.add_puzzle(PuzzleDetails::new(name, Some(tier)), None),
        5 => draft.edit_player(player.1.id, [PlayerField::Name(name)]),
        6 => draft.edit_puzzle(puzzle.0, [PuzzleField::Name(name)]),
        7 => draft.edit_puzzle(puzzle.0, [PuzzleField::Tier(tier)]),
        8 => draft.edit_attempt(pick(state.attempts(), a)?.0, other.1.uid, effort),
        9 => draft.push(Op::RemoveAttempt {
            attempt: pick(state.attempts(), a)?.1.reference,
        }),
        10 if a < 30 => draft.push(Op::RemovePuzzle {
            puzzle: puzzle.1.uid,
        }),
        10 => draft.push(Op::JoinPuzzles {
            keep: puzzle.1.uid,
            duplicate: other.1.uid,
        }),
        11 if a < 30 => draft.erase_player(player.0),
        11 => {
            let duplicate = pick(state.players(), a)?.1.id;
            draft.push(Op::JoinPlayers {
                keep: player.1.id,
                duplicate,
            });
        }
        12 => {
            for key in (1..=10).map(ImportKey::from) {
                let row = draft.new_attempt(player.1.id, puzzle.1.uid, effort.clone());
                draft.push(Op::Attempt(NewAttempt {
                    key: Some(key),
                    ..row
                }));
            }
        }
        _ => draft.log(player.1.id, puzzle.1.uid, effort),
    }
    Some(())
}

fn example() -> Vec<Change> {
    format::read_document(EXAMPLE).unwrap()
}

fn merged(one: &Ledger, other: &Ledger) -> Ledger {
    Ledger::replay(union(one.history(), other.history()))
}

fn figures(state: &State) -> Vec<String> {
    let players = state
        .players()
        .map(|(_, it)| format!("{} {} {}", it.name, it.xp, it.solved));
    let puzzles = state
        .puzzles()
        .map(|(_, it)| format!("{} {} {:?}", it.id, it.name, it.tally));
    let attempts = state.attempts().map(|(_, it)| {
        format!(
            "{} {} {} {:?}",
            it.id, state[it.player].name, state[it.puzzle].name, it.outcome
        )
    });
    players.chain(puzzles).chain(attempts).collect()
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

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn three_copies_merge_alike_in_any_order_and_twice_changes_nothing(
        shared in moves(), apart in [moves(), moves(), moves()],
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

    #[test]
    fn a_replay_that_began_early_ends_like_any_other(
        parts in [moves(), moves(), moves()], filler in 0..40_usize, block in 1..120_usize,
    ) {
        let imports = |count| vec![(12, 0, 1, 0); count];
        let [early, apart, late] = parts;
        let shared = play(&example(), &[early, imports(filler)].concat());
        let [a, b] = [apart, [imports(30), late].concat()].map(|it| play(shared.history(), &it));
        // Not replayed yet, so an erased player's records may still be in it.
        let history = union(a.history(), b.history());

        let (mut replay, mut so_far) = (Replay::default(), Vec::<Change>::new());
        let lines = history.iter().flat_map(|change| change.ops.iter().map(move |op| (change, op)));
        for (line, (change, op)) in lines.enumerate() {
            if so_far.last().is_none_or(|last| last.id != change.id) {
                so_far.push(Change { ops: Default::default(), ..*change });
            }
            so_far.last_mut().unwrap().ops.push(op.clone());
            if line % block == 0 {
                replay.advance(&so_far);
            }
        }
        let (early, plain) = (replay.finish(so_far), Ledger::replay(history));
        prop_assert_eq!(early.history(), plain.history());
        prop_assert_eq!(figures(early.state()), figures(plain.state()));
        prop_assert_eq!(early.state().clashes(), plain.state().clashes());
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
        let (mut store, first) = (club.open(), play(&example(), &home));
        let second = play(first.history(), &later);
        let of_madam = |store: &Store| {
            let (state, madam) = (store.state(), store.state().find_player("Madam").unwrap());
            let efforts = state.attempts_by(madam).map(|(slot, it)| (it.puzzle, state.attempt_details(slot)));
            (state[madam].xp, efforts.collect::<Vec<_>>())
        };
        let before = of_madam(&store);
        for file in [&first, &second].map(saved) {
            let mut take = || store.merge(&file.log(), Some("Steve"), false, &owner(), &now());
            match take() {
                Ok(_) => prop_assert!(!take().unwrap().changed),
                Err(refusal) => prop_assert!(refusal.cause().contains("Steve"), "{}", refusal),
            }
        }
        prop_assert_eq!(of_madam(&club.open()), before);

        let full = merged(store.ledger(), &second);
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
