//! Tests of a sheet that is imported again with other values in its rows.

use proptest::{collection::vec, prelude::*};

use super::support::*;
use crate::{
    domain::{AttemptDetails, AttemptField, Elapsed, Ledger, Outcome},
    exchange::{Report, Ruling},
    testing::seeded,
};

fn sheet(rows: &[&str]) -> String {
    format!("Problem,Date,Minutes,Status,Notes\n{}\n", rows.join("\n"))
}

fn import_rows(ledger: &mut Ledger, rows: &[&str]) -> Report {
    import(ledger, &sheet(rows))
}

/// Imports rows that raise one doubt, with this ruling on it.
#[track_caller]
fn import_with(ruling: Ruling, ledger: &mut Ledger, rows: &[&str]) {
    let file = sheet(rows);
    let mut destination = for_ada();
    let doubts = plan(ledger, &file, &destination).report.doubts;
    assert_eq!(doubts.len(), 1, "{rows:?}");
    destination.rulings.settle(&doubts[0], ruling);
    let ops = plan(ledger, &file, &destination).ops;
    commit(ledger, ops);
    assert_adds_nothing(ledger, &file);
}

/// The attempts at the puzzle `a` in order of play, each as its minutes and its note.
fn at_a(ledger: &Ledger) -> String {
    let state = ledger.state();
    let puzzle = state.puzzle_named(&"a".parse().unwrap()).unwrap();
    let mut attempts = Vec::new();
    for slot in state.attempts_at(puzzle) {
        let minutes = state[slot].time.unwrap().seconds() / 60.0;
        let note = state.note(slot).map_or("", |note| note.as_str());
        attempts.push(format!("{minutes}{note}"));
    }
    attempts.join(" ")
}

const B: &str = "b,2026-03-01,5,solved";

#[test]
fn a_corrected_row_takes_the_place_of_its_attempt_each_time() {
    let mut ledger = Ledger::default();
    for time in [10, 15, 20] {
        import_rows(&mut ledger, &[&format!("a,2026-03-01T19:00,{time},solved")]);
        assert_eq!(at_a(&ledger), time.to_string());
    }
    let back_to_the_first = import_rows(&mut ledger, &["a,2026-03-01T19:00,10,solved"]);
    assert_eq!(at_a(&ledger), "20");
    assert!(
        back_to_the_first.correction_remarks[0]
            .reason
            .contains("stands")
    );
}

#[test]
fn what_surely_is_a_correction_or_a_further_attempt_raises_no_doubt() {
    let cases: [(&[&str], &[&str], &str); 9] = [
        // Another outcome in the same sheet.
        (
            &["a,2026-03-01,1,failed", B],
            &["a,2026-03-01,3,solved", B],
            "3",
        ),
        // A whole column in another unit.
        (
            &["a,2026-03-01,1,failed", "a,2026-03-01,2,solved"],
            &["a,2026-03-01,60,failed", "a,2026-03-01,120,solved"],
            "60 120",
        ),
        // The first attempt of a day stays the first.
        (
            &["a,2026-03-01,1,failed", "a,2026-03-01,9,solved"],
            &["a,2026-03-01,2,failed", "a,2026-03-01,9,solved"],
            "2 9",
        ),
        // A note is added, or changed in the same sheet.
        (&["a,,1,solved"], &["a,,1,solved,x"], "1x"),
        (&["a,,1,solved,x", B], &["a,,1,solved,y", B], "1y"),
        // A file with no notes takes none away.
        (&["a,,1,solved,x"], &["a,,1,solved"], "1x"),
        // The next month, a longer day, and a list with no dates.
        (
            &["a,2026-02-01,1,solved"],
            &["a,2026-03-02,2,solved"],
            "1 2",
        ),
        (
            &["a,2026-02-01,1,solved"],
            &["a,2026-02-01,1,solved", "a,2026-02-01,2,solved"],
            "1 2",
        ),
        (&["a,2026-02-01,1,solved"], &["a,,2,solved"], "1 2"),
    ];
    for (first, second, expected) in cases {
        let mut ledger = Ledger::default();
        import_rows(&mut ledger, first);
        import_rows(&mut ledger, second);
        assert_eq!(at_a(&ledger), expected, "{second:?}");
    }
}

