//! One player or puzzle stays one: across copies, after an erasure, and under a name that only
//! looks different.

use crate::sandbox::Sandbox;

const ROWS: &str = "player,puzzle,outcome,seconds,tier,note\nSteve,two-sum,solved,60,EA,private\n";

/// Madam and the puzzle `ladder`, in the log and in `laptop.ron`, beside `rows.csv`.
fn two_copies() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Madam");
    log.ok("puzzle add ladder --tier EA");
    log.write("laptop.ron", log.bytes());
    log.write("rows.csv", ROWS);
    log
}

fn at(hour: u8, line: &str) -> String {
    format!("SOLVELOG_NOW=2026-03-11T{hour}:00:00Z {line}")
}

fn bytes_of(log: &Sandbox, name: &str) -> Vec<u8> {
    std::fs::read(log.path(name)).unwrap()
}

#[test]
fn a_row_imported_into_two_copies_counts_once_after_a_rename_or_a_join() {
    for (edit, counts, player) in [
        ("puzzle edit two-sum --name pairs", [2, 2, 1], "Steve"),
        ("puzzle join ladder two-sum --yes", [2, 1, 1], "Steve"),
        ("player edit Steve --name 'Steve B'", [2, 2, 1], "Steve B"),
        ("player join Madam Steve --yes", [1, 2, 1], "Madam"),
    ] {
        let log = two_copies();
        log.ok(&at(13, "import rows.csv"));
        log.ok(&at(14, edit));
        log.ok(&at(15, "--file laptop.ron import rows.csv"));
        log.write("desk.ron", log.bytes());

        log.ok(&at(16, "merge laptop.ron"));
        assert_eq!((log.counts(), log.xp(player)), (counts, 10), "{edit}");

        log.ok(&at(17, "--file laptop.ron merge desk.ron"));
        assert!(bytes_of(&log, "laptop.ron") == log.bytes(), "{edit}");
        assert_eq!(log.json("import rows.csv")["attempts"]["added"], 0);
    }
}

#[test]
fn a_rename_that_arrives_late_parts_nothing() {
    let log = two_copies();
    log.ok(&at(13, "import rows.csv"));
    log.write("third.ron", log.bytes());
    log.ok(&at(14, "--file third.ron puzzle edit two-sum --name pairs"));
    log.ok(&at(14, "--file third.ron player edit Steve --name Stephen"));
    log.ok(&at(15, "--file laptop.ron import rows.csv"));
    log.ok(&at(16, "merge laptop.ron"));
    log.ok(&at(17, "merge third.ron"));
    assert_eq!((log.counts(), log.xp("Stephen")), ([2, 2, 1], 10));
}

#[test]
fn a_correction_of_either_row_survives_the_match() {
    let log = two_copies();
    log.ok(&at(13, "import rows.csv"));
    log.ok(&at(14, "puzzle edit two-sum --name pairs"));
    log.ok(&at(15, "--file laptop.ron import rows.csv"));
    log.ok(&at(16, "--file laptop.ron attempt edit 1 --time 75s"));
    log.ok(&at(17, "merge laptop.ron"));
    let history = log.json("history --player Steve");
    assert_eq!(history.as_array().unwrap().len(), 1);
    assert_eq!(history[0]["seconds"], 75.0);
    assert_eq!(history[0]["puzzle"], "pairs");
}

#[test]
fn a_name_that_was_freed_and_given_again_is_another_player() {
    let log = two_copies();
    log.ok(&at(13, "player edit Madam --name 'Madam B'"));
    log.ok(&at(14, "player add Madam"));
    log.ok(&at(15, "--file laptop.ron solved ladder --player Madam"));
    log.ok(&at(16, "merge laptop.ron"));
    assert_eq!([log.xp("Madam B"), log.xp("Madam")], [10, 0]);
}

#[test]
fn an_erased_player_comes_back_by_no_import_until_the_name_is_added_again() {
    let log = two_copies();
    log.ok("import rows.csv");
    log.ok("player edit Steve --name Stephen");
    log.ok("player remove Stephen --yes");

    assert!(log.ok("import rows.csv").contains("rows are left out"));
    log.write("own.csv", "puzzle,outcome\nladder,solved\n");
    let refusal = log.refused("import own.csv --player stephen");
    assert!(refusal.contains("player add"), "{refusal}");
    assert!(!log.text().contains("Ste") && !log.text().contains("private"));

    log.ok("player add Steve");
    log.ok("import rows.csv");
    assert_eq!(log.counts(), [2, 2, 1]);
}

#[test]
fn an_erased_player_comes_back_by_no_merge_of_a_copy_that_added_him_apart() {
    let log = two_copies();
    log.ok(&at(13, "import rows.csv"));
    log.ok(&at(14, "player remove Steve --yes"));
    log.ok(&at(15, "--file laptop.ron import rows.csv"));
    log.write("desk.ron", log.bytes());

    assert!(
        log.ok("merge laptop.ron --yes")
            .contains("Steve was removed")
    );
    assert!(!log.text().contains("Steve") && !log.text().contains("private"));
    log.ok("--file laptop.ron merge desk.ron --yes");
    assert!(bytes_of(&log, "laptop.ron") == log.bytes());

    // Whoever knows of the erasure adds the name on purpose.
    log.ok(&at(16, "--file laptop.ron player add Steve"));
    log.ok("merge laptop.ron");
    assert_eq!(log.counts(), [2, 2, 0]);
}

#[test]
fn an_invisible_character_makes_no_second_player_puzzle_or_set() {
    let log = Sandbox::with_example();
    log.ok("set add 'week one' 1");
    for line in [
        "player add Ste\u{200b}ve",
        "player add steve\u{fe0f}",
        "player edit Madam --name \u{2060}Steve",
        "puzzle add two\u{ad}-crates --tier EA",
        "puzzle edit 1 --name two-crates\u{200d}",
        "set add 'week\u{a0}\u{200b}one' 1",
    ] {
        assert!(log.refused(line).contains("already taken"), "{line}");
    }
    assert!(log.refused("player add \u{3164}").contains("invisible"));

    log.ok("player add A\u{200b}da");
    assert!(log.refused("player add Ada").contains("already taken"));
    log.ok("solved two-\u{200b}crates --player Ada");
    assert_eq!(log.counts(), [3, 6, 7]);
}

#[test]
fn an_import_and_a_merge_match_names_that_look_alike() {
    let log = two_copies();
    log.write(
        "odd.csv",
        "player,puzzle,outcome\nMa\u{200b}dam,lad\u{200b}der,solved\n\
         Ada,knot,solved\nA\u{200b}da,kn\u{200b}ot,abandoned\n",
    );
    log.ok("import odd.csv");
    assert_eq!(log.counts(), [2, 2, 3]);

    log.ok("--file laptop.ron player add Ad\u{2060}a");
    log.ok("merge laptop.ron");
    assert_eq!(log.counts(), [2, 2, 3]);
}

#[test]
fn stored_players_whose_names_look_alike_stay_two() {
    let log = Sandbox::with_example();
    log.write("log.ron", log.text().replace("Madam", "Ste\u{200b}ve"));
    assert_eq!([log.xp("Steve"), log.xp("Ste\u{200b}ve")], [110, 165]);
}
