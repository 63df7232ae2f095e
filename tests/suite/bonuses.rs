//! The bonuses for reviews, finished sets and streaks.

use crate::sandbox::Sandbox;

/// The line, as run at noon on this day of March.
fn on(day: u32, line: &str) -> String {
    format!("SOLVELOG_NOW=2026-03-{day:02}T12:00:00Z {line}")
}

/// The source and the XP of each bonus of Madam.
fn bonuses(log: &Sandbox) -> Vec<String> {
    let entries = log.json("xp log --player Madam");
    let entries = entries.as_array().unwrap().iter();
    let bonuses = entries.filter(|entry| entry["source"] != "solve");
    bonuses
        .map(|entry| format!("{} {}", entry["source"].as_str().unwrap(), entry["xp"]))
        .collect()
}

/// Madam solved a Hard puzzle on the 1st, so that it is due on the 9th.
fn with_a_review() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Madam");
    log.ok(&on(1, "log maze hard"));
    log.ok("puzzle add other --tier easy");
    log
}

/// Madam has solved two of a set of three, which is due on the 11th.
fn with_a_set() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Madam");
    log.ok("log Step 1-3 hard");
    log.ok("set add Week 1 2 3 --due 2026-03-11");
    log.ok("solved 1");
    log.ok("solved 2");
    log
}

/// Madam has solved something on each day from the 5th to the 10th.
fn with_a_streak() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Madam");
    for day in 5..=10 {
        log.ok(&on(day, &format!("log Step {day} VE")));
    }
    log
}

#[test]
fn a_review_pays_a_fifth_if_it_is_due_unaided_and_not_backdated() {
    for line in [
        on(8, "solved maze"),
        on(11, "solved maze --helped"),
        on(11, "solved maze --at yesterday"),
    ] {
        let log = with_a_review();
        assert_eq!(log.json(&line)["earned"], 0, "{line}");
    }
    let log = with_a_review();
    assert!(
        log.ok("solved maze")
            .contains("+8 XP (review +8), 48 in all")
    );
    assert_eq!(log.json("solved maze")["earned"], 0);
    assert!(log.ok("xp log").contains("8 × 1 = 8  review of maze"));
}

#[test]
fn a_bonus_goes_when_its_attempt_no_longer_earns_it_and_an_undo_brings_it_back() {
    let log = with_a_review();
    log.ok("solved maze");
    for line in [
        "attempt remove 2",
        "attempt edit 2 --outcome helped",
        "attempt edit 2 --at yesterday",
        "attempt edit 2 --puzzle other",
    ] {
        log.ok(line);
        assert_eq!(bonuses(&log), [""; 0], "{line}");
        log.ok("undo");
        assert_eq!(bonuses(&log), ["review 8"], "{line}");
    }
    log.ok("undo");
    assert_eq!(log.xp("Madam"), 40);
    log.ok("redo");
    log.ok("attempt edit 2 --time 5m --at 09:00 --note early");
    assert_eq!(log.xp("Madam"), 48);
}

#[test]
fn a_finished_set_pays_a_tenth_once_unless_it_is_overdue_or_small() {
    let log = with_a_set();
    assert_eq!(log.json("solved 3")["earned"], 40 + 12);
    log.ok("attempt remove 1");
    log.ok("solved 1");
    assert_eq!(bonuses(&log), ["set 12"]);

    assert_eq!(with_a_set().json(&on(12, "solved 3"))["earned"], 40);
    let small = with_a_set();
    small.ok("set edit Week --remove 1");
    assert_eq!(small.json("solved 3")["earned"], 40);
}

#[test]
fn the_removal_of_a_puzzle_counts_its_bonuses_among_the_xp_that_goes() {
    let log = with_a_set();
    log.ok("solved 3");
    assert_eq!(log.json("player show")["xp"], 3 * 40 + 12);

    assert!(log.ok("puzzle remove 3").contains(", 52 XP and "));
    assert_eq!(log.json("player show")["xp"], 2 * 40);
}

#[test]
fn the_seventh_day_of_a_streak_pays_once_under_its_own_multiplier() {
    let log = with_a_streak();
    log.ok("xp source streak --multiplier 1.5");
    assert!(log.ok("log Step 11").contains("+20 XP (7-day streak +15)"));
    log.ok("log Step 12");
    // Without its first day, the streak is seven days long once more.
    log.ok("attempt remove 1");
    log.ok(&on(12, "log Step 13"));
    assert_eq!(bonuses(&log), ["streak 15"]);
    assert_eq!(
        log.json("player list --period week")[0]["period_xp"],
        5 * 5 + 15
    );

    let off = with_a_streak();
    off.ok("xp source streak --multiplier 0");
    off.ok("log Step 11");
    assert_eq!(bonuses(&off), [""; 0]);
}

#[test]
fn an_import_earns_none_and_the_json_export_carries_those_that_were_earned() {
    for (log, puzzle) in [
        (with_a_review(), "maze"),
        (with_a_set(), "Step 3"),
        (with_a_streak(), "Step 5"),
    ] {
        let row = format!("player,puzzle,outcome,date\nMadam,{puzzle},solved,2026-03-11\n");
        log.ok_with_input("import - --changed-rows add", &row);
        assert_eq!(bonuses(&log), [""; 0]);
        log.ok("undo");

        log.ok(&format!("solved '{puzzle}'"));
        let copy = Sandbox::new();
        copy.ok_with_input("import -", &log.ok("export --format json"));
        assert_eq!(bonuses(&copy).len(), 1);
        assert_eq!(copy.ok("xp log"), log.ok("xp log"));
    }
}

#[test]
fn a_bonus_that_two_copies_earned_is_paid_once_after_a_merge() {
    for (log, puzzle) in [
        (with_a_review(), "maze"),
        (with_a_set(), "Step 3"),
        (with_a_streak(), "Step 5"),
    ] {
        log.write("laptop.ron", log.bytes());
        log.ok(&format!("solved '{puzzle}'"));
        log.ok(&format!("--file laptop.ron solved '{puzzle}' 5m"));
        let (xp, paid) = (log.xp("Madam"), bonuses(&log));
        assert_eq!(paid.len(), 1);
        log.ok("merge laptop.ron");
        assert_eq!((log.xp("Madam"), bonuses(&log)), (xp, paid));
    }
}

#[test]
fn a_pupil_gains_nothing_by_earning_a_bonus_again_or_by_writing_one() {
    let log = with_a_set();
    log.ok_with_input("player add Coach --coach --password-stdin", "chalk\n");
    log.write("home.ron", log.bytes());
    log.ok("solved 3 --player Madam");
    log.ok("SOLVELOG_PASSWORD=chalk xp source set --multiplier 5");
    log.ok("attempt remove 3 --player Madam");
    log.ok("solved 3 --player Madam");
    assert_eq!(bonuses(&log), ["set 12"]);

    let club = with_a_set();
    club.ok_with_input("player add Coach --coach --password-stdin", "chalk\n");
    club.write("home.ron", club.bytes());
    club.ok("--file home.ron solved 3 --player Madam");
    let honest = std::fs::read_to_string(club.path("home.ron")).unwrap();
    club.write("forged.ron", honest.replace("points:12,", "points:1200,"));
    let refusal = club.refused("SOLVELOG_PASSWORD=chalk merge forged.ron");
    assert!(
        refusal.contains("gave Madam a set bonus of 1200 XP"),
        "{refusal}"
    );
    club.ok("SOLVELOG_PASSWORD=chalk merge home.ron");
}
