//! Questions in a real terminal, and what a script gets in their place.

use serde_json::{Value, json};

use crate::{
    pty::Pty,
    sandbox::{BINARY, Sandbox},
};

/// A log in which Ada is alone with the puzzles `p1` to `p3`.
fn three_puzzles() -> Sandbox {
    let log = Sandbox::new();
    log.ok("player add Ada");
    for number in 1..=3 {
        log.ok(&format!("puzzle add p{number} --tier easy"));
    }
    log
}

fn in_terminal(log: &Sandbox, line: &str) -> Pty {
    Pty::spawn(&log.command(line))
}

/// Waits for the question, types the answer, and says whether the command then succeeded.
#[track_caller]
fn answer(log: &Sandbox, line: &str, question: &str, answer: &str) -> bool {
    let mut terminal = in_terminal(log, line);
    terminal.see(question).press(answer).end().success()
}

/// The puzzle and the seconds of each attempt.
fn attempts(log: &Sandbox) -> Value {
    let history = log.json("history");
    let rows = history.as_array().unwrap().iter();
    rows.map(|row| json!([row["puzzle"], row["seconds"]]))
        .collect()
}

#[test]
fn a_terminal_asks_for_the_unit_of_a_bare_time_and_a_script_means_seconds() {
    let log = three_puzzles();
    assert!(answer(&log, "solved p1 25", "minutes or seconds?", "1\r"));
    assert!(answer(&log, "abandoned p2 --time 25", "[1-2]", "2\r"));
    log.ok("solved p3 25");
    assert_eq!(
        attempts(&log),
        json!([["p1", 1500.0], ["p2", 25.0], ["p3", 25.0]])
    );
    assert!(answer(&log, "attempt edit 3 --time 2", "[1-2]", "1\r"));
    assert_eq!(attempts(&log)[2], json!(["p3", 120.0]));
}

#[test]
fn a_choice_is_asked_until_it_is_answered_or_given_up() {
    let log = three_puzzles();
    for giving_up in ["\r", "\x04", "\x03"] {
        assert!(!answer(&log, "solved p1 25", "[1-2]", giving_up));
    }
    assert_eq!(attempts(&log), json!([]));

    let mut terminal = in_terminal(&log, "solved p1 25");
    terminal.see("[1-2]").press("25\r").see("from 1 to 2");
    assert!(terminal.press("1\r").end().success());
    assert_eq!(attempts(&log), json!([["p1", 1500.0]]));
}

#[test]
fn ordinary_logging_asks_nothing() {
    let log = three_puzzles();
    for line in [
        "solved p1 25m",
        "solved 2 1:30",
        "solved fresh 1500 --tier hard",
        "start 3",
        "solved 1 5m",
        "solved 3",
        "solved p1 25 --yes",
    ] {
        assert!(in_terminal(&log, line).end().success(), "{line}");
    }
    assert_eq!(attempts(&log)[5], json!(["p1", 25.0]));
}

#[test]
fn a_question_that_nobody_would_see_is_not_asked() {
    let log = three_puzzles();
    let mut shell = log.program("sh");
    shell.args(["-c", "\"$0\" solved p1 25 2>errors.txt", BINARY]);
    assert!(Pty::spawn(&shell).end().success());
    assert_eq!(attempts(&log), json!([["p1", 25.0]]));
}

#[test]
fn a_number_with_a_tier_is_not_taken_for_the_id_of_another_puzzle() {
    let log = Sandbox::new();
    log.ok("player add Ada");
    log.ok("solved 146 25m --tier ME");
    for line in [
        "solved 1 10m --tier EA",
        "solved 1 10m --tier ME --yes",
        "start 1 --tier EA",
    ] {
        assert!(log.refused(line).contains("name:1 or id:1"), "{line}");
    }
    let line = "solved 1 10m --tier EA";
    assert!(answer(&log, line, "2  a new puzzle named 1", "2\r"));
    assert!(answer(&log, "solved 1 5m", "1  146 (id 1)", "1\r"));
    assert_eq!(
        attempts(&log),
        json!([["146", 1500.0], ["1", 600.0], ["146", 300.0]])
    );
}

#[test]
fn in_a_script_a_number_is_an_id_unless_the_tier_says_otherwise() {
    let log = three_puzzles();
    log.ok("solved 1 1m");
    log.ok("solved 2 1m --tier easy");
    log.refused("solved 3 1m --tier hard");
    assert_eq!(attempts(&log), json!([["p1", 60.0], ["p2", 60.0]]));
}

