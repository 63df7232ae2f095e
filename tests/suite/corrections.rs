//! In a log with a coach, a pupil neither overrules the coach nor raises their own pay.

use crate::{
    club::{COACH, STEVE, club, with},
    sandbox::Sandbox,
};

/// Runs a line as Newt, who has no password, at noon on a day of April.
#[track_caller]
fn newt(log: &Sandbox, day: u32, line: &str) {
    log.ok(&format!("{} {line} --player Newt", noon(day)));
}

#[track_caller]
fn coach(log: &Sandbox, day: u32, line: &str) {
    log.ok(&with(COACH, &format!("{} {line}", noon(day))));
}

fn noon(day: u32) -> String {
    format!("SOLVELOG_NOW=2026-04-{day:02}T12:00:00Z")
}

/// Newt solved the puzzle 4 for 40 XP on 1 April, as the attempt 7. From the 2nd, solves pay double.
/// Reviews pay nothing, so that only the price of a solve shows.
fn double_week() -> Sandbox {
    let log = club();
    coach(&log, 1, "xp source review --multiplier 0");
    newt(&log, 1, "solved 4");
    coach(&log, 2, "xp source solve --multiplier 2");
    log
}

/// The same log once the week has ended, on the 9th.
fn after_double_week() -> Sandbox {
    let log = double_week();
    coach(&log, 9, "xp source solve --multiplier 1");
    log
}

#[test]
fn only_a_coach_changes_what_a_coach_corrected() {
    for (pupil, password) in [("Steve", STEVE), ("Newt", "")] {
        let log = club();
        let as_pupil = |line: &str| with(password, &format!("{line} --player {pupil}"));
        let xp_before = log.xp(pupil);
        log.ok(&as_pupil("solved 6"));
        log.ok(&with(COACH, "attempt edit 7 --outcome abandoned"));

        for line in [
            "attempt edit 7 --outcome solved",
            "attempt remove 7",
            "undo",
        ] {
            log.refused(&as_pupil(line));
        }
        let refusal = log.refused(&as_pupil("attempt edit 7 --note mine"));
        assert!(refusal.contains("Frizzle corrected"), "{refusal}");
        assert_eq!(log.xp(pupil), xp_before);

        log.ok(&with(COACH, "undo"));
        assert_eq!(log.xp(pupil), xp_before + 120);
        log.ok(&as_pupil("attempt edit 7 --note mine"));
    }
}

#[test]
fn a_coachs_removal_is_the_coachs_to_undo_whoever_is_named() {
    let log = club();
    log.ok("solved 6 --player Newt");
    log.ok(&with(COACH, "attempt remove 7 --player Newt"));
    log.refused("undo --player Newt");
    assert_eq!(log.xp("Newt"), 0);
    assert!(log.ok(&with(COACH, "undo")).contains("removed Newt's"));
    assert_eq!(log.xp("Newt"), 120);
}

#[cfg(unix)]
#[test]
fn a_terminal_asks_whose_correction_it_is_where_no_password_would_tell() {
    let log = club();
    log.ok("solved 6 --player Newt");
    let command = log.command("attempt edit 7 --outcome abandoned");
    let mut terminal = crate::pty::Pty::spawn(&command);
    terminal.see("Whose correction").see("[1-2]").press("1\r");
    terminal.see("Password for a coach");
    terminal.until("hidden input", |it| it.changed_modes() == ["raw"]);
    assert!(terminal.press(&format!("{COACH}\r")).end().success());
    log.refused("attempt edit 7 --outcome solved --player Newt");
}

#[test]
fn an_old_solve_cannot_be_brought_into_a_double_week() {
    let tricks: [&[&str]; 7] = [
        &["attempt remove 7", "solved 4"],
        &["attempt edit 7 --at now"],
        &["undo", "solved 4"],
        &["solved 4", "attempt remove 7"],
        &["solved 4", "attempt edit 7 --outcome abandoned"],
        &["attempt edit 7 --outcome helped", "solved 4"],
        &[
            "attempt edit 7 --outcome abandoned",
            "attempt edit 7 --outcome solved --at now",
        ],
    ];
    for trick in tricks {
        let log = double_week();
        for line in trick {
            newt(&log, 3, line);
        }
        assert_eq!(log.xp("Newt"), 40, "{trick:?}");
    }
}

