//! A full `merge`: what it asks, what it decides, and files with extreme values.

use std::fs;

use serde_json::json;

use crate::sandbox::Sandbox;

/// The example, and a copy of it in `other.ron`.
fn two_copies() -> Sandbox {
    let log = Sandbox::with_example();
    log.write("other.ron", log.text());
    log
}

/// The command line at this hour of the sandbox's day, before its usual noon.
fn at(hour: u8, line: &str) -> String {
    format!("SOLVELOG_NOW=2026-03-11T{hour:02}:00:00Z {line}")
}

fn in_2099(line: &str) -> String {
    format!("SOLVELOG_NOW=2099-01-01T12:00:00Z {line}")
}

fn as_coach(line: &str) -> String {
    format!("SOLVELOG_PASSWORD=chalk {line}")
}

fn add_coach(log: &Sandbox) {
    log.ok_with_input("player add Coach --coach --password-stdin", "chalk");
}

/// Merges each copy with the other as it was. Both must give one file, to which neither of the old
/// copies adds anything.
#[track_caller]
fn merge_both_ways(log: &Sandbox) {
    log.write("ours.ron", log.text());
    fs::copy(log.path("other.ron"), log.path("theirs.ron")).unwrap();
    log.ok("merge theirs.ron --yes");
    log.ok("--file other.ron merge ours.ron --yes");
    assert_eq!(
        fs::read_to_string(log.path("other.ron")).unwrap(),
        log.text()
    );
    for copy in ["ours.ron", "theirs.ron"] {
        assert_eq!(
            log.json(&format!("merge {copy}"))["changed"],
            false,
            "{copy}"
        );
    }
}

/// Adds a change with this id time and these ops to `other.ron`, as an editor would.
fn write_by_hand(log: &Sandbox, time: &str, ops: &str) {
    let text = log.text();
    let body = text.strip_suffix("])\n").unwrap();
    log.write(
        "other.ron",
        format!("{body}(id:\"{time} 00000000000000aa\",ops:[{ops}]),\n])\n"),
    );
}

/// The id in the first field of this name in the log.
fn first_id(log: &Sandbox, field: &str) -> String {
    let text = log.text();
    let (_, rest) = text.split_once(&format!("({field}:")).unwrap();
    rest[..18].to_owned()
}

#[test]
fn a_coach_is_asked_about_everything_but_attempts_and_new_puzzles() {
    let log = Sandbox::with_example();
    add_coach(&log);
    for line in [
        "player add Steve",
        "solved first-steps --tier EX",
        "xp award 5000 --source quest",
        "config max-level-xp 1000",
        "xp source solve --multiplier 9",
        "xp source solve --multiplier 1",
    ] {
        log.ok(&format!("--file home.ron {line}"));
    }
    log.ok_with_input(
        "--file home.ron player passwd Steve --password-stdin",
        "mine",
    );
    log.ok("SOLVELOG_PASSWORD=mine --file home.ron player edit Steve --role coach");

    let refusal = log.refused(&as_coach("merge home.ron"));
    let foreseen = log.ok(&as_coach("merge home.ron --dry-run"));
    let report = log.ok(&as_coach("merge home.ron --yes"));
    assert!(refusal.contains("--yes"), "{refusal}");
    for words in [
        "rated first-steps Expert",
        "awarded Steve 5000",
        "set max-level-xp to 1000",
        "multiplier of solve to 9",
        "set the password of Steve",
        "made Steve a coach",
    ] {
        for text in [&refusal, &foreseen, &report] {
            assert!(text.contains(words), "{words} is not in {text}");
        }
    }
}

#[test]
fn attempts_and_new_puzzles_reach_a_coach_unasked_and_are_reported() {
    let log = Sandbox::with_example();
    add_coach(&log);
    for line in [
        "player add Steve",
        "solved knot --tier ME",
        "attempt edit 1 --time 5m",
        "puzzle edit knot --note mine",
        "solved first-steps --tier VE",
    ] {
        log.ok(&format!("--file home.ron {line}"));
    }
    assert_eq!(
        log.json(&as_coach("merge home.ron"))["arrived"],
        json!(["added 1 puzzle", "added 2 attempts by Steve"])
    );
}

#[test]
fn a_coach_is_asked_about_a_shared_change_that_was_rewritten_by_hand() {
    let log = Sandbox::with_example();
    add_coach(&log);
    let text = log.text();
    let extra = "name:\"Steve\"),Configure(to:HideTiers(true))";
    log.write("other.ron", text.replace("name:\"Steve\")", extra));
    let refusal = log.refused(&as_coach("merge other.ron"));
    assert!(refusal.contains("set hide-tiers to on"), "{refusal}");
}