#[test]
fn what_may_be_either_is_as_the_user_rules() {
    // The two files, and the attempts after `Replace` and after `Add`.
    let cases: [(&[&str], &[&str], [&str; 2]); 8] = [
        // No row in common.
        (
            &["a,2026-03-01,30,solved,am"],
            &["a,2026-03-01,8,solved,pm"],
            ["8pm", "30am 8pm"],
        ),
        (
            &["a,2026-03-01,1,failed"],
            &["a,2026-03-01,2,solved"],
            ["2", "1 2"],
        ),
        (
            &["a,2026-03-01,1,solved,am"],
            &["a,2026-03-01,1,solved,pm"],
            ["1pm", "1am 1pm"],
        ),
        // A note would be lost.
        (
            &["a,2026-03-01,1,solved,am", B],
            &["a,2026-03-01,2,solved,pm", B],
            ["2pm", "1am 2pm"],
        ),
        // No date.
        (&["a,,30,solved"], &["a,,20,solved"], ["20", "30 20"]),
        // The rest of the first sheet is missing.
        (
            &["a,2026-03-01,1,solved", B],
            &["a,2026-03-01,2,solved"],
            ["2", "1 2"],
        ),
        // Another date, and a day and a month that are swapped.
        (
            &["a,2026-03-01,1,solved", B],
            &["a,2026-03-02,2,solved", B],
            ["2", "1 2"],
        ),
        (
            &["a,2026-03-01,1,solved"],
            &["a,2026-01-03,1,solved"],
            ["1", "1 1"],
        ),
    ];
    for (first, second, results) in cases {
        for (ruling, expected) in [Ruling::Replace, Ruling::Add].into_iter().zip(results) {
            let mut ledger = Ledger::default();
            import_rows(&mut ledger, first);
            import_with(ruling, &mut ledger, second);
            assert_eq!(at_a(&ledger), expected, "{second:?}");
            if ruling == Ruling::Add {
                assert_adds_nothing(&ledger, &sheet(first));
            }
        }
    }
}

#[test]
fn a_note_follows_the_sheet_until_it_is_edited_in_the_log() {
    let mut ledger = Ledger::default();
    for note in ["", "x", "y"] {
        import_rows(
            &mut ledger,
            &[&format!("a,2026-03-01T19:00,1,solved,{note}")],
        );
        assert_eq!(at_a(&ledger), format!("1{note}"));
    }
    edit_first_attempt(&mut ledger, AttemptField::Note("mine".parse().ok()));
    assert_adds_nothing(&ledger, &sheet(&["a,2026-03-01T19:00,1,solved,y"]));
}

#[test]
fn an_edited_attempt_is_never_replaced_unasked_and_a_typed_one_is_left_alone() {
    let mut ledger = Ledger::default();
    import_rows(&mut ledger, &["a,2026-03-01,1,solved", B]);
    edit_first_attempt(&mut ledger, AttemptField::Note("mine".parse().ok()));

    let (_, ada) = ledger.state().players().next().unwrap();
    let player = ada.id;
    let puzzle = puzzle_uid(&ledger, "a");
    let time = Some(Elapsed::nearest(120.0));
    let typed = AttemptDetails::new(Outcome::Solved, time, "2026-03-02".parse().ok());
    ledger.make(|draft| draft.log(player, puzzle, typed));

    let rows = ["a,2026-03-01,3,solved", B, "a,2026-03-02,4,solved"];
    import_with(Ruling::Replace, &mut ledger, &rows);
    assert_eq!(at_a(&ledger), "3mine 2 4");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_sheet_that_grows_at_either_end_raises_no_doubt_and_loses_no_row(
        rows in vec("[ab],(2026-03-0[12])?,[12],(solved|failed),[xy]?", 1..12),
        is_newest_first: bool,
    ) {
        let mut ledger = Ledger::default();
        for length in 1..=rows.len() {
            let mut so_far: Vec<&str> = rows[..length].iter().map(String::as_str).collect();
            if is_newest_first {
                so_far.reverse();
            }
            let report = import_rows(&mut ledger, &so_far);
            prop_assert_eq!(report.corrected, 0);
            prop_assert_eq!(ledger.state().attempt_count(), length);
        }
    }
}