#[test]
fn a_solve_cannot_be_backdated_into_a_double_week() {
    let backdated = "solved 5 --at 2026-04-04";
    let tricks: [&[&str]; 4] = [
        &[backdated],
        &[backdated, "undo", backdated],
        &["solved 5", "attempt edit 8 --at 2026-04-04"],
        &[
            "abandoned 5 --at 2026-04-04",
            "attempt edit 8 --outcome solved",
        ],
    ];
    for trick in tricks {
        let log = after_double_week();
        for line in trick {
            newt(&log, 28, line);
        }
        assert_eq!(log.xp("Newt"), 40 + 80, "{trick:?}");
    }
}

#[test]
fn a_solve_does_not_gain_from_a_tier_that_was_raised_later() {
    let tricks: [&[&str]; 2] = [
        &["attempt edit 7 --puzzle 2", "attempt edit 7 --puzzle 4"],
        &["solved 4 --at 2026-03-20"],
    ];
    for trick in tricks {
        let log = club();
        newt(&log, 1, "solved 4");
        coach(&log, 2, "puzzle edit 4 --tier EX");
        for line in trick {
            newt(&log, 3, line);
        }
        assert_eq!(log.xp("Newt"), 40, "{trick:?}");
    }
}

#[test]
fn honest_work_in_a_double_week_pays_double_and_keeps_that_when_corrected() {
    let log = club();
    newt(&log, 1, "solved 4 --helped");
    coach(&log, 2, "xp source solve --multiplier 2");
    newt(&log, 3, "solved 4");
    newt(&log, 4, "solved 5 --at yesterday");
    coach(&log, 9, "xp source solve --multiplier 1");
    newt(&log, 28, "attempt edit 9 --at 2026-04-05 --time 5m");
    let review = 8;
    assert_eq!(log.xp("Newt"), 20 + 2 * 20 + review + 2 * 80);
    assert!(!log.text().contains("Price"));
}

#[test]
fn a_slip_that_was_undone_before_a_double_week_costs_nothing_in_it() {
    let log = club();
    newt(&log, 1, "solved 4");
    newt(&log, 1, "undo");
    coach(&log, 2, "xp source solve --multiplier 2");
    newt(&log, 3, "solved 4");
    assert_eq!(log.xp("Newt"), 80);
}

#[test]
fn a_pupil_is_told_of_a_lower_price_and_a_coach_can_grant_the_higher() {
    let log = after_double_week();
    let ran = log.run(&format!(
        "{} solved 5 --at 2026-04-04 --player Newt",
        noon(28)
    ));
    assert!(ran.out.contains("+80 XP") && ran.err.contains("backdated"));
    coach(&log, 28, "attempt edit 8 --at 2026-04-05");
    assert_eq!(log.xp("Newt"), 40 + 160);
}

#[test]
fn with_no_coach_a_solve_is_paid_by_its_date() {
    let log = Sandbox::with_example();
    log.ok("player add Newt");
    newt(&log, 2, "xp source solve --multiplier 2");
    newt(&log, 9, "xp source solve --multiplier 1");
    newt(&log, 28, "solved 5 --at 2026-04-04");
    assert_eq!(log.xp("Newt"), 160);
}

#[test]
fn the_multiplier_that_is_shown_is_the_one_that_pays() {
    let log = Sandbox::with_example();
    log.ok("SOLVELOG_NOW=2099-01-01T12:00:00Z xp source solve --multiplier 2");
    assert_eq!(log.json("xp source")["solve"], 1.0);
    assert_eq!(log.json("solved 2 --player Madam")["earned"], 10);
    assert_eq!(log.json("xp source solve --multiplier 3")["solve"], 3.0);
    assert_eq!(log.json("solved 3 --player Madam")["earned"], 60);
}
