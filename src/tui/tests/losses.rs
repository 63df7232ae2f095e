//! A log that loses changes while the dashboard is open, or before it opens.

use std::fs;

use super::*;

const EXAMPLE: &str = include_str!("../../../assets/example.ron");

/// A dashboard in which two solves were logged, and an earlier copy then replaced the log.
fn after_an_older_copy_replaced_the_log() -> Seat {
    let mut seat = Seat::example();
    seat.press("2s5m<enter>s6m<enter>");
    assert_eq!(seat.state().attempt_count(), 8);
    let older = seat.file("older.ron", EXAMPLE);
    fs::rename(older, seat.folder.path().join("log.ron")).unwrap();
    seat.wait(1);
    seat
}

/// Closes the dashboard, and opens another on the same log.
fn reopen(seat: &mut Seat, mode: Mode) {
    let launch = Harness::launch(&seat.folder.path().join("log.ron"), mode, None);
    seat.harness = Harness::open(&launch, SMALL).unwrap();
}

#[test]
fn solves_that_an_older_copy_replaced_are_offered_and_merged() {
    let mut seat = after_an_older_copy_replaced_the_log();
    seat.shows("lost 2 changes with 2 attempts");
    seat.press("1").shows("attempts +2");
    assert_eq!(seat.state().attempt_count(), 8);
    reopen(&mut seat, Mode::Own);
    seat.lacks("has lost");
}

#[test]
fn an_offer_that_is_put_off_returns_at_the_next_start_and_a_declined_one_does_not() {
    let mut seat = after_an_older_copy_replaced_the_log();
    seat.press("<esc>").wait(1).lacks("has lost");
    reopen(&mut seat, Mode::Own);
    seat.shows("has lost").press("3");
    reopen(&mut seat, Mode::Own);
    seat.lacks("has lost");
    assert_eq!(seat.state().attempt_count(), 6);
}

#[test]
fn an_emptied_log_opens_with_the_offer_and_not_with_the_question_for_a_name() {
    let mut seat = Seat::example();
    seat.press("2s5m<enter>");
    seat.file("log.ron", "");
    reopen(&mut seat, Mode::Own);
    seat.shows("has lost").press("1").shows("Madam");
    assert_eq!(seat.state().attempt_count(), 7);
}

#[test]
fn a_log_that_was_only_read_is_brought_back_from_memory() {
    let mut seat = Seat::example();
    assert!(!seat.folder.path().join("log.ron.backups").exists());
    seat.file("log.ron", "");
    seat.wait(1).shows("with 6 attempts").press("1");
    assert_eq!(seat.state().attempt_count(), 6);
}
