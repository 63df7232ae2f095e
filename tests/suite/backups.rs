//! Backups, restores, and what neither a restore nor a merge may bring back.

use std::fs;

use crate::sandbox::Sandbox;

/// Why each backup was made, newest first.
fn reasons(log: &Sandbox) -> Vec<String> {
    let list = log.json("backup list");
    list.as_array()
        .unwrap()
        .iter()
        .map(|backup| backup["occasion"].as_str().unwrap().into())
        .collect()
}

/// The command line, run on that day of March.
fn on_day(day: u8, line: &str) -> String {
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
        log.ok(&on_day(day, "import rows.csv"));
    }
    let count = |word| {
        reasons(&log)
            .iter()
            .filter(|reason| *reason == word)
            .count()
    };
    assert_eq!(count("daily"), 7);
    assert_eq!(count("before-import"), 3);
    assert_eq!(
        fs::read_dir(log.path("log.ron.backups")).unwrap().count(),
        10
    );
}

#[test]
fn a_restore_can_be_taken_back() {
    let log = Sandbox::with_example();
    let earlier = log.text();
    log.ok_with_input("player add Ada --xp 7 --password-stdin", "secret");
    let later = log.text();
    let way_back = log.json("backup restore 1")["before"].clone();
    assert_eq!(log.counts(), [2, 6, 6]);
    assert!(
        log.text()
            .starts_with(earlier.strip_suffix("])\n").unwrap())
    );
    log.ok(&format!("backup restore {way_back}"));
    assert_eq!(log.text(), later);
    assert!(log.refused("backup restore 99").contains("no backup"));
}

#[test]
fn a_restore_works_over_a_log_that_is_damaged_junk_or_missing() {
    let log = Sandbox::with_example();
    log.ok("player add Ada");
    log.write("log.ron", log.text().replace(":750.0", ":x"));
    let way_back = log.json("backup restore 1")["before"].clone();
    assert_eq!(log.counts(), [2, 6, 6]);
    let taken_back = log.run(&format!("backup restore {way_back}"));
    assert!(taken_back.err.contains("damaged in 1 place"));
    assert_eq!(log.counts(), [3, 6, 5]);

    log.write("log.ron", [0xff; 99]);
    log.ok("backup restore 1");
    assert_eq!(log.counts(), [2, 6, 6]);
    fs::remove_file(log.log()).unwrap();
    assert!(log.run("player list").err.contains("backup list"));
    log.ok("backup restore 1");
    assert_eq!(log.counts(), [2, 6, 6]);
}

#[test]
fn a_restore_keeps_a_coach_but_works_over_a_missing_log_that_had_one() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Coach --coach --password-stdin", "chalk");
    let message = log.refused("SOLVELOG_PASSWORD=chalk backup restore 1");
    assert!(message.contains("last coach"), "{message}");
    assert_eq!(reasons(&log), ["daily"]);

    fs::remove_file(log.log()).unwrap();
    log.ok("backup restore 1");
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
        "backup restore 1",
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
    log.ok("backup restore 1");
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
        &["backup restore 1", "backup restore 2"],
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
