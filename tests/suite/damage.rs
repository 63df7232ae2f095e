//! Files that were damaged, edited by hand, or written by another version.

use std::fs;

use crate::sandbox::Sandbox;

/// A sandbox with the example, after an edit of its text.
fn edited(edit: impl FnOnce(&str) -> String) -> Sandbox {
    let log = Sandbox::with_example();
    log.write("log.ron", edit(&log.text()));
    log
}

/// The first line that holds `part`, with its line feed.
fn line_with<'a>(text: &'a str, part: &str) -> &'a str {
    text.split_inclusive('\n')
        .find(|line| line.contains(part))
        .unwrap()
}

/// The text on one line, with no comments.
fn without_comments(text: &str) -> String {
    text.lines()
        .map(|line| line.split("//").next().unwrap())
        .collect()
}

/// The text in UTF-16, with a byte order mark.
fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect()
}

/// Commands are refused with the complaint, and a repair keeps the original and leaves so many
/// players, puzzles and attempts.
#[track_caller]
fn assert_repairs(log: &Sandbox, complaint: &str, counts: [u64; 3]) {
    let damaged = log.bytes();
    for line in ["player list", "solved 1 --player Madam", "check"] {
        let message = log.refused(line);
        assert!(
            message.contains("log.ron") && message.contains(complaint),
            "{line}: {message}"
        );
    }
    let report = log.json("check --repair");
    let original = report["original"].as_str().unwrap();
    assert_eq!(fs::read(original).unwrap(), damaged);
    assert_eq!(log.counts(), counts);
}

#[test]
fn a_spoilt_record_is_named_by_line_and_cause_and_costs_only_itself() {
    for (typo, cause) in [
        ("seconds:750.0,mood:3", "mood"),
        ("seconds:7\u{0}50.0", "NUL"),
        ("seconds:-750.0", "time"),
        ("seconds:750.0,seconds:1.0", "duplicate"),
        ("seconds:\"750.0", "Expected"),
    ] {
        let log = edited(|text| text.replace("seconds:750.0", typo));
        let message = log.refused("player list");
        assert!(message.contains(cause), "{message}");
        assert_repairs(&log, "line 14", [2, 6, 5]);
    }
}

#[test]
fn a_byte_that_is_not_utf8_is_damage_and_never_becomes_part_of_a_name() {
    let log = Sandbox::with_example();
    let mut bytes = log.bytes();
    bytes[log.text().find("two-crates").unwrap()] = 0xe9;
    log.write("log.ron", bytes);
    assert_repairs(&log, "line 7: it is not UTF-8", [2, 6, 6]);
    assert!(!log.text().contains("wo-crates"));
}

