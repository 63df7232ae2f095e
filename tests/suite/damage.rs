//! Files that were damaged, edited by hand, or written by another version.

use std::fs;

use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;

use crate::sandbox::{Sandbox, in_repository};

fn edited(edit: impl FnOnce(&str) -> String) -> Sandbox {
    let log = Sandbox::with_example();
    log.write("log.ron", edit(&log.text()));
    log
}

fn line_with<'a>(text: &'a str, part: &str) -> &'a str {
    text.split_inclusive('\n')
        .find(|line| line.contains(part))
        .unwrap()
}

fn without_comments(text: &str) -> String {
    text.lines()
        .map(|line| line.split("//").next().unwrap())
        .collect()
}

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect()
}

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
    let original = log.json("check --repair")["original"]
        .as_str()
        .unwrap()
        .to_owned();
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
        let (text, xp) = (log.text(), log.xp("Madam"));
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
        let [ours, shared, theirs] = [":495.0", ":2880.0", ":160.0"].map(|it| line_with(text, it));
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
    let lost = ["player Steve", "puzzle the-bridge"].map(|part| line_with(&whole, part));
    log.write("log.ron", whole.replace(lost[0], "").replace(lost[1], ""));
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
    let newer = log.text().replace("version: 1", "version: 2");
    log.write("log.ron", &newer[..newer.len() - 20]);
    let commands = "solved 1;abandoned 1;start 1;pause;resume;cancel;history;attempt remove 1;undo;\
        redo;player list;player add Bo;puzzle list;set list;xp log;next;due;calibrate;predict;\
        tipover starter;import rows.csv;export;merge other.ron;config;check;check --repair;\
        backup restore;--file other.ron merge log.ron";
    for line in commands.split(';') {
        assert!(log.refused(line).contains("format version 2"), "{line}");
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
    for bytes in texts
        .iter()
        .map(|text| text.as_bytes().to_vec())
        .chain([utf16(&usual)])
    {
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

fn frozen() -> Sandbox {
    let log = Sandbox::new();
    fs::copy(
        in_repository("tests/fixtures/format/version-1.ron"),
        log.log(),
    )
    .unwrap();
    log
}

#[test]
fn the_log_is_one_ron_document() {
    #[derive(Deserialize)]
    struct Document {
        version: u64,
        changes: Vec<IgnoredAny>,
    }
    let log = frozen();
    log.ok("SOLVELOG_PASSWORD=sesame player remove Bo --yes");
    log.ok("SOLVELOG_PASSWORD=sesame solved 1 --player Ada");
    let document: Document = ron::from_str(&log.text()).unwrap();
    assert_eq!(
        (document.version, document.changes.len()),
        (1, log.text().lines().count() - 4)
    );
}

#[test]
fn the_frozen_file_of_version_1_keeps_its_figures() {
    let log = frozen();
    assert_eq!(log.counts(), [2, 3, 4]);
    // 7 to start, 40 doubled for a solve, 10 tripled and 5 halved for awards; 10 halved, and 5.
    assert_eq!([log.xp("Ada"), log.xp("Bo")], [7 + 80 + 30 + 3, 5 + 5]);
    let history = log.json("history --all-players");
    let fields = ["id", "player", "puzzle", "outcome", "seconds", "note"];
    let rows = history
        .as_array()
        .unwrap()
        .iter()
        .map(|row| fields.map(|field| row[field].clone()));
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| row[0].as_u64());
    assert_eq!(
        json!(rows),
        json!([
            [1, "Ada", "alpha", "solved", 90.5, "two\nlines"],
            [2, "Bo", "beta", "helped", 60.0, "fixed"],
            [3, "Bo", "board", "solved", null, null],
            [6, "Ada", "beta", "abandoned", null, null],
        ])
    );
    let beta = log.json("SOLVELOG_PASSWORD=sesame puzzle show beta");
    assert_eq!(
        [&beta["id"], &beta["tier"], &beta["attempted"]],
        [&json!(20), &json!("EA"), &json!(2)]
    );
    assert_eq!(log.ok("config max-level-xp").trim(), "9900");
    assert!(log.ok("set list").contains("week one"));
    log.ok("SOLVELOG_PASSWORD=sesame player verify Ada");
    assert!(log.refused("player add Cy").contains("coach"));
    assert_eq!(log.bytes(), frozen().bytes());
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