#[test]
fn beside_a_timer_a_lone_number_is_not_taken_for_another_puzzle() {
    let log = three_puzzles();
    log.ok("start p3");
    let refusal = log.refused("solved 2");
    assert!(refusal.contains("--time 2") && refusal.contains("id:2"));

    assert!(answer(&log, "solved 2", "3  the puzzle p2", "3\r"));
    assert_eq!(log.json("status")["puzzle"], "p3");
    assert!(answer(&log, "solved 2", "1  p3, which took 2 min", "1\r"));
    assert_eq!(log.json("status")["state"], "idle");
    assert_eq!(attempts(&log), json!([["p2", null], ["p3", 120.0]]));
}

#[test]
fn a_removal_says_what_goes_and_a_script_needs_no_flag() {
    let log = three_puzzles();
    log.ok("solved p1 5m");
    log.ok("set add week p1");
    let what_goes = "p1, with 1 attempt by Ada, 10 XP and its place in 1 set";
    for no in ["n\r", "\r"] {
        assert!(!answer(&log, "puzzle remove p1", what_goes, no));
    }
    assert!(answer(&log, "puzzle remove p2", "nobody has", "y\r"));
    assert!(log.ok("puzzle remove p1").contains(what_goes));
    assert_eq!(log.counts(), [1, 1, 0]);
}

#[test]
fn tags_are_added_and_taken_off_singly_and_replaced_only_with_a_yes() {
    let log = three_puzzles();
    let tags_after = |edit: &str| log.json(&format!("puzzle edit p1 {edit}"))["tags"].clone();
    assert_eq!(tags_after("--tag dp,graphs"), json!(["dp", "graphs"]));
    assert_eq!(
        tags_after("--add-tag revisit --add-tag Graphs --remove-tag DP"),
        json!(["graphs", "revisit"])
    );
    assert!(
        log.refused("puzzle edit p1 --remove-tag dp")
            .contains("no tag")
    );

    let refusal = log.refused("puzzle edit p1 --tag revisit");
    assert!(refusal.contains("take graphs off") && refusal.contains("--yes"));
    assert!(answer(&log, "puzzle edit p1 --tag revisit", "[y/N]", "y\r"));
    assert_eq!(log.json("puzzle show p1")["tags"], json!(["revisit"]));
    assert_eq!(tags_after("--tag trees --yes"), json!(["trees"]));
    assert_eq!(tags_after("--tag ''"), json!([]));
}

#[test]
fn a_form_asks_for_the_unit_and_keeps_its_text_if_no_unit_is_chosen() {
    let log = three_puzzles();
    let mut dashboard = in_terminal(&log, "");
    dashboard.see("Ada").press("2gs25\r");
    dashboard.see("Is 25 minutes or seconds?").press("\x1b");
    dashboard.see_no("Is 25").see_line(&["Time", "25"]);
    dashboard.press("\r").see("Is 25").press("1");
    dashboard.see("Ada solved p1 (25 min)");
    // The answer held for that request only.
    dashboard.press("js25\r").see("Is 25").press("j\r");
    dashboard.see("Ada solved p2 (25 s)");
    dashboard
        .press("le3\r")
        .see("Is 3")
        .press("1")
        .see("corrected");
    assert!(dashboard.press("q").end().success());
    assert_eq!(attempts(&log), json!([["p1", 1500.0], ["p2", 180.0]]));
}

#[test]
fn a_choice_and_a_password_are_asked_one_after_the_other() {
    let log = three_puzzles();
    log.ok_with_input("player passwd Ada --password-stdin", "sesame");
    let mut terminal = in_terminal(&log, "solved p1 25");
    terminal.see("[1-2]").press("1\r").see("Password for Ada");
    terminal.until("hidden input", |it| it.changed_modes() == ["raw"]);
    assert!(terminal.press("sesame\r").end().success());

    let mut dashboard = in_terminal(&log, "");
    dashboard.see("Ada").press("2gjs4\r").see("Is 4").press("1");
    dashboard.see("needs their password").press("sesame\r");
    dashboard.see("Ada solved p2 (4 min)");
    assert_eq!(attempts(&log), json!([["p1", 1500.0], ["p2", 240.0]]));
}
