//! The first write to a file of format version 1.

use std::fs;

use jiff::SignedDuration;

use super::support::*;
use crate::{
    domain::{ErrorKind, Result},
    store::{
        Store,
        backup::BackupReason,
        disk::{self, Step},
    },
    testing::{now, owner},
};

/// A way to write to the log in a folder. It returns the store that wrote.
type Write = fn(&Folder) -> Result<Store>;

/// The example, as the first release wrote it.
fn old_example() -> String {
    EXAMPLE.replace("version: 2", "version: 1")
}

/// The example with one more solve.
fn longer_example() -> Folder {
    let folder = Folder::holding(EXAMPLE);
    solve(&mut folder.open()).unwrap();
    folder
}

/// Opens the log, and writes to it through the store.
fn through_store(folder: &Folder, write: impl FnOnce(&mut Store) -> Result<()>) -> Result<Store> {
    let mut store = folder.try_open()?;
    write(&mut store)?;
    Ok(store)
}

fn by_commit(folder: &Folder) -> Result<Store> {
    through_store(folder, solve)
}

fn by_import(folder: &Folder) -> Result<Store> {
    through_store(folder, |store| {
        store.commit_import(&owner(), &now(), |draft| solves(draft, 20))
    })
}

fn by_erasure(folder: &Folder) -> Result<Store> {
    through_store(folder, erase_steve)
}

fn by_undo(folder: &Folder) -> Result<Store> {
    through_store(folder, undo_as_steve)
}

fn by_merge(folder: &Folder) -> Result<Store> {
    through_store(folder, |store| merge(store, &longer_example()))
}

fn by_absorbing(folder: &Folder) -> Result<Store> {
    through_store(folder, |store| {
        store.absorb(longer_example().open().ledger(), &now())
    })
}

fn by_restore(folder: &Folder) -> Result<Store> {
    let backup = folder.add_backup(&old_example());
    let mut diagnosis = folder.diagnose();
    let restore = diagnosis.plan_restore(&backup, &owner())?;
    diagnosis.restore(restore, &now())?;
    Ok(diagnosis.store)
}

fn by_repair(folder: &Folder) -> Result<Store> {
    let mut diagnosis = folder.diagnose();
    diagnosis.repair(&owner(), &now())?;
    Ok(diagnosis.store)
}

/// Every way to write, each with a file of version 1 that it applies to.
fn every_write() -> Vec<(String, Write)> {
    let sound = old_example();
    let reformatted = sound.replace('\n', "\r\n");
    let damaged = sound.clone() + "junk\n";
    let torn = sound[..sound.len() - 10].to_owned();
    vec![
        (sound.clone(), by_commit),
        (sound.clone(), by_import),
        (sound.clone(), by_erasure),
        (sound.clone(), by_undo),
        (sound.clone(), by_merge),
        (sound.clone(), by_absorbing),
        (sound, by_restore),
        (reformatted, by_commit),
        (damaged.clone(), by_restore),
        (damaged, by_repair),
        // Opening mends it.
        (torn, by_commit),
    ]
}

#[test]
fn reading_and_the_timers_leave_a_sound_file_as_it_is() {
    let folder = Folder::holding(old_example());
    let mut store = folder.open();
    store.refresh(&now());
    store.edit_live_state(&now(), |_, _| Ok(())).unwrap();
    store.commit(&owner(), &now(), |_| Ok(())).unwrap();
    merge(&mut store, &Folder::holding(EXAMPLE)).unwrap();
    assert_eq!(folder.text(), old_example());
    assert_eq!(store.take_upgrade_notice(), None);
    assert!(!folder.location().backups().exists());
}