#[test]
fn any_log_asks_before_an_attempt_goes_or_a_player_is_erased() {
    for (line, words, attempts) in [
        (
            "player remove Madam --yes",
            "erased Madam and their 3 attempts",
            3,
        ),
        ("attempt remove 1", "removed 1 attempt by Madam", 5),
        ("undo --player Steve", "removed 1 attempt by Steve", 5),
        ("puzzle remove two-crates", "by Steve at two-crates", 5),
    ] {
        let log = two_copies();
        log.ok(&format!("--file other.ron {line}"));
        let refusal = log.refused("merge other.ron");
        assert!(refusal.contains(words), "{refusal}");
        assert!(log.ok("merge other.ron --yes").contains(words));
        assert_eq!(log.counts()[2], attempts, "{line}");
    }
}

#[test]
fn a_solve_that_the_remover_never_saw_stays_and_those_that_they_saw_go() {
    for (solve_hour, removal_hour) in [(9, 10), (10, 9)] {
        let log = two_copies();
        log.ok(&at(solve_hour, "solved two-crates 77 --player Madam"));
        log.ok(&at(
            removal_hour,
            "--file other.ron puzzle remove two-crates",
        ));
        merge_both_ways(&log);
        let puzzle = log.json("puzzle show two-crates");
        assert_eq!(
            [&puzzle["solved"], &puzzle["median_seconds"]],
            [&json!(1), &json!(77.0)]
        );
        assert_eq!((log.xp("Madam"), log.xp("Steve")), (165 + 10, 110 - 10));

        // This time the remover has seen it.
        log.ok("--file other.ron puzzle remove two-crates");
        merge_both_ways(&log);
        assert_eq!((log.counts(), log.xp("Madam")), ([2, 5, 5], 165));
    }
}

#[test]
fn a_kept_solve_that_a_third_copy_removed_stays_removed() {
    let log = two_copies();
    log.ok(&at(8, "solved 4 --player Steve"));
    log.write("third.ron", log.text());
    log.ok(&at(9, "--file third.ron attempt remove 7"));
    log.ok(&at(10, "--file other.ron puzzle remove 4"));
    log.ok("merge other.ron --yes");
    assert_eq!(log.xp("Steve"), 110 + 40);
    log.ok("merge third.ron --yes");
    assert_eq!(log.xp("Steve"), 110);
}

#[test]
fn changes_under_right_clocks_keep_their_order_after_one_under_a_wrong_clock() {
    let log = two_copies();
    log.ok(&in_2099("puzzle edit 3 --note oops"));
    log.ok(&at(8, "puzzle remove 4"));
    log.ok(&at(8, "puzzle edit 1 --note earlier"));
    log.ok(&at(8, "config max-level-xp 1000"));
    log.ok_with_input(&at(8, "player passwd Madam --password-stdin"), "older");
    log.ok(&at(9, "--file other.ron solved 4 --player Steve"));
    log.ok(&at(9, "--file other.ron puzzle edit 1 --note later"));
    log.ok(&at(9, "--file other.ron puzzle edit 5 --note earlier"));
    log.ok(&at(9, "--file other.ron config max-level-xp 2000"));
    log.ok_with_input(
        &at(9, "--file other.ron player passwd Madam --password-stdin"),
        "newer",
    );
    log.ok(&at(10, "puzzle edit 5 --note later"));
    merge_both_ways(&log);

    assert_eq!(log.xp("Steve"), 110 + 40);
    for puzzle in [1, 5] {
        assert_eq!(log.json(&format!("puzzle show {puzzle}"))["note"], "later");
    }
    assert_eq!(log.ok("config max-level-xp").trim(), "2000");
    log.ok("SOLVELOG_PASSWORD=newer player verify Madam");
    assert_eq!(log.text().matches("SetPassword").count(), 1);
}

#[test]
fn the_latest_of_three_edits_stands_whichever_is_merged_first() {
    for order in [["other.ron", "third.ron"], ["third.ron", "other.ron"]] {
        let log = two_copies();
        log.write("third.ron", log.text());
        log.ok(&in_2099("puzzle edit 1 --note oops"));
        log.ok(&at(8, "puzzle edit 1 --note first"));
        log.ok(&at(9, "--file other.ron puzzle edit 1 --note second"));
        log.ok(&at(10, "--file third.ron puzzle edit 1 --note third"));
        for copy in order {
            log.ok(&format!("merge {copy}"));
        }
        assert_eq!(log.json("puzzle show 1")["note"], "third");
    }
}

