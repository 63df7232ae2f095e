//! One file under an open store, and others at work on it.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use super::support::*;
use crate::{
    domain::{Direction, ErrorKind},
    store::lock::{Lock, PATIENCE},
    testing::{now, owner},
};

/// Replaces text but keeps the inode. The time is set, since two writes may fall in one tick of
/// the file system.
fn edit_in_place(folder: &Folder, from: &str, to: &str) {
    folder.write(folder.text().replace(from, to));
    let file = File::options().write(true).open(folder.log()).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn two_instances_record_at_once_and_each_sees_the_other() {
    let folder = Folder::holding(EXAMPLE);
    let mut one = folder.open();
    let mut other = folder.open();
    let generation = one.revision().generation;
    solve(&mut one).unwrap();
    solve(&mut other).unwrap();
    one.refresh(&now());
    for store in [&one, &other, &folder.open()] {
        assert_eq!(attempts(store), 8);
    }
    assert_eq!(
        one.revision().generation,
        generation,
        "an append needs no reload"
    );

    other.step(&owner(), &now(), Direction::Undo).unwrap();
    one.refresh(&now());
    assert_eq!(attempts(&one), 7);
}

#[test]
fn a_file_replaced_under_an_open_store_is_reloaded() {
    let folder = Folder::holding(EXAMPLE);
    let mut store = folder.open();
    solve(&mut store).unwrap();
    let older = Folder::holding(EXAMPLE);
    fs::rename(older.log(), folder.log()).unwrap();
    store.refresh(&now());
    assert_eq!(attempts(&store), 6);
}

#[test]
fn an_edit_that_keeps_the_length_is_noticed_before_the_next_write() {
    let folder = Folder::holding(EXAMPLE);
    let mut store = folder.open();
    edit_in_place(&folder, "Steve", "Stevo");
    solve(&mut store).unwrap();
    let new_name = "Stevo".parse().unwrap();
    for store in [store, folder.open()] {
        assert!(store.state().player_named(&new_name).is_some());
        assert_eq!(attempts(&store), 7);
    }
}

#[test]
fn a_file_damaged_under_an_open_store_is_not_written_to_until_it_is_mended() {
    let folder = Folder::holding(EXAMPLE);
    let mut store = folder.open();
    edit_in_place(&folder, "tier:HA", "tier:XX");
    let damaged = folder.text();
    store.refresh(&now());
    assert!(store.read_error().unwrap().cause().contains("line 9"));
    assert_eq!(solve(&mut store).unwrap_err().kind(), ErrorKind::Damaged);
    assert_eq!(attempts(&store), 6);
    assert_eq!(folder.text(), damaged);

    folder.write(EXAMPLE);
    solve(&mut store).unwrap();
    assert_eq!(store.read_error(), None);
    assert_eq!(attempts(&store), 7);
}

#[test]
fn an_editor_that_saves_in_the_middle_of_a_change_is_not_overwritten() {
    let folder = Folder::holding(EXAMPLE);
    let mut store = folder.open();
    let edited = EXAMPLE.replace("Steve", "Stephen");
    let saved = store.commit(&owner(), &now(), |draft| {
        folder.write(&edited);
        solves(draft, 1)
    });
    let error = saved.unwrap_err();
    assert!(error.cause().starts_with("Nothing was saved"));
    assert_eq!(error.kind(), ErrorKind::Busy);
    assert_eq!(folder.text(), edited);
    solve(&mut store).unwrap();
    assert_eq!(attempts(&folder.open()), 7);
}

#[test]
fn a_file_deleted_under_an_open_store_is_pointed_out() {
    let folder = Folder::holding(EXAMPLE);
    let mut store = folder.open();
    fs::remove_file(folder.log()).unwrap();
    store.refresh(&now());
    assert!(store.take_notices().concat().contains("backup list"));
}

#[test]
fn a_lock_held_too_long_gives_a_message() {
    let folder = Folder::holding(EXAMPLE);
    let location = folder.location();
    let patience = Duration::from_millis(10);
    let writing = Lock::to_write(&location, patience).unwrap();
    for take in [Lock::to_write, Lock::to_read] {
        let error = take(&location, patience).err().unwrap();
        assert!(error.cause().contains("holds the lock"));
        assert!(error.cause().contains("log.ron"));
        assert_eq!(error.kind(), ErrorKind::Busy);
    }
    drop(writing);

    let _reading = Lock::to_read(&location, PATIENCE).unwrap();
    assert!(Lock::to_read(&location, patience).is_ok());
    assert!(Lock::to_write(&location, patience).is_err());
}
