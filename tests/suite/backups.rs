//! Backups, restores, and what neither a restore nor a merge may bring back.

use std::fs;

use crate::sandbox::Sandbox;

/// Why each backup was made, newest first.
pub fn reasons(log: &Sandbox) -> Vec<String> {
    let list = log.json("backup list");
    list.as_array()
        .unwrap()
        .iter()
        .map(|backup| backup["occasion"].as_str().unwrap().into())
        .collect()
}

/// The command line, run on that day of March.
pub fn on_day(day: u8, line: &str) -> String {
    format!("SOLVELOG_NOW=2026-03-{day}T12:00:00Z {line}")
}

/// Changes a player's password.
fn set_password(log: &Sandbox, name: &str, old: &str, new: &str) {
    log.ok_with_input(
        &format!("SOLVELOG_PASSWORD={old} player passwd {name} --password-stdin"),
        new,
    );
}

/// The first password hash in the log.
fn hash(log: &Sandbox) -> String {
    log.text()
        .split('"')
        .find(|part| part.starts_with("$argon2id"))
        .unwrap()
        .into()
}

#[test]
fn a_backup_is_made_each_day_and_before_an_import_a_merge_and_a_repair() {
    let (log, other) = (Sandbox::with_example(), Sandbox::with_example());
    log.ok("player list");
    assert!(reasons(&log).is_empty());
    log.ok("player add Ada");
    log.ok("player add Bo");
    log.write(
        "rows.csv",
        "player,puzzle,outcome,seconds\nMadam,first-steps,solved,9\n",
    );
    log.ok("import rows.csv");
    other.ok("player add Cy");
    log.write("other.ron", other.text());
    log.ok("merge other.ron");
    log.write("log.ron", log.text() + "junk\n");
    log.ok("check --repair");
    assert_eq!(
        reasons(&log),
        ["damaged", "before-merge", "before-import", "daily"]
    );
    assert!(log.ok("backup list").contains("before-merge"));
}

#[test]
fn backups_are_bounded_and_imports_do_not_push_out_the_daily_ones() {
    let log = Sandbox::with_example();
    for day in 11..21 {
        log.write(
            "rows.csv",
            format!("player,puzzle,outcome,seconds\nMadam,first-steps,solved,{day}\n"),
        );
        log.ok(&on_day(day, "import rows.csv --changed-rows add"));
    }
    let count = |word| {
        reasons(&log)
            .iter()
            .filter(|reason| *reason == word)
            .count()
    };
    assert_eq!(count("daily"), 7);
    assert_eq!(count("before-import"), 3);
    let entries = fs::read_dir(log.path("log.ron.backups")).unwrap();
    let copies = entries.filter(|entry| entry.as_ref().unwrap().file_name() != "memo");
    // One more is the mirror.
    assert_eq!(copies.count(), 11);
}

#[test]
fn a_restore_can_be_taken_back() {
    let log = Sandbox::with_example();
    let earlier = log.text();
    log.ok_with_input("player add Ada --xp 7 --password-stdin", "secret");
    let later = log.text();
    let way_back = log.json("backup restore 1 --yes")["before"].clone();
    assert_eq!(log.counts(), [2, 6, 6]);
    assert!(
        log.text()
            .starts_with(earlier.strip_suffix("])\n").unwrap())
    );
    log.ok(&format!("backup restore {way_back} --yes"));
    assert_eq!(log.text(), later);
    assert!(log.refused("backup restore 99").contains("no backup"));
}

#[test]
fn a_restore_works_over_a_log_that_is_damaged_junk_or_missing() {
    let log = Sandbox::with_example();
    log.ok("player add Ada");
    log.write("log.ron", log.text().replace(":750.0", ":x"));
    let way_back = log.json("backup restore 1 --yes")["before"].clone();
    assert_eq!(log.counts(), [2, 6, 6]);
    let taken_back = log.run(&format!("backup restore {way_back} --yes"));
    assert!(taken_back.err.contains("damaged in 1 place"));
    assert_eq!(log.counts(), [3, 6, 5]);

    log.write("log.ron", [0xff; 99]);
    log.ok("backup restore 1 --yes");
    assert_eq!(log.counts(), [2, 6, 6]);
    fs::remove_file(log.log()).unwrap();
    assert!(log.run("player list").err.contains("backup list"));
    log.ok("backup restore 1 --yes");
    assert_eq!(log.counts(), [2, 6, 6]);
}

#[test]
fn a_restore_keeps_a_coach_but_works_over_a_missing_log_that_had_one() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Coach --coach --password-stdin", "chalk");
    let message = log.refused("SOLVELOG_PASSWORD=chalk backup restore 1 --yes");
    assert!(message.contains("last coach"), "{message}");
    assert_eq!(reasons(&log), ["daily"]);

    fs::remove_file(log.log()).unwrap();
    log.ok("backup restore 1 --yes");
    assert_eq!(log.counts(), [2, 6, 6]);
}

