//! A disk that fails at each step of each kind of write.

use super::{
    disk::{FAIL_AT, Step},
    *,
};
use crate::domain::{Op, PuzzleField};

const STEPS: [Step; 4] = [Step::Open, Step::Write, Step::Sync, Step::Rename];

#[track_caller]
fn assert_survives(steps: &[Step], change: impl Fn(&mut Store) -> Result<()>, then: usize) {
    for &step in steps {
        let folder = Folder::holding(EXAMPLE);
        let mut store = folder.open();
        FAIL_AT.set(Some(step));
        let failed = change(&mut store);
        FAIL_AT.set(None);
        assert!(
            failed.unwrap_err().cause().starts_with("Nothing was saved"),
            "{step:?}"
        );
        assert_eq!(folder.text(), EXAMPLE, "{step:?}");
        assert_eq!(
            store.ledger().history(),
            folder.open().ledger().history(),
            "{step:?}"
        );
        assert_eq!(attempts(&store), 6, "{step:?}");
        assert!(!disk::beside(&folder.log(), "tmp").exists(), "{step:?}");

        change(&mut store).unwrap();
        assert_eq!(
            [attempts(&store), attempts(&folder.open())],
            [then; 2],
            "{step:?}"
        );
    }
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_an_append() {
    assert_survives(&STEPS[..3], solve, 7);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_an_undo() {
    let undo = |store: &mut Store| {
        let state = store.state();
        let steve = Actor {
            player: Some(state[state.find_player("Steve")?].id),
            ..owner()
        };
        store.step(&steve, &now(), Direction::Undo).map(drop)
    };
    assert_survives(&STEPS[..3], undo, 5);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_a_long_change() {
    assert_survives(
        &STEPS,
        |store| store.commit(&owner(), &now(), |it| solves(it, 20)),
        26,
    );
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_an_erasure() {
    let erase = |draft: &mut Draft| {
        draft
            .state()
            .find_player("Steve")
            .map(|it| draft.erase_player(it))
    };
    assert_survives(&STEPS, |store| store.commit(&owner(), &now(), erase), 3);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_a_merge() {
    let other = Folder::holding(EXAMPLE);
    solve(&mut other.open()).unwrap();
    let other = OtherCopy::read(&other.log()).unwrap();
    let combine = |ours: &Ledger| {
        let merged = Ledger::replay(union(ours.history(), other.ledger.history()));
        Ok((merged, ()))
    };
    let merge = |store: &mut Store| store.merge(&other, &now(), combine);
    assert_survives(&STEPS, merge, 7);
}

#[test]
fn a_torn_file_on_a_full_disk_is_read_and_left_as_it_is() {
    let torn = &EXAMPLE[..EXAMPLE.len() - 10];
    let folder = Folder::holding(torn);
    FAIL_AT.set(Some(Step::Write));
    let mut store = folder.open();
    FAIL_AT.set(None);
    assert_eq!((attempts(&store), folder.text().as_str()), (6, torn));
    assert!(store.take_notices().concat().contains("cut short"));
}

#[test]
fn a_long_change_that_repeats_a_step_still_reopens() {
    let folder = Folder::holding(EXAMPLE);
    let saved = folder.open().commit(&owner(), &now(), |draft| {
        let puzzle = draft.state()[draft.state().find_puzzle("1")?].uid;
        let edit = Op::EditPuzzle {
            puzzle,
            to: PuzzleField::Key("site:1".parse()?),
        };
        draft.push(edit.clone());
        draft.push(edit);
        solves(draft, 10)
    });
    assert_eq!((saved, attempts(&folder.open())), (Ok(()), 16));
}