#[test]
fn check_lists_all_that_is_wrong() {
    let log = edited(|text| text.replace(":45.0", ":x").replace(":160.0", ":y") + "junk\n");
    let message = log.refused("check");
    for part in ["line 12:", "line 17:", "line 19:", "3 places"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_copied_line_never_counts_twice() {
    for part in [
        "Madam solved long",
        "Steve solved two",
        "added the puzzle the-",
        "solved fresh",
    ] {
        let log = Sandbox::with_example();
        log.ok("solved fresh --tier HA --player Madam");
        let text = log.text();
        let xp = log.xp("Madam");
        let line = line_with(&text, part);
        for copied in [
            text.replace(line, &line.repeat(2)),
            text.replace("\n])", &format!("\n{line}])")),
        ] {
            log.write("log.ron", copied);
            assert_repairs(&log, "repeats an earlier line", [2, 7, 7]);
            assert_eq!(log.xp("Madam"), xp);
        }
    }
}

#[test]
fn a_line_copied_and_altered_is_pointed_out_and_kept_by_a_repair() {
    let log = edited(|text| {
        let line = line_with(text, ":750.0");
        text.replace(line, &[line, &line.replace(":750.0", ":99.0")].concat())
    });
    assert_repairs(&log, "line 15: it has the id of line 14", [2, 6, 7]);
}

#[test]
fn a_lost_line_break_does_not_hide_a_record_in_a_comment() {
    for comment in ["Madam solved first-steps", "added the player Madam"] {
        let log = edited(|text| text.replace(&format!("{comment}\n"), &format!("{comment} ")));
        assert_repairs(&log, "a line break is missing", [2, 6, 6]);
    }
}

#[test]
fn a_name_that_looks_like_a_record_stays_a_name() {
    let log = Sandbox::with_example();
    log.ok(r#"solved '")]), // (id:"x' --tier HA --player Madam"#);
    assert_eq!(log.counts(), [2, 7, 7]);
}

#[test]
fn a_conflict_of_git_is_repaired_to_both_sides_with_nothing_twice() {
    let log = edited(|text| {
        let ours = line_with(text, ":495.0");
        let shared = line_with(text, ":2880.0");
        let theirs = line_with(text, ":160.0");
        let renamed = shared.replace("// Madam", "// Eve");
        let conflict =
            format!("<<<<<<< HEAD\n{ours}{shared}=======\n{renamed}{theirs}>>>>>>> home\n");
        text.replace(&[ours, shared, theirs].concat(), &conflict)
    });
    assert_repairs(&log, "line 15: it is a conflict marker", [2, 6, 6]);
}

#[test]
fn attempts_outlive_the_line_of_their_player_and_a_merge_brings_the_name_back() {
    let log = Sandbox::with_example();
    let whole = log.text();
    let player = line_with(&whole, "player Steve");
    let puzzle = line_with(&whole, "puzzle the-bridge");
    log.write("log.ron", whole.replace(player, "").replace(puzzle, ""));
    assert_repairs(&log, "never adds", [2, 6, 6]);
    log.write("whole.ron", whole);
    log.ok("merge whole.ron");
    assert_eq!((log.counts(), log.xp("Steve")), ([2, 6, 6], 110));
}

#[test]
fn damage_in_a_reformatted_file_costs_only_its_record() {
    let spoilt = edited(|text| text.replace(":750.0", ":x")).text();
    for bytes in [
        without_comments(&spoilt).into(),
        utf16(&spoilt),
        spoilt.replace(",ops", ",\n ops").into(),
        spoilt.replace('\n', "\r").into(),
    ] {
        let log = Sandbox::new();
        log.write("log.ron", bytes);
        assert_repairs(&log, "Expected", [2, 6, 5]);
    }
}

#[test]
fn a_file_with_nothing_whole_is_not_repaired_into_an_empty_log() {
    let log = edited(|text| text.replace('"', "'"));
    assert!(log.refused("check --repair").contains("No record"));
    log.write("log.ron", "puzzle,time\ntwo-sum,90\n");
    assert!(log.refused("check --repair").contains("not a solvelog log"));
}

#[test]
fn a_newer_version_is_refused_untouched_by_every_command_that_reads_the_log() {
    let log = Sandbox::with_example();
    log.ok("player add Ada");
    log.write("other.ron", log.text());
    log.write(
        "rows.csv",
        "player,puzzle,outcome,seconds\nMadam,first-steps,solved,9\n",
    );
    let newer = log.text().replace("version: 2", "version: 3");
    log.write("log.ron", &newer[..newer.len() - 20]);
    let commands = "solved 1;abandoned 1;start 1;pause;resume;cancel;history;attempt remove 1;undo;\
        redo;player list;player add Bo;puzzle list;set list;xp log;next;due;calibrate;predict;\
        tipover starter;import rows.csv;export;merge other.ron;config;check;check --repair;\
        backup restore;--file other.ron merge log.ron";
    for line in commands.split(';') {
        assert!(log.refused(line).contains("format version 3"), "{line}");
    }
}

#[test]
fn a_file_that_an_editor_reformatted_opens_and_is_rewritten_after_a_backup() {
    let usual = Sandbox::with_example().text();
    let history = Sandbox::with_example().json("history --all-players");
    let texts = [
        usual.replace("\n(id", "\n    (id"),
        usual
            .replace("\n(id:", "\n(\n  id: ")
            .replace(",ops:[", ",\n  ops: [\n    "),
        usual.replace("\n])", "\n/* mine */\n// (id:\"not a record\n])"),
        usual.replace('\n', "\r\n"),
        usual.replace('\n', "\r"),
        format!("\u{feff}{usual}"),
        without_comments(&usual),
    ];
    let mut files = Vec::from(texts.map(String::into_bytes));
    files.push(utf16(&usual));
    for bytes in files {
        let log = Sandbox::new();
        log.write("log.ron", &bytes);
        assert_eq!(log.json("history --all-players"), history);
        assert_eq!(log.bytes(), bytes, "reading changed the file");
        log.ok("player add Ada");
        assert!(log.text().starts_with(usual.strip_suffix("])\n").unwrap()));
        let backup = &log.json("backup list")[0];
        assert_eq!(backup["occasion"], "reformatted");
        assert_eq!(fs::read(backup["path"].as_str().unwrap()).unwrap(), bytes);
    }
}

#[test]
fn the_owner_recovers_from_a_lost_password_of_the_last_coach() {
    let log = Sandbox::with_example();
    log.ok_with_input("player add Coach --coach --password-stdin", "forgotten\n");
    let text = log.text();
    log.write("log.ron", text.replace(line_with(&text, "SetPassword"), ""));
    log.ok_with_input("player passwd Coach --password-stdin", "new\n");
    assert!(log.refused("player add Ada").contains("coach"));
    log.ok("SOLVELOG_PASSWORD=new player add Ada");
    assert_eq!(log.counts(), [4, 6, 6]);
}
