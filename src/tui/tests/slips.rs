//! A key that is pressed by mistake, or unseen, loses nothing.

use crossterm::event::Event;

use super::Seat;
use crate::tui::order::Order;

/// Opens the form for a solve, and goes to its note.
const TO_THE_NOTE: &str = "2s<tab><tab>";

#[test]
fn no_input_acts_while_the_window_is_too_small() {
    let mut seat = Seat::example();
    let before = seat.screen();
    seat.send(Event::Resize(79, 24));
    seat.shows("too small").press("2dyu");
    seat.send(Event::Paste("https://example.org/a".into()));
    seat.send(Event::Resize(80, 24));
    assert_eq!(seat.state().puzzle_count(), 6);
    assert_eq!(seat.screen(), before);

    seat.press("2d").send(Event::Resize(80, 23));
    assert_eq!(seat.press("y").state().puzzle_count(), 6);
    seat.send(Event::Resize(80, 24));
    assert_eq!(seat.press("y").state().puzzle_count(), 5);
}

#[test]
fn a_window_that_is_too_small_can_be_left() {
    for keys in ["q", "<ctrl-c>"] {
        let mut seat = Seat::example();
        seat.send(Event::Resize(40, 10));
        assert_eq!(seat.press(keys).dashboard.order, Some(Order::Quit));
    }
}

#[test]
fn esc_keeps_a_typed_note_until_the_user_agrees_to_lose_it() {
    let mut seat = Seat::example();
    seat.press(TO_THE_NOTE).press("off by one");
    seat.press("<esc>").shows("Close without saving?");
    seat.press("<enter><esc>").lacks("Close without saving?");
    seat.press("<enter>");
    let (last, _) = seat.state().attempts().next_back().unwrap();
    assert_eq!(seat.state().note(last).unwrap().as_str(), "off by one");

    let attempts = seat.state().attempt_count();
    seat.press(TO_THE_NOTE).press("dropped<esc>y");
    seat.lacks("dropped").lacks("next field");
    assert_eq!(seat.state().attempt_count(), attempts);
}

#[test]
fn esc_asks_about_a_long_line_but_not_about_a_short_one() {
    let mut seat = Seat::example();
    seat.press("2s25m<esc>").lacks("Close").lacks("next field");
    seat.press("aLongest Substring Without Repeating Characters<esc>")
        .shows("Close without saving?");
}
