//! `merge --only` with a log that the pupil began at home, and that shares no id with the club's.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const TAKE: &str = "merge home.ron --only Steve";
const FAR_AHEAD: &str = "SOLVELOG_NOW=2099-01-01T12:00:00Z";

/// The club, with Madam, Steve and the puzzles `challenge1` to `challenge6`. Steve has `home.ron`.
fn club() -> Sandbox {
    let log = Sandbox::new();
    log.write(
        "club.csv",
        "puzzle,tier\nchallenge1,VE\nchallenge2,EA\nchallenge3,ME\n\
         challenge4,HA\nchallenge5,VH\nchallenge6,EX\n",
    );
    log.ok("import club.csv");
    log.ok("player add Madam");
    log.ok("player add Steve");
    at_home(&log, "player add Steve");
    log
}

fn at_home(log: &Sandbox, line: &str) {
    log.ok(&format!("{line} --file home.ron"));
}

fn copy(log: &Sandbox, from: &str, to: &str) {
    fs::copy(log.path(from), log.path(to)).unwrap();
}

/// One field of each of the player's attempts.
fn history(log: &Sandbox, player: &str, field: &str) -> Value {
    let history = log.json(&format!("history --player '{player}'"));
    let attempts = history.as_array().unwrap().iter();
    attempts.map(|attempt| attempt[field].clone()).collect()
}

#[test]
fn a_pupil_does_not_overrule_an_edit_that_was_made_here() {
    for correction in [
        format!("{FAR_AHEAD} attempt edit 1 --time 3m"),
        "attempt edit 1 --note hello".to_owned(),
        "attempt remove 1".to_owned(),
    ] {
        let log = club();
        at_home(&log, "solved challenge6 5m --tier EX");
        at_home(&log, &format!("{FAR_AHEAD} attempt edit 1 --time 4m"));
        log.ok(TAKE);
        log.ok("attempt edit 1 --outcome abandoned");
        at_home(&log, &correction);

        let report = log.ok(TAKE);
        assert!(report.contains("attempt 1 at challenge6, since it was edited here"));
        assert_eq!(history(&log, "Steve", "outcome"), json!(["abandoned"]));
        assert_eq!(history(&log, "Steve", "seconds"), json!([240.0]));
    }
}

#[test]
fn corrections_follow_whatever_the_clocks_say_but_not_from_an_older_file() {
    let log = club();
    at_home(&log, "solved challenge6 5m --tier EX");
    at_home(&log, "attempt edit 1 --time 4m");
    copy(&log, "home.ron", "older.ron");
    log.ok(&format!("{FAR_AHEAD} {TAKE}"));
    for minutes in [3, 2] {
        at_home(&log, &format!("attempt edit 1 --time {minutes}m"));
        assert!(log.ok(TAKE).contains("Corrected: attempt 1 at challenge6"));
    }
    let report = log.ok("merge older.ron --only Steve");
    assert!(report.contains("a newer copy of that file was merged"));
    assert_eq!(history(&log, "Steve", "seconds"), json!([120.0]));
}

#[test]
fn a_date_comes_in_only_once_it_is_past() {
    let log = club();
    at_home(&log, &format!("{FAR_AHEAD} solved challenge5 --tier VH"));
    at_home(
        &log,
        "SOLVELOG_NOW=2026-03-11T12:05:00Z solved challenge1 --tier VE",
    );
    assert!(
        log.ok(TAKE)
            .contains("the date of 2 attempts, which is in the future")
    );
    assert_eq!(history(&log, "Steve", "at"), json!([null, null]));

    log.ok(&format!("SOLVELOG_NOW=2026-03-12T12:00:00Z {TAKE}"));
    assert_eq!(
        history(&log, "Steve", "at"),
        json!([null, "2026-03-11T12:05:00+00:00"])
    );

    at_home(&log, &format!("{FAR_AHEAD} attempt edit 2 --at now"));
    log.ok(TAKE);
    assert!(!log.text().contains("date:\"2099") && !log.text().contains("Date(\"2099"));
}

