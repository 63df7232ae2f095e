//! Input past a limit is refused with a message that names the limit, within 1 GiB of address space.
#![cfg(target_os = "linux")]

use std::{fs::File, time::SystemTime};

use crate::sandbox::{BINARY, Sandbox};

/// The size of the log, and the time of its last write.
fn size_and_time(log: &Sandbox) -> (u64, SystemTime) {
    let metadata = log.log().metadata().unwrap();
    (metadata.len(), metadata.modified().unwrap())
}

/// The command is refused with the words `limit`, and leaves the log alone. `line` is for a shell.
#[track_caller]
fn assert_names(log: &Sandbox, line: &str, limit: &str) {
    let before = size_and_time(log);
    let script = format!("ulimit -v 1048576 && exec \"$0\" --player Madam {line}");
    let output = log
        .program("sh")
        .args(["-c", &script, BINARY])
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(limit), "{line:.60}: {message:.600}");
    assert_eq!(output.status.code(), Some(1), "{line:.60}");
    assert_eq!(size_and_time(log), before, "{line:.60}");
}

/// Pads a file to this length with NUL bytes, which take no room on the disk.
fn stretch(log: &Sandbox, name: &str, length: u64) {
    File::options()
        .append(true)
        .create(true)
        .open(log.path(name))
        .unwrap()
        .set_len(length)
        .unwrap();
}

#[test]
fn a_value_past_its_limit_is_refused() {
    let log = Sandbox::with_example();
    log.write("password", "x".repeat(1025));
    for (line, limit) in [
        (format!("player add {}", "x".repeat(201)), "200 characters"),
        (
            format!("puzzle add {} --tier 1", "x".repeat(201)),
            "200 characters",
        ),
        (
            format!("solved 1 --note {}", "x".repeat(10_001)),
            "10,000 characters",
        ),
        (
            "player add Ada --password-stdin < password".into(),
            "1,024 bytes",
        ),
        (
            "player add Ada --password-stdin < /dev/zero".into(),
            "1,024 bytes",
        ),
        ("solved 1 9000h".into(), "one year"),
        ("xp award 1000000001 --source quest".into(), "a billion"),
        ("xp award -1000000001 --source quest".into(), "a billion"),
        ("xp source quest --multiplier 1000.01".into(), "1,000"),
        ("xp source quest --multiplier=-1".into(), "1,000"),
    ] {
        assert_names(&log, &line, limit);
    }
}

#[test]
fn a_value_at_its_limit_is_saved_and_read_back() {
    let log = Sandbox::with_example();
    log.ok_with_input(
        &format!("player add {} --password-stdin", "字".repeat(200)),
        &"x".repeat(1024),
    );
    log.ok(&format!(
        "solved 1 8760h --player Madam --note {}",
        "字".repeat(10_000)
    ));
    log.ok("xp award -1000000000 --source quest --multiplier 1000 --player Madam");
    assert_eq!(log.counts(), [3, 6, 7]);
    assert_eq!(log.xp("Madam"), 165 - 1_000_000_000_000);
}

#[test]
fn a_value_past_its_limit_is_refused_in_a_file_too() {
    let log = Sandbox::with_example();
    let text = log.text();
    for (from, to, limit) in [
        (
            "\"Steve\"",
            format!("\"{}\"", "x".repeat(201)),
            "200 characters",
        ),
        ("\"Steve\"", format!("\"{}\"", "x".repeat(5 << 20)), "4 MiB"),
        (":45.0", ":1e300".into(), "one year"),
        (":45.0", format!(":{}", "[".repeat(100_000)), "limit of 64"),
        (
            "changes: [",
            format!("changes: {}", "[(".repeat(100_000)),
            "limit of 64",
        ),
    ] {
        log.write("log.ron", text.replace(from, &to));
        assert_names(&log, "player list", limit);
    }
}

#[test]
fn a_file_past_2_gib_is_refused_unread() {
    let log = Sandbox::with_example();
    stretch(&log, "huge", (2 << 30) + 1);
    for line in [
        "--file huge player list",
        "--file huge check --repair",
        "merge huge",
        "import huge",
    ] {
        assert_names(&log, line, "2 GiB");
    }
}

#[test]
fn junk_larger_than_memory_is_refused() {
    let log = Sandbox::with_example();
    log.write("junk", "junk");
    stretch(&log, "junk", 1100 << 20);
    for line in ["--file junk player list", "--file junk check", "merge junk"] {
        assert_names(&log, line, "not a solvelog log");
    }
    log.write("log.ron", log.text().replace("\n])\n", "\njunk\n"));
    stretch(&log, "log.ron", 1100 << 20);
    assert_names(&log, "player list", "line 18");
}
