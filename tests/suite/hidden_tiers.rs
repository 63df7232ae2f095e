//! With `hide-tiers` on, no command tells a pupil anything that follows from a hidden tier.

use serde_json::json;

use crate::{
    club::{COACH, club, with},
    sandbox::Sandbox,
};

/// The club with hidden tiers. Newt has solved the puzzle 1, and Zelda alone the new `secret`.
fn club_with_secret(tier: &str) -> Sandbox {
    let log = club();
    for line in [
        "config hide-tiers on",
        "player add Zelda",
        &format!("puzzle add secret --tier {tier} --id 0"),
        &format!("puzzle add untried --tier {tier}"),
        "solved secret 5m --player Zelda",
        "solved 1 5m --player Newt",
    ] {
        log.ok(&with(COACH, line));
    }
    log
}

#[test]
fn what_a_pupil_is_shown_does_not_depend_on_a_hidden_tier() {
    let logs = ["VE", "EX"].map(club_with_secret);
    for line in [
        "player list",
        "player list --period week",
        "player show Zelda",
        "puzzle list",
        "puzzle show secret",
        "next",
        "set show homework",
        "history --all-players",
        "export",
    ] {
        for form in ["", "--json"] {
            let line = format!("{line} {form} --player Newt");
            assert_eq!(logs[0].ok(&line), logs[1].ok(&line), "{line}");
        }
    }
}

#[test]
fn hidden_xp_is_null_and_the_leaderboard_goes_by_puzzles_solved() {
    let log = club_with_secret("EX");
    let board = |line: &str| {
        let players = log.json(line);
        let rows = players.as_array().unwrap().iter().take(4);
        json!(
            rows.map(|row| [&row["name"], &row["xp"]])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(
        board("player list --player Newt"),
        json!([
            ["Madam", null],
            ["Steve", null],
            ["Newt", 5],
            ["Zelda", null]
        ])
    );
    assert_eq!(
        board(&with(COACH, "player list")),
        json!([["Madam", 165], ["Zelda", 120], ["Steve", 110], ["Newt", 5]])
    );
}

#[test]
fn calibrate_judges_only_the_tiers_that_the_player_may_see() {
    let log = club_with_secret("EX");
    let shown = log.json("calibrate --player Newt");
    let secret = shown["puzzles"][0].as_object().unwrap();
    let known: Vec<_> = secret
        .keys()
        .filter(|&key| !secret[key].is_null())
        .collect();
    assert_eq!(known, ["id", "name", "testers"]);
    assert_eq!(shown["puzzles"][1]["tier"], "VE");
    assert!(shown["labels"].is_null() && shown["players"][0]["skill"].is_null());
    assert!(!log.ok("calibrate --player Newt").contains("EX"));
    assert_eq!(
        log.json(&with(COACH, "calibrate"))["puzzles"][0]["tier"],
        "EX"
    );
}

#[test]
fn an_export_with_hidden_tiers_takes_a_coach_or_with_none_a_yes() {
    let log = club_with_secret("EX");
    for line in ["export", "export --format json", "export --yes"] {
        assert!(log.refused(line).contains("coach"), "{line}");
    }
    assert!(log.ok(&with(COACH, "export")).contains("EX"));

    let log = Sandbox::with_example();
    log.ok("config hide-tiers on");
    assert!(log.refused("export").contains("--yes"));
    assert!(log.ok("export --yes").contains("EX"));
}
