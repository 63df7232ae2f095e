//! How long a password lasts in the dashboard, and whose change it makes.

use std::fs;

use crossterm::event::Event;

use super::seat::{Seat, Who};
use crate::tui::Mode;

const ADD_A_PUZZLE: &str = "2anew<tab>1<enter>";

#[test]
fn a_coachs_password_at_a_players_seat_allows_one_change() {
    for who in [Who::Nobody, Who::Unproven, Who::Player] {
        let mut seat = Seat::new(who, Mode::Own);
        assert!(
            seat.keys(ADD_A_PUZZLE)
                .keys("s<enter>")
                .shows("Wrong password"),
            "{who:?}"
        );
        assert!(
            seat.keys("f<enter>").shows("added the puzzle new"),
            "{who:?}"
        );
        assert_eq!(seat.last_author().as_deref(), Some("Frizzle"));
        assert!(seat.keys("dy").asks_for_a_password(), "{who:?}");
    }
}

#[test]
fn a_coachs_password_is_forgotten_when_the_change_fails_too() {
    let mut seat = Seat::new(Who::Player, Mode::Own);
    assert!(seat.keys("/Friz<enter>dyf<enter>").shows("last coach"));
    assert!(seat.keys(ADD_A_PUZZLE).asks_for_a_password());
}

#[test]
fn a_coach_who_lets_a_player_in_leaves_no_rights_behind() {
    let mut seat = Seat::new(Who::Nobody, Mode::Own);
    assert!(seat.keys("pSteve<enter>f<enter>").shows("Steve · Lv"));
    assert!(seat.keys(ADD_A_PUZZLE).asks_for_a_password());
}

#[test]
fn a_players_own_password_lasts_until_they_switch() {
    let mut seat = Seat::new(Who::Unproven, Mode::Own);
    assert!(seat.keys("2s<enter>s<enter>").shows("Steve solved"));
    assert!(seat.keys("x<enter>").shows("Steve abandoned") && !seat.asks_for_a_password());
    assert_eq!(seat.last_author().as_deref(), Some("Steve"));
    assert!(seat.keys("pFriz<enter>f<enter>").shows("Frizzle (coach)"));
    assert!(seat.keys("pSteve<enter>").shows("Sign in as Steve"));
    assert!(
        seat.keys("s<enter>")
            .keys(ADD_A_PUZZLE)
            .asks_for_a_password()
    );
}

#[test]
fn a_move_that_waits_for_a_password_is_made_once() {
    let mut seat = Seat::new(Who::Player, Mode::Own);
    seat.keys("2<enter>").hand_to(Who::Unproven);
    assert!(seat.keys("<enter>f<enter>{move}f<enter>").shows("Steps  1"));
}

#[test]
fn with_no_coach_a_change_is_still_the_active_players_to_undo() {
    let mut seat = Seat::new(Who::Unproven, Mode::Own);
    let log = seat.ui().store().location().log().to_owned();
    // No front end lets the last coach go, but a file can be edited.
    let edited = fs::read_to_string(&log)
        .unwrap()
        .replace("Role(Coach)", "Role(Player)");
    fs::write(log, edited).unwrap();
    assert!(seat.keys(ADD_A_PUZZLE).shows("Acting for Steve"));
    assert!(seat.keys("s<enter>u").shows("Undid: added the puzzle new"));
}

#[test]
fn the_kiosk_signs_out_when_no_key_has_been_pressed_for_a_while() {
    let mut seat = Seat::new(Who::Player, Mode::Kiosk);
    assert!(seat.wait(599).keys("2").wait(599).shows("Steve"));
    seat.harness.send(Event::Resize(90, 30));
    assert!(seat.wait(1).shows("Sign in") && !seat.shows("Steve"));
}

#[test]
fn the_kiosk_forgets_a_sign_in_that_was_left_half_done() {
    let mut seat = Seat::new(Who::Nobody, Mode::Kiosk);
    seat.keys("Steve<tab>s").wait(600);
    assert!(!seat.shows("Steve") && !seat.keys("<enter>").shows("Lv"));
}
