//! Awards, spans of multipliers, ranks, badges, and the start of a week.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn madam() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Madam");
    log
}

fn badge(log: &Sandbox, name: &str) -> Value {
    let badges = log.json("badges");
    let mut badges = badges.as_array().unwrap().iter();
    let badge = badges.find(|badge| badge["name"] == name).unwrap();
    json!([badge["earned"], badge["progress"], badge["goal"]])
}

#[test]
fn an_award_is_dated_corrected_and_removed_and_each_is_undone() {
    let log = madam();
    log.ok("xp award 5 --source quest");
    let given = log.json("xp award 50 --source quest --at 2026-03-06");
    assert_eq!([&given["entry"]["id"], &given["xp"]], [2, 55]);
    assert_eq!(log.json("player list --period week")[0]["period_xp"], 5);

    let edited = log.json("xp edit 2 --points 80 --multiplier 1.5 --at yesterday --note won");
    assert_eq!([&edited["entry"]["xp"], &edited["xp"]], [120, 125]);
    assert_eq!(log.json("player list --period week")[0]["period_xp"], 125);
    assert_eq!(log.json("xp remove 2")["xp"], 5);
    assert!(log.refused("xp edit 2 --points 1").contains("no award 2"));
    assert!(log.refused("xp edit 1 --source solve").contains("solving"));

    for xp in [125, 55, 5] {
        log.ok("undo");
        assert_eq!(log.xp("Madam"), xp);
    }
    assert_eq!(log.json("xp award 1 --source quest")["entry"]["id"], 3);
}

#[test]
fn the_corrections_of_an_award_merge_and_leave_with_their_player() {
    let log = madam();
    log.ok("xp award 50 --source quest");
    log.write("laptop.ron", log.bytes());
    log.ok("xp award 7 --source quest");
    log.ok("--file laptop.ron xp edit 1 --points 80 --note secret");
    log.ok("merge laptop.ron");
    assert_eq!(log.xp("Madam"), 87);
    log.ok("player remove Madam --yes");
    assert!(!log.text().contains("secret"));
}

#[test]
fn a_multiplier_holds_on_the_days_of_its_span_and_no_others() {
    let log = madam();
    log.ok("xp source solve --multiplier 1.5");
    let said = log.ok("xp source solve --multiplier 2 --from monday --to sunday");
    assert!(
        said.contains("× 2 from 2026-03-16 to 2026-03-22; × 1.5 from 2026-03-23"),
        "{said}"
    );
    // A day of practice runs from 04:00 to 04:00.
    for (now, xp) in [
        ("16T03:59", 15),
        ("16T04:00", 20),
        ("23T03:59", 20),
        ("23T04:00", 15),
    ] {
        let line = format!("SOLVELOG_NOW=2026-03-{now}:00Z solved p{now} --tier easy");
        assert_eq!(log.json(&line)["earned"], xp, "{now}");
    }
    for (day, xp) in [(15, 15), (16, 20), (22, 20), (23, 15)] {
        let line = format!(
            "SOLVELOG_NOW=2026-04-01T12:00:00Z solved d{day} --tier easy --at 2026-03-{day}"
        );
        assert_eq!(log.json(&line)["earned"], xp, "{day}");
    }
    let backwards = "xp source solve --multiplier 2 --from 2026-03-20 --to 2026-03-19";
    assert!(log.refused(backwards).contains("before it starts"));
}

#[test]
fn a_source_that_is_close_to_a_known_one_is_asked_about() {
    let log = madam();
    assert!(
        log.refused("xp source solv --multiplier 3")
            .contains("a source solve")
    );
    log.ok("xp source solv --multiplier 3 --yes");
    log.ok("xp source contest --multiplier 3");
    let sources = log.json("xp source");
    assert_eq!(
        [&sources["solve"], &sources["review"], &sources["solv"]],
        [1.0, 1.0, 3.0]
    );
}

#[test]
fn a_week_starts_on_the_day_that_is_set() {
    let log = madam();
    log.ok("log maze easy sunday");
    assert_eq!(log.json("player list --period week")[0]["period_xp"], 0);
    log.ok("config week-starts-on Sun");
    assert_eq!(log.json("config")["week-starts-on"], "sunday");
    assert_eq!(log.json("player list --period week")[0]["period_xp"], 10);
}

#[test]
fn players_of_equal_xp_are_in_natural_order() {
    let log = Sandbox::new();
    log.ok_with_input("import -", "player\nPupil 10\nSteve\nÉlève 1\nPupil 2\n");
    let list = log.json("player list");
    let names: Vec<_> = list
        .as_array()
        .unwrap()
        .iter()
        .map(|player| &player["name"])
        .collect();
    assert_eq!(names, ["Élève 1", "Pupil 2", "Pupil 10", "Steve"]);
}

#[test]
fn a_player_is_summed_up_with_a_rank_and_the_latest_few_attempts() {
    let log = madam();
    assert_eq!(log.json("player show")["rank"], "Novice");
    let rows: String = (1..=200)
        .map(|n| format!("Step {n},solved,EA,2026-03-10\n"))
        .collect();
    log.ok_with_input("import -", &format!("puzzle,outcome,tier,date\n{rows}"));
    let shown = log.json("player show");
    assert_eq!(
        (&shown["level"], &shown["rank"]),
        (&json!(20), &json!("Solver"))
    );
    assert_eq!(shown["log"].as_array().unwrap().len(), 200);
    let text = log.ok("player show");
    assert!(
        text.lines().count() < 20 && text.contains("Step 200"),
        "{text}"
    );
    assert!(text.contains("it ends today"), "{text}");
}

#[test]
fn badges_follow_from_the_log_with_the_day_on_which_each_was_earned() {
    let log = madam();
    assert!(log.json("badges").as_array().unwrap().len() >= 12);
    assert_eq!(badge(&log, "First step"), json!([null, 0, 1]));
    log.ok("log maze EX gave up 23h on 2026-03-01");
    log.ok("log maze 40m on 2026-03-02");
    log.ok("log maze 20m on 2026-03-03");
    log.ok("log other yesterday");
    log.ok("log third");
    for (name, expected) in [
        ("First step", json!(["2026-03-02", 1, 1])),
        ("Comeback", json!(["2026-03-02", 1, 1])),
        ("Summit", json!(["2026-03-02", 1, 1])),
        ("Twice as fast", json!(["2026-03-03", 1, 1])),
        ("Long haul", json!(["2026-03-03", 24, 24])),
        ("Ten down", json!([null, 3, 10])),
        ("Full week", json!([null, 2, 7])),
        ("Second look", json!([null, 1, 10])),
    ] {
        assert_eq!(badge(&log, name), expected, "{name}");
    }
    log.ok("set add Week 1 2 3");
    assert_eq!(badge(&log, "Finisher"), json!(["2026-03-11", 1, 1]));
    log.ok("attempt remove 1");
    assert_eq!(badge(&log, "Comeback"), json!([null, 0, 1]));
}

#[test]
fn an_undated_solve_earns_its_badge_on_the_day_of_its_import() {
    let log = madam();
    log.ok_with_input("import -", "puzzle,outcome\nmaze,solved\n");
    let later = log.json("SOLVELOG_NOW=2026-05-01T12:00:00Z badges");
    assert_eq!(later[0]["earned"], "2026-03-11");
}