#[test]
fn a_new_puzzle_brings_only_its_name() {
    let log = club();
    at_home(
        &log,
        "puzzle add mine --tier EA --id 4294967295 --url https://example.org/x --tag t --note n",
    );
    at_home(&log, "solved mine");
    // Written anew, these keys would be a line of more than 4 MiB.
    let keys: Vec<String> = (0..3_000)
        .map(|number| format!("\"{number}{}\"", "\x7f".repeat(300)))
        .collect();
    let home = fs::read_to_string(log.path("home.ron")).unwrap();
    let with_keys = format!("note:\"n\",keys:[{}]", keys.join(","));
    assert!(home.contains("note:\"n\""));
    log.write("home.ron", home.replace("note:\"n\"", &with_keys));

    assert!(
        log.ok(TAKE)
            .contains("link is left out: https://example.org/x")
    );
    let export = log.json("export --format json");
    let fields = ["id", "name", "tier", "tags", "url", "note", "keys"];
    assert_eq!(
        json!(fields.map(|field| &export["puzzles"][6][field])),
        json!([7, "mine", null, [], null, null, []])
    );
}

#[test]
fn a_puzzle_of_the_club_is_found_by_link_spelling_or_former_name_and_pays_once() {
    let log = club();
    log.ok("puzzle edit challenge4 --url https://example.org/four");
    log.ok("puzzle edit challenge5 --name five");
    for id in 4..=6 {
        log.ok(&format!("solved id:{id} --player Steve"));
    }
    let paid = log.xp("Steve");
    for puzzle in [
        "mine --url https://example.org/four",
        "challenge5",
        "Challenge6",
        "challenge6",
    ] {
        at_home(&log, &format!("puzzle add {puzzle} --tier EA"));
    }
    for id in 1..=4 {
        at_home(&log, &format!("solved id:{id}"));
    }
    assert!(
        log.ok(TAKE)
            .contains("mine in that file is challenge4 here")
    );
    assert_eq!((log.counts(), log.xp("Steve")), ([2, 6, 7], paid));

    // The match is recorded, and so outlasts the link that it rested on.
    at_home(
        &log,
        "puzzle edit mine --name other --url https://example.org/other",
    );
    at_home(&log, "solved other");
    log.ok(TAKE);
    assert_eq!((log.counts(), log.xp("Steve")), ([2, 6, 8], paid));
}

#[test]
fn a_puzzle_named_like_an_id_or_a_link_gets_in_nobodys_way() {
    let log = club();
    at_home(&log, "solved name:4 --tier EA");
    at_home(&log, "solved name:id:5 --tier EA");
    log.ok(TAKE);
    assert_eq!(log.json("puzzle show 4")["name"], "challenge4");
    assert_eq!(log.json("puzzle show id:5")["name"], "challenge5");
    assert_eq!(log.json("puzzle show 7")["name"], "4 (from home)");

    log.ok("--file madam.ron player add Madam");
    log.ok("--file madam.ron solved name:4 --tier EA");
    log.ok("merge madam.ron --only Madam");
    assert_eq!(log.counts(), [2, 8, 3]);
}

#[test]
fn a_renamed_pupil_stays_one_under_either_name() {
    let log = club();
    at_home(&log, "solved challenge1 --tier VE");
    log.ok(TAKE);
    log.ok("player edit Steve --name 'Steve B'");
    for name in ["'Steve B'", "Steve"] {
        at_home(&log, "solved challenge1");
        log.ok(&format!("merge home.ron --only {name}"));
    }
    at_home(&log, "player edit Steve --name Stevie");
    at_home(&log, "solved challenge1");
    assert!(
        log.refused("merge home.ron --only Stevie")
            .contains("is Steve B in this log")
    );
    log.ok("merge home.ron --only 'Steve B'");
    assert_eq!(log.counts(), [2, 6, 4]);

    log.ok("merge home.ron --yes");
    assert_eq!(log.counts(), [2, 6, 4]);
}

#[test]
fn a_removed_puzzle_stays_removed() {
    let log = club();
    at_home(&log, "solved challenge6 --tier EX");
    log.ok("puzzle remove challenge6");
    let report = log.ok(TAKE);
    assert!(report.contains("1 attempt at challenge6, which was removed here"));
    assert_eq!(log.counts(), [2, 5, 0]);
}

#[test]
fn a_row_imported_on_both_sides_counts_once_after_a_rename_on_either() {
    for file in ["log.ron", "home.ron"] {
        let log = club();
        log.write("rows.csv", "player,puzzle,outcome\nSteve,two-sum,solved\n");
        log.ok("import rows.csv");
        at_home(&log, "import rows.csv");
        log.ok(&format!("--file {file} puzzle edit two-sum --name pairs"));
        log.ok(TAKE);
        assert_eq!(log.counts(), [2, 7, 1], "{file}");
    }
}