#[test]
fn an_erased_player_leaves_the_log_and_the_timers_and_stays_erased() {
    let log = Sandbox::with_example();
    log.write("old.ron", log.text());
    log.ok("player edit Steve --name Stephen");
    log.ok("start 1 --player Stephen");
    for line in [
        "player remove Stephen --yes",
        "merge old.ron",
        "backup restore 1 --yes",
    ] {
        log.ok(line);
        let timers = fs::read_to_string(log.path("log.ron.timers")).unwrap();
        assert!(!(log.text() + &timers).contains("Ste"), "{line}");
        assert_eq!(log.counts(), [1, 6, 3]);
    }
}

#[test]
fn with_the_log_gone_the_newest_backup_says_who_was_erased() {
    let log = Sandbox::with_example();
    log.ok("player remove Steve --yes");
    log.ok(&on_day(12, "player add Ada"));
    fs::remove_file(log.log()).unwrap();
    log.ok("backup restore 1 --yes");
    assert_eq!(log.counts(), [1, 6, 3]);
}

#[test]
fn the_newest_password_survives_restores_and_merges_and_the_old_hash_is_gone() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Ada --password-stdin", "old");
    let old_hash = hash(&log);
    log.write("old.ron", log.text());
    log.ok(&on_day(12, "player add Bo"));
    set_password(&log, "Ada", "old", "new");
    // The first backup is from before Ada, and the second has her old password.
    for lines in [
        &["check"][..],
        &["merge old.ron"],
        &["backup restore 1 --yes", "backup restore 2 --yes"],
    ] {
        for line in lines {
            log.ok(line);
        }
        assert!(!log.text().contains(&old_hash), "{lines:?}");
        log.ok("SOLVELOG_PASSWORD=new player verify Ada");
    }
    log.ok("--file old.ron merge log.ron");
    log.ok("SOLVELOG_PASSWORD=new --file old.ron player verify Ada");
}

/// The text of the log and of every file among its backups.
pub fn every_file(log: &Sandbox) -> String {
    let mut text = String::from_utf8_lossy(&log.bytes()).into_owned();
    for entry in fs::read_dir(log.path("log.ron.backups")).unwrap() {
        text += &String::from_utf8_lossy(&fs::read(entry.unwrap().path()).unwrap());
    }
    text
}

/// Logs a solve with the note `day-N` on that day of March.
pub fn solve_on(log: &Sandbox, day: u8) {
    log.ok(&on_day(
        day,
        &format!("solved 1 --player Madam --note day-{day}"),
    ));
}

const STEVES_ROW: &str = "player,puzzle,outcome,seconds,note\nSteve,maze,solved,9,confidential\n";

#[test]
fn looking_through_backups_loses_no_day() {
    let log = Sandbox::with_example();
    for day in 11..=16 {
        solve_on(&log, day);
    }
    let last_day = log.text();
    for id in [5, 4, 3, 2] {
        log.ok(&on_day(16, &format!("backup restore {id} --yes")));
    }
    for day in 17..=27 {
        solve_on(&log, day);
        assert_eq!(log.run(&on_day(day, "player list")).err, "");
    }
    log.ok(&on_day(27, "backup restore 7 --yes"));
    assert_eq!(log.text(), last_day);
}

#[test]
fn a_restore_says_what_will_go_and_asks_only_then() {
    let log = Sandbox::with_example();
    solve_on(&log, 11);
    let message = log.refused("backup restore");
    for words in ["drops 1 change with 1 attempt", "Madam solved", "--yes"] {
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(reasons(&log), ["daily"]);

    log.ok("backup restore --yes");
    assert_eq!(log.counts(), [2, 6, 6]);
    log.ok("backup restore 2");
    assert_eq!(log.counts(), [2, 6, 7]);
}

#[test]
fn many_restores_take_bounded_space_and_every_dropped_change_is_kept() {
    let log = Sandbox::with_example();
    for round in 0..12 {
        log.ok(&format!("solved 1 --player Madam --note round-{round}-end"));
        log.ok("backup restore 1 --yes");
    }
    assert_eq!(reasons(&log).len(), 1 + 3 + 3);
    let list = log.json("backup list");
    for backup in list.as_array().unwrap() {
        log.ok(&format!("merge {} --yes", backup["path"]));
    }
    assert_eq!(log.counts(), [2, 6, 6 + 12]);
}

#[test]
fn a_backup_with_the_only_copy_of_a_change_goes_when_the_user_lets_it() {
    let log = Sandbox::with_example();
    solve_on(&log, 11);
    log.ok("backup restore 1 --yes");
    assert_eq!(log.json("backup list")[0]["not_in_log"], 1);
    let message = log.refused("backup remove 2");
    assert!(message.contains("1 change with 1 attempt"), "{message}");
    assert!(every_file(&log).contains("day-11"));
    log.ok("backup remove 2 --yes");
    assert!(!every_file(&log).contains("day-11"));
}

#[test]
fn only_a_coach_removes_a_backup_or_declines_a_merge() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Coach --coach --password-stdin", "chalk");
    for line in ["backup remove 1 --yes", "backup decline"] {
        assert!(log.refused(line).contains("coach's password"), "{line}");
        log.ok(&format!("SOLVELOG_PASSWORD=chalk {line}"));
    }
}

