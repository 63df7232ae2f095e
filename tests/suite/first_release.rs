//! Files that solvelog 0.1.0 wrote must keep giving the figures that it printed for them.
//!
//! `tests/fixtures/format/first-release/make.sh` says what they hold.

use std::{fs, path::PathBuf};

use serde_json::Value;

use crate::sandbox::{Sandbox, in_repository};

/// The path of one of the frozen files.
fn frozen(name: &str) -> PathBuf {
    in_repository("tests/fixtures/format/first-release").join(name)
}

/// The text of one of the frozen files.
fn frozen_text(name: &str) -> String {
    fs::read_to_string(frozen(name)).unwrap()
}

/// The command line, with the coach's password.
fn as_coach(line: &str) -> String {
    format!("SOLVELOG_PASSWORD=chalk {line}")
}

/// A sandbox whose log is `log.ron` with its running timer, or `home.ron` with none.
fn sandbox_with(copy: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("log.ron", frozen_text(&format!("{copy}.ron")));
    if copy == "log" {
        sandbox.write("log.ron.timers", frozen_text("log.ron.timers"));
    }
    sandbox
}

/// Makes a change that alters no figure, so that the file is in the present format.
fn write_once(sandbox: &Sandbox) {
    sandbox.ok(&as_coach("config kiosk-idle-seconds 61"));
}

/// Whether `found` is `expected`, apart from fields that its objects have gained.
fn holds(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => expected
            .iter()
            .all(|(name, value)| found.get(name).is_some_and(|own| holds(own, value))),
        (Value::Array(found), Value::Array(expected)) => {
            found.len() == expected.len()
                && found
                    .iter()
                    .zip(expected)
                    .all(|(own, value)| holds(own, value))
        }
        (Value::Number(found), Value::Number(expected)) => found.as_f64() == expected.as_f64(),
        _ => found == expected,
    }
}

/// Compares every answer with what the release gave for `log`, `home` or `merged`.
#[track_caller]
fn assert_figures(sandbox: &Sandbox, copy: &str) {
    let figures: Value = serde_json::from_str(&frozen_text("figures.json")).unwrap();
    for (line, expected) in figures[copy].as_object().unwrap() {
        let found = sandbox.json(&as_coach(line));
        assert!(
            holds(&found, expected),
            "{copy}, {line}:\n{found}\nis not\n{expected}"
        );
    }
}

#[test]
fn each_copy_keeps_its_figures_before_and_after_the_first_write() {
    for copy in ["log", "home"] {
        let sandbox = sandbox_with(copy);
        assert_figures(&sandbox, copy);
        assert_eq!(sandbox.text(), frozen_text(&format!("{copy}.ron")));
        write_once(&sandbox);
        assert_figures(&sandbox, copy);
        sandbox.ok("SOLVELOG_PASSWORD=secret player verify Bo");
    }
}

#[test]
fn a_reformatted_copy_keeps_its_figures() {
    let usual = frozen_text("log.ron");
    let indented = usual
        .replace("\n(id:", "\n(\n  id: ")
        .replace(",ops:[", ",\n  ops: [\n    ");
    for text in [indented, format!("\u{feff}{usual}").replace('\n', "\r\n")] {
        let sandbox = sandbox_with("log");
        sandbox.write("log.ron", text);
        assert_figures(&sandbox, "log");
        write_once(&sandbox);
        assert_figures(&sandbox, "log");
    }
}

#[test]
fn a_copy_that_is_cut_short_or_repaired_keeps_its_figures() {
    let usual = frozen_text("log.ron");
    let cut = usual[..usual.len() - 10].to_owned();
    for text in [cut, usual + "junk\n"] {
        let sandbox = sandbox_with("log");
        sandbox.write("log.ron", text);
        sandbox.ok(&as_coach("check --repair"));
        assert_figures(&sandbox, "log");
    }
}

#[test]
fn a_backup_of_the_release_is_restored_with_its_figures() {
    let sandbox = sandbox_with("log");
    fs::create_dir(sandbox.path("log.ron.backups")).unwrap();
    sandbox.write(
        "log.ron.backups/0001_2026-03-10T120000_daily.ron",
        frozen_text("log.ron"),
    );
    sandbox.ok(&as_coach("xp award 99 --source quest --player Ada"));
    sandbox.ok(&as_coach("backup restore 1 --yes"));
    assert_figures(&sandbox, "log");

    fs::remove_file(sandbox.log()).unwrap();
    sandbox.ok("backup restore 1");
    assert_figures(&sandbox, "log");
}

#[test]
fn the_copies_merge_both_ways_whichever_was_written_to_since() {
    for (ours, theirs) in [("log", "home"), ("home", "log")] {
        for written in [&[][..], &[ours], &[theirs], &[ours, theirs]] {
            let sandbox = sandbox_with(ours);
            let other = sandbox_with(theirs);
            if written.contains(&ours) {
                write_once(&sandbox);
            }
            if written.contains(&theirs) {
                write_once(&other);
            }
            sandbox.write("log.ron.timers", frozen_text("log.ron.timers"));
            sandbox.write("other.ron", other.text());
            sandbox.ok(&as_coach("merge other.ron --yes"));
            assert_figures(&sandbox, "merged");
            assert!(!sandbox.text().contains("Zed"));
            assert_eq!(sandbox.json(&as_coach("merge other.ron"))["changed"], false);
        }
    }
}

#[cfg(unix)]
#[test]
fn the_dashboard_reads_the_saved_view_and_the_config_file_of_the_release() {
    let sandbox = sandbox_with("log");
    let log = sandbox.log().canonicalize().unwrap();
    let digest = xxhash_rust::xxh3::xxh3_64(log.as_os_str().as_encoded_bytes());
    let folder = "home/.local/state/solvelog";
    fs::create_dir_all(sandbox.path(folder)).unwrap();
    sandbox.write(
        &format!("{folder}/view-{digest:016x}.ron"),
        frozen_text("view.ron"),
    );
    sandbox.write("config.ron", frozen_text("config.ron"));

    let mut terminal = crate::pty::Pty::spawn(&sandbox.command("--config config.ron"));
    terminal
        .see("Ada · Lv 9")
        .see("homework · solved · /a")
        .see("name↓")
        .see_line(&["▸", "3 gamma"]);
    assert!(terminal.press("Q").end().success());
}
