//! `export`, and the way back.

use serde_json::json;

use crate::sandbox::Sandbox;

fn club() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Zoë --xp 50");
    log.ok("player add @bo");
    log.ok_with_input("player add Idle --password-stdin", "secret\n");
    log.ok("puzzle add '=1+1' --tier hard --id 7 --tag math --url https://example.org/sum");
    log.ok("puzzle add '\x1b[31m0042' --tier easy");
    log.ok("puzzle add Untried --tier expert");
    log.ok("solved 7 1:30.5 --player Zoë --at 2026-03-01 --note '+1, \"easy\"\nreally'");
    log.ok("abandoned 8 --player @bo --uncounted");
    log.ok("xp award 20 --source quest --player Zoë");
    log
}

#[test]
fn no_cell_of_the_csv_runs_as_a_formula() {
    let text = club().ok("export");
    assert!(text.starts_with("\u{feff}player,puzzle,outcome,seconds,tier,date,tags,url,note,"));
    assert!(
        text.contains("Zoë,'=1+1,solved,90.5,HA,2026-03-01,math,"),
        "{text}"
    );
    for record in csv::Reader::from_reader(text.as_bytes()).records() {
        assert!(
            record
                .unwrap()
                .iter()
                .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
        );
    }
}

#[test]
fn a_spreadsheet_neither_splits_nor_converts_the_text_of_the_csv() {
    let log = Sandbox::new();
    log.ok("player add 007");
    for name in ["2175E2", "1.10", "3/4"] {
        log.ok(&format!("puzzle add {name} --tier easy"));
        log.ok(&format!("solved {name} 90s --note 'a;=2+2'"));
    }
    let text = log.ok("export");
    for cells in [
        "'007,'2175E2,solved,90,",
        ",'1.10,",
        ",'3/4,",
        ",\"a;=2+2\",",
    ] {
        assert!(text.contains(cells), "{cells}: {text}");
    }

    // Some programs save the apostrophes, and some take them for a mark of text and drop them.
    let before = log.bytes();
    for saved in [text.clone(), text.replace('\'', "")] {
        log.ok_with_input("import -", &saved);
        assert!(log.bytes() == before);
        let copy = Sandbox::new();
        copy.ok_with_input("import -", &saved);
        assert_eq!(copy.ok("export"), text);
    }
}

#[test]
fn the_csv_imports_back_whole_and_adds_nothing_to_its_own_log() {
    let (log, copy) = (club(), Sandbox::new());
    let (text, before) = (log.ok("export"), log.bytes());
    copy.ok_with_input("import -", &text);
    assert_eq!(copy.counts(), [3, 3, 2]);
    for command in ["puzzle list", "history --all-players"] {
        assert_eq!(copy.json(command), log.json(command));
    }
    log.ok_with_input("import -", &text);
    assert!(log.bytes() == before);
}

#[test]
fn the_json_has_awards_and_starting_xp_and_neither_format_a_hash() {
    let log = club();
    let all = log.json("export");
    assert_eq!(
        [
            &all["players"][0]["starting_xp"],
            &all["awards"][0]["points"]
        ],
        [50, 20]
    );
    assert!(log.text().contains("argon2"));
    for format in ["csv", "json"] {
        assert!(
            !log.ok(&format!("export --format {format}"))
                .contains("argon2")
        );
    }
}

#[test]
fn one_player_takes_only_what_is_theirs() {
    let log = club();
    let own = log.json("export --player @bo");
    let lengths =
        ["players", "puzzles", "attempts", "awards"].map(|it| own[it].as_array().unwrap().len());
    assert_eq!(
        (lengths, &own["attempts"][0]["outcome"]),
        ([1, 1, 1, 0], &json!("abandoned"))
    );
    assert_eq!(log.ok("export --player @bo").lines().count(), 2);
    assert!(log.refused("export --player Nobody").contains("Nobody"));
}

#[test]
fn the_json_says_what_counts_and_has_sets_as_they_are_listed() {
    let log = club();
    log.ok("set add Week 7");
    let all = log.json("export");
    assert_eq!(
        [&all["attempts"][0]["counts"], &all["attempts"][1]["counts"]],
        [true, false]
    );
    assert_eq!(
        all["sets"][0]["puzzles"],
        json!([{ "id": 7, "name": "=1+1" }])
    );
}

#[test]
fn a_player_from_the_environment_narrows_the_export_aloud() {
    let log = club();
    assert!(
        log.run("SOLVELOG_PLAYER=Idle export")
            .err
            .contains("SOLVELOG_PLAYER")
    );
    assert_eq!(log.run("export --player Idle").err, "");
}
