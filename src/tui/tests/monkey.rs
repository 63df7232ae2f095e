//! No sequence of keys, clicks and pastes at any window size panics, or leaves the file behind.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::{testing::seeded, tui::action::Action};

#[derive(Clone, Debug)]
enum Doing {
    Keys(String),
    Event(Event),
    Wait(i64),
}

fn doings() -> impl Strategy<Value = Vec<Doing>> {
    let keys = Action::iter()
        .flat_map(|action| action.about().default_keys)
        .map(|key| format!("<{key}>"));
    let phrases = [
        "<enter>",
        "<enter>",
        "<esc>",
        "<tab>3<enter>",
        "25m",
        "-5",
        "<backspace>",
        "<ctrl-j>",
        "<ctrl-w>",
        "y",
        "B2G<enter><enter>",
    ];
    let odd_text = prop::sample::select(
        &[
            "两数之和",
            "👩‍🚀e\u{301}",
            "\x1b[31m\r\n=1+1",
            "https://example.org/a",
            "\u{202e}\0",
            "",
        ][..],
    );
    let kind = prop::sample::select(
        &[
            MouseEventKind::Down(MouseButton::Left),
            MouseEventKind::ScrollDown,
            MouseEventKind::ScrollUp,
        ][..],
    );
    let doing = prop_oneof![
        12 => prop::sample::select(keys.collect::<Vec<_>>()).prop_map(Doing::Keys),
        10 => prop::sample::select(phrases.map(String::from).to_vec()).prop_map(Doing::Keys),
        2 => (odd_text, 1..70_usize).prop_map(|(text, times)| Doing::Event(Event::Paste(text.repeat(times)))),
        2 => (kind, 0..120_u16, 0..40_u16).prop_map(|(kind, column, row)| Doing::Event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))),
        2 => prop_oneof![1 => (0..81_u16, 0..25_u16), 4 => (80..220_u16, 24..64_u16), 3 => Just(SMALL)].prop_map(|(width, height)| Doing::Event(Event::Resize(width, height))),
        1 => (-100_000..100_000_i64).prop_map(Doing::Wait),
    ];
    prop::collection::vec(doing, 60..90)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn nothing_panics_and_all_that_is_shown_is_saved(start in 0..8, doings in doings()) {
        let mut seat = match start {
            0 => Seat::demo(SMALL),
            1 | 2 => Seat::empty(),
            _ => Seat::example(),
        };
        // These would reach out of the test's folder, as would the palette's way to them.
        for action in [Action::Import, Action::ExportGrid, Action::OpenLink, Action::Palette] {
            seat.dashboard.ui.keymap.bind(action, Vec::new());
        }
        for doing in doings {
            match doing {
                Doing::Keys(keys) => _ = seat.press(&keys),
                Doing::Event(event) => seat.send(event),
                Doing::Wait(seconds) => _ = seat.wait(seconds),
            }
            prop_assert!(!seat.screen().contains(|c: char| c.is_control() && c != '\n'));
        }
        let store = &seat.dashboard.ui.session.store;
        let reopened = Store::open(store.location().clone(), &now()).unwrap();
        prop_assert_eq!(reopened.ledger().history(), store.ledger().history());
    }
}

#[test]
fn every_tab_and_overlay_draws_at_every_kind_of_size() {
    let widths = [0, 1, 2, 79, 80, 81, 129, 130, 150, 170, 400];
    let sizes = widths
        .into_iter()
        .flat_map(|width| [0, 1, 23, 24, 43].map(|height| (width, height)));
    let mut seat = Seat::demo(SMALL);
    for keys in [
        "1",
        "3",
        "4",
        "5",
        "6",
        "2",
        "s",
        "<esc>?",
        "<esc>:",
        "<esc>G<enter><enter>",
    ] {
        seat.press(keys);
        for (width, height) in sizes.clone() {
            seat.send(Event::Resize(width, height));
            let fits = width >= SMALL.0 && height >= SMALL.1;
            assert_eq!(
                seat.screen().contains("too small"),
                !fits && width > 2 && height > 0,
                "{width}×{height}"
            );
        }
    }
}
