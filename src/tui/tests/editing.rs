//! Forms beside other writers, and the order of the rows.

use super::Seat;
use crate::{
    domain::{PuzzleDetails, PuzzleField, Tier},
    store::Store,
    testing::{now, owner},
};

#[test]
fn a_form_leaves_alone_what_another_process_changed_meanwhile() {
    let mut seat = Seat::example();
    seat.press("2e");
    let mut other = Store::open(seat.dashboard.ui.store().location().clone(), &now()).unwrap();
    let note = Some("from elsewhere".parse().unwrap());
    let edits = [
        PuzzleField::Tier(Tier::Hard),
        PuzzleField::Note(note.clone()),
    ];
    other
        .commit(&owner(), &now(), |draft| {
            draft
                .state()
                .find_puzzle("id:1")
                .map(|slot| draft.edit_puzzle(slot, edits))
        })
        .unwrap();
    seat.press("!<enter>");
    let puzzle = &seat.state()[seat.state().find_puzzle("id:1").unwrap()];
    assert!(puzzle.name.as_str().ends_with('!'));
    assert_eq!((puzzle.tier, &puzzle.note), (Some(Tier::Hard), &note));
}

#[test]
fn enter_after_a_new_password_asks_for_it_once_more() {
    let mut seat = Seat::example();
    seat.press("Pshh<enter>")
        .lacks("differ")
        .press("shh<enter>")
        .shows("set the password of Madam");
}

#[test]
fn names_sort_without_regard_to_case_however_long_they_agree() {
    let mut seat = Seat::empty();
    let names = [
        "a common start, 2",
        "Zed",
        "A common start, 10",
        "a common",
        "Émile",
    ];
    seat.press("Ada<enter>");
    let add = |draft: &mut crate::domain::Draft| {
        names.iter().try_for_each(|name| {
            name.parse()
                .map(|name| _ = draft.add_puzzle(PuzzleDetails::new(name, None), None))
        })
    };
    seat.dashboard.ui.session.set_up(add);
    let screen = seat.press("S").screen();
    let rows = [
        "a common  ",
        "A common start, 10",
        "a common start, 2",
        "Zed",
        "Émile",
    ];
    assert!(
        rows.map(|name| screen.find(name).unwrap()).is_sorted(),
        "{screen}"
    );
}