#[test]
fn a_password_that_was_replaced_under_a_wrong_clock_does_not_come_back() {
    for clock in ["1999-01-01", "2026-03-10", "2099-01-01"] {
        let log = Sandbox::with_example();
        log.ok_with_input("player passwd Madam --password-stdin", "old");
        log.write("other.ron", log.text());
        let line = format!(
            "SOLVELOG_NOW={clock}T12:00:00Z SOLVELOG_PASSWORD=old player passwd Madam --password-stdin"
        );
        log.ok_with_input(&line, "new");
        merge_both_ways(&log);
        log.ok("SOLVELOG_PASSWORD=new player verify Madam");
    }
}

#[test]
fn a_join_in_one_copy_hands_over_no_password_from_the_other() {
    for (join_hour, password_hour) in [(9, 10), (10, 9)] {
        let log = two_copies();
        log.ok(&at(join_hour, "player join Madam Steve"));
        let line = "--file other.ron player passwd Steve --password-stdin";
        log.ok_with_input(&at(password_hour, line), "his");
        merge_both_ways(&log);
        log.ok_with_input(
            "SOLVELOG_PASSWORD=his player passwd Steve --password-stdin",
            "new",
        );
        log.ok("SOLVELOG_PASSWORD=new player verify Steve");
        assert_eq!((log.xp("Madam"), log.xp("Steve")), (165, 110));
    }
}

#[test]
fn attempts_get_distinct_ids_after_the_highest_one_was_merged() {
    let log = Sandbox::with_example();
    let player = first_id(&log, "player");
    let puzzle = first_id(&log, "puzzle");
    let attempt = format!("Attempt(id:4294967295,player:{player},puzzle:{puzzle},outcome:Solved)");
    write_by_hand(&log, "2026-03-11T10:00:00.000000Z", &attempt);
    log.ok("merge other.ron");
    for id in [7, 8] {
        assert_eq!(log.json("solved 2 --player Steve")["attempt"]["id"], id);
    }
    let rows: String = (1..=9)
        .map(|row| format!("Steve,new{row},solved\n"))
        .collect();
    log.write("rows.csv", format!("player,puzzle,outcome\n{rows}"));
    log.ok("import rows.csv");
    for id in [4294967295_u32, 7, 8, 17, 6] {
        log.ok(&format!("attempt remove {id}"));
    }
    assert_eq!(log.counts()[2], 6 + 1 + 2 + 9 - 5);
}

#[test]
fn nine_equal_awards_in_one_change_are_merged_in_full() {
    let log = Sandbox::with_example();
    let player = first_id(&log, "player");
    let award = format!("Award(player:{player},source:\"quest\",points:5,date:\"2026-03-11\")");
    write_by_hand(
        &log,
        "2026-03-11T10:00:00.000000Z",
        &[award.as_str(); 9].join(","),
    );
    log.ok("merge other.ron");
    assert_eq!(log.xp("Madam"), 165 + 45);
}

#[test]
fn a_copy_that_would_use_up_the_ids_of_changes_is_refused() {
    let log = Sandbox::with_example();
    write_by_hand(
        &log,
        "9999-12-30T22:00:00.999999Z",
        "Configure(to:HideTiers(true))",
    );
    assert!(log.refused("merge other.ron").contains("dated so late"));
    log.ok("solved 4 --player Steve");
}

#[test]
fn a_coach_is_asked_about_a_solve_that_names_its_own_price() {
    let club = Sandbox::with_example();
    club.ok_with_input("player add Coach --coach --password-stdin", "chalk\n");
    club.write("home.ron", club.bytes());
    club.ok("--file home.ron solved 1 --player Steve");
    let honest = std::fs::read_to_string(club.path("home.ron")).unwrap();
    let (before, after) = honest.rsplit_once(")]),").unwrap();
    let price = ",price:(tier:EX,multiplier:1000.0)";
    club.write("home.ron", format!("{before}{price})]),{after}"));
    let refusal = club.refused("SOLVELOG_PASSWORD=chalk merge home.ron");
    assert!(
        refusal.contains("paid a solve at Expert × 1000"),
        "{refusal}"
    );
}