#[test]
fn an_erased_pupil_comes_back_only_on_purpose() {
    let log = club();
    at_home(&log, "solved challenge1 --tier VE --note private");
    log.ok(TAKE);
    log.ok("player remove Steve --yes");
    assert!(log.refused(TAKE).contains("was removed"));
    at_home(&log, "player edit Steve --name Stevie");
    assert!(
        log.refused("merge home.ron --only Stevie")
            .contains("was removed")
    );
    assert!(!log.text().contains("Steve") && !log.text().contains("private"));

    log.ok("player add Steve");
    assert!(log.refused(TAKE).contains("--yes"));
    log.ok(&format!("{TAKE} --yes"));
    at_home(&log, "solved challenge1");
    log.ok(TAKE);
    assert_eq!(log.counts(), [2, 6, 2]);
}

#[test]
fn a_borrowed_file_gives_nothing_and_its_owner_is_followed_as_before() {
    let log = club();
    at_home(&log, "solved challenge6 5m --tier EX");
    copy(&log, "home.ron", "borrowed.ron");
    log.ok("--file borrowed.ron player edit Steve --name Madam");
    log.ok(TAKE);
    let report = log.ok("merge borrowed.ron --only Madam");
    assert!(report.contains("1 attempt that Steve has in this log"));
    assert_eq!(log.xp("Madam"), 0);

    assert_eq!(log.json(TAKE)["changed"], false);
    at_home(&log, "attempt edit 1 --time 4m");
    log.ok(TAKE);
    assert_eq!(history(&log, "Steve", "seconds"), json!([240.0]));
}

/// A log of format version 1, with one change for each list of ops.
fn version_1(first_token: usize, changes: &[&str]) -> String {
    let mut lines = vec![
        "#![enable(implicit_some, unwrap_variant_newtypes)]".to_owned(),
        "(version: 1, changes: [".to_owned(),
    ];
    for (index, ops) in changes.iter().enumerate() {
        let token = first_token + index;
        lines.push(format!(
            "(id:\"2026-03-01T10:0{index}:00.000000Z {token:016x}\",ops:[{ops}]),"
        ));
    }
    lines.push("])\n".to_owned());
    lines.join("\n")
}

/// Version 0.1.0 recorded no match. It marked typed attempts as copies, left imported ones their
/// keys, and added a new puzzle under its own uid.
#[test]
fn what_the_first_release_took_from_a_file_is_not_taken_again() {
    let log = Sandbox::new();
    log.write("home.ron", version_1(0x10, &[
        r#"AddPlayer(player:"00000000000000a9",name:"Steve")"#,
        r#"AddPuzzle(puzzle:"00000000000000b8",id:1,name:"ladder")"#,
        r#"AddPuzzle(puzzle:"00000000000000b9",id:2,name:"Ladder")"#,
        r#"Attempt(id:1,player:"00000000000000a9",puzzle:"00000000000000b8",outcome:Solved)"#,
        r#"Attempt(id:2,player:"00000000000000a9",puzzle:"00000000000000b8",outcome:Helped,key:"00000000000000d1")"#,
        r#"Attempt(id:3,player:"00000000000000a9",puzzle:"00000000000000b9",outcome:Helped,key:"00000000000000d1")"#,
    ]));
    log.write("log.ron", version_1(0x20, &[
        r#"AddPlayer(player:"00000000000000a1",name:"Steve")"#,
        r#"AddPuzzle(puzzle:"00000000000000b1",id:1,name:"ladder",tier:EA)"#,
        r#"AddPuzzle(puzzle:"00000000000000b9",id:2,name:"Ladder")"#,
        r#"Attempt(id:1,player:"00000000000000a1",puzzle:"00000000000000b1",outcome:Solved,key:"0000000100000013",copy:true)"#,
        r#"Attempt(id:2,player:"00000000000000a1",puzzle:"00000000000000b1",outcome:Helped,key:"00000000000000d1")"#,
        r#"Attempt(id:3,player:"00000000000000a1",puzzle:"00000000000000b9",outcome:Helped,key:"00000000000000d1")"#,
    ]));
    assert_eq!(log.json(TAKE)["changed"], false);

    log.ok("player edit Steve --name 'Steve B'");
    log.ok("puzzle edit ladder --name steps");
    at_home(&log, "attempt edit 1 --time 4m");
    at_home(&log, "solved ladder");
    log.ok("merge home.ron --only 'Steve B'");
    assert_eq!(log.counts(), [1, 2, 4]);
    assert!(
        history(&log, "Steve B", "seconds")
            .as_array()
            .unwrap()
            .contains(&json!(240.0))
    );
}
