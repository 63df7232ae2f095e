//! A log that has lost changes, or has a conflict copy beside it.

use std::fs;

use crate::{
    backups::{on_day, reasons, solve_on},
    club::{COACH, club},
    pty::Pty,
    sandbox::Sandbox,
};

const CONFLICT_COPY: &str = "log (Ada's conflicted copy 2026-03-11).ron";

/// The merge that a notice names, as a command line.
fn merge_named_in(notice: &str) -> &str {
    let command = notice.split('`').nth(1).unwrap();
    command.strip_prefix("solvelog ").unwrap()
}

/// The example with two more solves, and then as it was without them.
fn replaced_by_an_older_copy() -> Sandbox {
    let log = Sandbox::with_example();
    let older = log.text();
    solve_on(&log, 11);
    solve_on(&log, 11);
    log.write("log.ron", older);
    log
}

#[test]
fn a_loss_is_told_to_scripts_until_it_is_merged_and_outlasts_the_rotation() {
    let log = replaced_by_an_older_copy();
    for day in 12..=21 {
        solve_on(&log, day);
    }
    let notice = log.run("player list").err;
    assert!(
        notice.contains("lost 2 changes with 2 attempts"),
        "{notice}"
    );
    let check = log.ok("check");
    assert!(check.contains("is incomplete") && check.contains(notice.trim()));
    assert_eq!(log.json("check")["missing"][0]["attempts"], 2);

    log.ok(merge_named_in(&notice));
    assert_eq!(log.counts(), [2, 6, 6 + 2 + 10]);
    assert_eq!(log.run("player list").err, "");
    assert!(log.ok("check").contains("is sound"));
}

#[test]
fn a_bare_restore_brings_back_all_of_a_log_that_was_deleted_emptied_or_overwritten() {
    let accidents: [fn(&Sandbox); 4] = [
        |log| fs::remove_file(log.log()).unwrap(),
        |log| log.write("log.ron", ""),
        |log| log.write("log.ron", [0xff; 99]),
        |log| log.write("log.ron", Sandbox::with_example().text()),
    ];
    for accident in accidents {
        let log = Sandbox::with_example();
        solve_on(&log, 11);
        let whole = log.text();
        accident(&log);
        log.ok(&on_day(12, "backup restore"));
        assert_eq!(log.text(), whole);
        assert_eq!(log.run("player list").err, "");
    }
}

#[test]
fn a_line_that_a_repair_dropped_is_offered_back() {
    let log = Sandbox::with_example();
    solve_on(&log, 11);
    log.write("log.ron", log.text().replace(":750.0", ":x"));
    let report = log.ok("check --repair");
    assert_eq!(log.counts(), [2, 6, 6]);
    log.ok(merge_named_in(&report));
    assert_eq!(log.counts(), [2, 6, 7]);
}

#[test]
fn a_loss_from_before_there_was_a_mirror_is_found_in_the_newest_backup() {
    let log = Sandbox::with_example();
    let older = log.text();
    solve_on(&log, 11);
    solve_on(&log, 12);
    fs::remove_file(log.path("log.ron.backups/latest.ron")).unwrap();
    log.write("log.ron", older);
    assert!(log.run("player list").err.contains("lost 1 change"));
}

#[test]
fn nothing_is_offered_after_a_decline_or_a_restore_but_the_changes_are_kept() {
    for answer in ["backup decline", "backup restore 1"] {
        let log = replaced_by_an_older_copy();
        log.ok(answer);
        for day in 12..=21 {
            solve_on(&log, day);
        }
        assert_eq!(log.run("player list").err, "", "{answer}");
        assert!(log.ok("check").contains("is sound"), "{answer}");
        log.ok("backup restore 2 --yes");
        assert_eq!(log.counts(), [2, 6, 8], "{answer}");
    }
}

#[test]
fn a_log_that_only_grew_elsewhere_or_lost_a_password_has_lost_nothing() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Ada --password-stdin", "secret");
    log.write("other.ron", log.text());
    log.ok("--file other.ron solved 1 --player Madam");
    let grown = fs::read_to_string(log.path("other.ron")).unwrap();
    let lines = grown.split_inclusive('\n');
    let no_password: String = lines.filter(|line| !line.contains("argon2")).collect();
    for text in [grown, no_password] {
        log.write("log.ron", text);
        assert_eq!(log.run("player list").err, "");
    }
    assert_eq!(reasons(&log), ["daily"]);
}

#[test]
fn a_log_that_is_emptied_again_and_again_keeps_few_backups_and_every_change() {
    let log = Sandbox::new();
    for round in 0..10 {
        log.ok(&format!("player add Pupil{round}"));
        log.write("log.ron", "");
    }
    let check = log.json("check");
    let offered = check["missing"].as_array().unwrap();
    assert_eq!(offered.len(), 3 + 3);
    for copy in offered {
        log.ok(&format!("merge {} --yes", copy["path"]));
    }
    assert_eq!(log.counts(), [10, 0, 0]);
}

#[test]
fn a_conflict_copy_is_offered_until_it_is_merged_and_stays_where_it_is() {
    let log = Sandbox::with_example();
    log.write(CONFLICT_COPY, log.text());
    assert_eq!(log.run("player list").err, "");

    log.write("other.ron", log.text());
    log.ok("--file other.ron solved 1 --player Madam");
    fs::rename(log.path("other.ron"), log.path(CONFLICT_COPY)).unwrap();
    let notice = log.run("player list").err;
    assert!(notice.contains("holds 1 change with 1 attempt"), "{notice}");
    assert!(log.ok("check").contains(CONFLICT_COPY));

    log.ok(merge_named_in(&notice));
    assert_eq!(log.counts(), [2, 6, 7]);
    log.ok("backup restore --yes");
    assert_eq!(log.run("player list").err, "");
    assert!(log.path(CONFLICT_COPY).exists());
}

#[test]
fn a_terminal_is_asked_and_the_command_then_runs() {
    for (answer, attempts, is_settled) in [("1\r", 9, true), ("\r", 7, false), ("3\r", 7, true)] {
        let log = replaced_by_an_older_copy();
        let mut pty = Pty::spawn(&log.command("solved 1 --player Madam"));
        pty.see("has lost 2 changes").see("[1-3]").press(answer);
        assert!(pty.end().success(), "{}", pty.screen());
        assert_eq!(log.counts(), [2, 6, attempts]);
        assert_eq!(log.run("player list").err.is_empty(), is_settled);
    }
}

#[test]
fn the_kiosk_offers_nothing() {
    let log = club();
    let older = log.text();
    log.ok(&format!("SOLVELOG_PASSWORD='{COACH}' player add Zelda"));
    log.write("log.ron", older);
    let mut pty = Pty::spawn(&log.command("--kiosk"));
    pty.see("Sign in");
    assert!(!pty.has_ever_shown("has lost"));
    pty.hang_up();
    assert!(log.run("player list").err.contains("has lost 1 change"));
}
