//! One file under an open store, and others at work on it.

use std::time::SystemTime;

use super::*;

/// Keeps the inode. The time is set since two writes may fall in one tick of the file system.
fn edit_in_place(folder: &Folder, from: &str, to: &str) {
    folder.write(folder.text().replace(from, to));
    let file = File::options().write(true).open(folder.log()).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn two_instances_record_at_once_and_each_sees_the_other() {
    let folder = Folder::holding(EXAMPLE);
    let (mut one, mut other) = (folder.open(), folder.open());
    let generation = one.version().generation;
    solve(&mut one).unwrap();
    solve(&mut other).unwrap();
    one.refresh(&now());
    assert_eq!(
        [attempts(&one), attempts(&other), attempts(&folder.open())],
        [8; 3]
    );
    assert_eq!(
        one.version().generation,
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
    for store in [store, folder.open()] {
        assert!(
            store
                .state()
                .player_named(&"Stevo".parse().unwrap())
                .is_some()
        );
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
    assert!(store.trouble().unwrap().cause().contains("line 9"));
    assert!(solve(&mut store).is_err());
    assert_eq!((attempts(&store), folder.text()), (6, damaged));

    folder.write(EXAMPLE);
    solve(&mut store).unwrap();
    assert_eq!((store.trouble(), attempts(&store)), (None, 7));
}

#[test]
fn an_editor_that_saves_in_the_middle_of_a_change_is_not_overwritten() {
    let folder = Folder::holding(EXAMPLE);
    let (mut store, edited) = (folder.open(), EXAMPLE.replace("Steve", "Stephen"));
    let refusal = store.commit(&owner(), &now(), |draft| {
        folder.write(&edited);
        solves(draft, 1)
    });
    assert!(
        refusal
            .unwrap_err()
            .cause()
            .starts_with("Nothing was saved")
    );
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
    let (location, patience) = (folder.location(), Duration::from_millis(10));
    let held = location.lock_to_write(patience).unwrap();
    for waited in [
        location.lock_to_write(patience),
        location.lock_to_read(patience),
    ] {
        let refusal = waited.err().unwrap();
        assert!(refusal.cause().contains("holds the lock") && refusal.cause().contains("log.ron"));
    }
    drop(held);
    let _reading = location.lock_to_read(PATIENCE).unwrap();
    assert!(location.lock_to_read(patience).is_ok());
    assert!(location.lock_to_write(patience).is_err());
}