#[test]
fn every_way_of_writing_upgrades_once_after_a_backup_and_says_so() {
    for (index, (old, write)) in every_write().into_iter().enumerate() {
        let folder = Folder::holding(&old);
        let mut store = write(&folder).unwrap();
        assert!(folder.text().contains("(version: 2,"), "{index}");
        let notice = store.take_upgrade_notice().unwrap();
        assert!(
            !store.take_notices().concat().contains("upgrade"),
            "{index}"
        );

        solve(&mut store).unwrap();
        assert_eq!(store.take_upgrade_notice(), None, "{index}");
        let backups = folder.backups(BackupReason::Upgrade);
        assert_eq!(backups.len(), 1, "{index}");
        let kept = fs::read_to_string(&backups[0].path).unwrap();
        if store.state().erased_players().is_empty() {
            assert_eq!(kept, old);
        } else {
            let others = old
                .split_inclusive('\n')
                .filter(|line| !line.contains("Steve"));
            assert_eq!(kept, others.collect::<String>());
        }
        assert!(notice.contains(backups[0].path.to_str().unwrap()));
        assert!(notice.contains("every machine"));
        assert_eq!(folder.open().ledger().history(), store.ledger().history());
    }
}

#[test]
fn an_upgrade_alters_no_old_change() {
    let folder = Folder::holding(old_example());
    by_commit(&folder).unwrap();
    assert!(
        folder
            .text()
            .starts_with(EXAMPLE.strip_suffix("])\n").unwrap())
    );
}

#[test]
fn a_failed_rewrite_leaves_the_file_as_it_was() {
    for (index, (old, write)) in every_write().into_iter().enumerate() {
        let folder = Folder::holding(&old);
        // With a folder in its place the temporary file cannot be made, while backups still can.
        let temporary = disk::beside(&folder.log(), "tmp");
        fs::create_dir(&temporary).unwrap();
        let error = write(&folder).err().unwrap();
        assert!(error.cause().starts_with("Nothing was saved"), "{index}");
        assert_eq!(folder.text(), old, "{index}");
        assert!(folder.backups(BackupReason::Upgrade).is_empty(), "{index}");

        fs::remove_dir(&temporary).unwrap();
        write(&folder).unwrap();
        assert_eq!(folder.backups(BackupReason::Upgrade).len(), 1, "{index}");
    }
}

#[test]
fn a_failed_backup_leaves_the_file_as_it_was() {
    let writes: [Write; 5] = [by_commit, by_erasure, by_undo, by_merge, by_absorbing];
    for write in writes {
        let folder = Folder::holding(old_example());
        fs::write(folder.location().backups(), "not a folder").unwrap();
        let error = write(&folder).err().unwrap();
        assert!(error.cause().contains("log.ron.backups"), "{error}");
        assert_eq!(folder.text(), old_example());
    }
}

#[test]
fn after_a_full_disk_the_same_store_still_upgrades() {
    for step in [Step::Open, Step::Write, Step::Sync, Step::Rename] {
        let folder = Folder::holding(old_example());
        let mut store = folder.open();
        failing_at(step, || solve(&mut store)).unwrap_err();
        assert_eq!(folder.text(), old_example());
        assert_eq!(store.take_upgrade_notice(), None);

        solve(&mut store).unwrap();
        assert!(store.take_upgrade_notice().is_some());
        assert_eq!(attempts(&folder.open()), 7);
    }
}

#[test]
fn an_open_store_follows_an_upgrade_by_another() {
    let folder = Folder::holding(old_example());
    let mut store = folder.open();
    by_commit(&folder).unwrap();
    solve(&mut store).unwrap();
    assert_eq!(store.take_upgrade_notice(), None);
    assert_eq!(attempts(&folder.open()), 8);
    assert_eq!(folder.backups(BackupReason::Upgrade).len(), 1);
}

#[test]
fn the_backup_of_an_upgrade_never_rotates_out() {
    let folder = Folder::holding("");
    let mut today = now();
    // A checkout of git can bring the old file back again and again.
    for _ in 0..10 {
        folder.write(old_example());
        today.instant += SignedDuration::from_hours(24);
        let mut store = folder.open();
        let saved = store.commit_import(&owner(), &today, |draft| solves(draft, 1));
        saved.unwrap();
    }
    assert_eq!(folder.backups(BackupReason::Upgrade).len(), 10);
}

#[test]
fn a_newer_version_has_an_error_of_its_own_kind() {
    let folder = Folder::holding(EXAMPLE.replace("version: 2", "version: 3"));
    let error = folder.try_open().err().unwrap();
    assert_eq!(error.kind(), ErrorKind::NewerFormat);
}