#[test]
fn undos_erasures_and_new_passwords_hold_no_backup_back() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Ada --password-stdin", "old");
    solve_on(&log, 12);
    log.ok(&on_day(13, "undo --player Madam"));
    set_password(&log, "Ada", "old", "new");
    log.ok(&on_day(14, "player remove Steve --yes"));
    for day in 15..=23 {
        solve_on(&log, day);
    }
    assert_eq!(reasons(&log), ["daily"; 7]);
}

#[test]
fn reading_the_log_on_a_later_day_backs_up_the_last_days_work_once() {
    let log = Sandbox::with_example();
    solve_on(&log, 11);
    for day in [20, 21] {
        log.ok(&on_day(day, "player list"));
    }
    let list = log.json(&on_day(21, "backup list"));
    assert_eq!(list.as_array().unwrap().len(), 2);
    let newest = fs::read_to_string(list[0]["path"].as_str().unwrap()).unwrap();
    assert_eq!(newest, log.text());
}

#[test]
fn an_erasure_reaches_every_backup_and_the_one_from_before_the_upgrade_stays_old() {
    let log = Sandbox::with_example();
    log.write("log.ron", log.text().replace("version: 2", "version: 1"));
    log.write("rows.csv", STEVES_ROW);
    log.ok("import rows.csv");
    log.ok_with_input("player passwd Steve --password-stdin", "secret");
    solve_on(&log, 12);
    log.write("log.ron", log.text().replace("seconds:9.0", "seconds:x"));
    log.ok("check --repair");
    log.write("log.ron.backups/latest.sync-conflict-1.ron", log.text());
    log.ok("SOLVELOG_PASSWORD=secret player remove Steve --yes");

    for trace in ["Steve", "confidential", "argon2"] {
        assert!(!every_file(&log).contains(trace), "{trace}");
    }
    let list = log.json("backup list");
    let mut backups = list.as_array().unwrap().iter();
    let upgrade = backups.find(|backup| backup["occasion"] == "before-upgrade");
    let path = upgrade.unwrap()["path"].as_str().unwrap();
    assert!(fs::read_to_string(path).unwrap().contains("(version: 1,"));
    assert_eq!(log.json(&format!("--file '{path}' check"))["attempts"], 3);
}

#[test]
fn an_erasure_takes_namesakes_that_were_undone_or_dropped_by_a_restore() {
    for taking_back in ["undo", "backup restore 1 --yes"] {
        let log = Sandbox::new();
        log.ok("player add Madam");
        log.write("rows.csv", STEVES_ROW);
        log.ok("import rows.csv");
        log.ok(&on_day(12, "player list"));
        log.ok(taking_back);
        log.ok("import rows.csv");
        log.ok("player edit Steve --name 'Steve B'");
        log.ok("player remove 'Steve B' --yes");
        for trace in ["Steve", "confidential"] {
            assert!(!every_file(&log).contains(trace), "{taking_back}: {trace}");
        }
        log.ok("backup restore 3 --yes");
        assert_eq!(log.counts(), [1, 1, 0], "{taking_back}");
    }
}

/// The example after a merge of a copy in which Madam was erased. Backup 1 is from before that.
fn with_madam_erased_by_a_merge() -> Sandbox {
    let log = Sandbox::with_example();
    log.write("other.ron", log.text());
    log.ok("--file other.ron player remove Madam --yes");
    log.ok("merge other.ron --yes");
    assert_eq!(log.counts(), [1, 6, 3]);
    log
}

#[test]
fn the_backup_from_before_a_merge_brings_back_the_player_whom_it_erased() {
    let log = with_madam_erased_by_a_merge();
    assert!(
        log.refused("backup restore 1")
            .contains("brings back Madam")
    );
    log.ok("backup restore 1 --yes");
    assert_eq!((log.counts(), log.xp("Madam")), ([2, 6, 6], 165));
    log.ok(&on_day(25, "player list"));
    assert_eq!(log.counts(), [2, 6, 6]);
}

#[test]
fn an_erasure_from_another_copy_reaches_the_last_backup_after_a_week() {
    let by_merge = with_madam_erased_by_a_merge();
    let by_sync = Sandbox::with_example();
    solve_on(&by_sync, 11);
    by_sync.write("other.ron", by_sync.text());
    by_sync.ok("--file other.ron player remove Madam --yes");
    fs::rename(by_sync.path("other.ron"), by_sync.log()).unwrap();
    assert_eq!(by_sync.run("player list").err, "");

    for log in [by_merge, by_sync] {
        log.ok(&on_day(17, "player list"));
        assert_eq!(every_file(&log).matches("name:\"Madam\"").count(), 1);
        log.ok(&on_day(18, "player list"));
        assert!(!every_file(&log).contains("Madam"));
    }
}

#[test]
fn a_restore_asks_before_it_brings_back_the_removal_of_an_attempt() {
    let log = Sandbox::with_example();
    log.ok("attempt remove 1");
    log.ok("backup restore 1 --yes");
    let refusal = log.refused("backup restore 2");
    assert!(refusal.contains("drops 1 attempt in all"), "{refusal}");
}
