//! A disk that fails at each step of each kind of write.

use super::support::*;
use crate::{
    domain::{Op, PuzzleField, Result},
    store::{
        Store,
        backup::BackupReason,
        disk::{self, Step},
    },
    testing::{now, owner},
};

const STEPS_OF_AN_APPEND: &[Step] = &[Step::Open, Step::Write, Step::Sync];
const STEPS_OF_A_REWRITE: &[Step] = &[Step::Open, Step::Write, Step::Sync, Step::Rename];

/// A failure at each step changes neither the file nor the store, and a second try then works.
#[track_caller]
fn assert_survives(
    steps: &[Step],
    change: impl Fn(&mut Store) -> Result<()>,
    attempts_afterwards: usize,
) {
    for &step in steps {
        let folder = Folder::holding(EXAMPLE);
        let mut store = folder.open();
        let error = failing_at(step, || change(&mut store)).unwrap_err();
        assert!(error.cause().starts_with("Nothing was saved"), "{step:?}");
        assert_eq!(folder.text(), EXAMPLE, "{step:?}");
        assert_eq!(
            store.ledger().history(),
            folder.open().ledger().history(),
            "{step:?}"
        );
        assert_eq!(attempts(&store), 6, "{step:?}");
        assert!(!disk::beside(&folder.log(), "tmp").exists(), "{step:?}");

        change(&mut store).unwrap();
        assert_eq!(attempts(&store), attempts_afterwards, "{step:?}");
        assert_eq!(attempts(&folder.open()), attempts_afterwards, "{step:?}");
    }
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_an_append() {
    assert_survives(STEPS_OF_AN_APPEND, solve, 7);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_an_undo() {
    assert_survives(STEPS_OF_AN_APPEND, undo_as_steve, 5);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_a_long_change() {
    let import = |store: &mut Store| store.commit(&owner(), &now(), |draft| solves(draft, 20));
    assert_survives(STEPS_OF_A_REWRITE, import, 26);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_an_erasure() {
    assert_survives(STEPS_OF_A_REWRITE, erase_steve, 3);
}

#[test]
fn a_full_disk_leaves_the_file_whole_during_a_merge() {
    let other = Folder::holding(EXAMPLE);
    solve(&mut other.open()).unwrap();
    assert_survives(STEPS_OF_A_REWRITE, |store| merge(store, &other), 7);
}

#[test]
fn a_torn_file_on_a_full_disk_is_read_and_left_as_it_is() {
    let torn = &EXAMPLE[..EXAMPLE.len() - 10];
    let folder = Folder::holding(torn);
    let mut store = failing_at(Step::Write, || folder.open());
    assert_eq!(attempts(&store), 6);
    assert_eq!(folder.text(), torn);
    assert!(store.take_notices().concat().contains("cut short"));
}

#[test]
fn a_long_change_that_repeats_a_step_still_reopens() {
    let folder = Folder::holding(EXAMPLE);
    let saved = folder.open().commit(&owner(), &now(), |draft| {
        let state = draft.state();
        let edit = Op::EditPuzzle {
            puzzle: state[state.find_puzzle("1")?].uid,
            to: PuzzleField::Key("site:1".parse()?),
        };
        draft.push(edit.clone());
        draft.push(edit);
        let madam = state[state.find_player("Madam")?].id;
        draft.set_password(madam, password_hash(1));
        draft.set_password(madam, password_hash(1));
        solves(draft, 10)
    });
    assert_eq!(saved, Ok(()));
    assert_eq!(attempts(&folder.open()), 16);
}

#[test]
fn where_nothing_can_be_locked_the_log_is_read_and_a_write_names_the_cause() {
    let folder = Folder::holding(EXAMPLE);
    solve(&mut folder.open()).unwrap();
    let mut store = failing_at(Step::Lock, || folder.open());
    assert_eq!(attempts(&store), 7);
    let error = failing_at(Step::Lock, || solve(&mut store)).unwrap_err();
    assert!(error.cause().contains("cannot lock"), "{error}");
    assert!(error.next_step().contains("local disk"), "{error}");
}

#[test]
fn lost_changes_outlast_a_disk_that_is_too_full_to_back_them_up() {
    let folder = Folder::holding(EXAMPLE);
    solve(&mut folder.open()).unwrap();
    folder.write(EXAMPLE);
    // An append needs no rename, so the log goes on while no backup can be made.
    failing_at(Step::Rename, || solve(&mut folder.open())).unwrap();
    assert!(folder.backups(BackupReason::Lost).is_empty());
    assert_eq!(folder.open().stray_copies()[0].missing.attempts, 1);
}
