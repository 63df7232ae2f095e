//! Tests of a sheet that is imported again with other values in its rows.

use super::support::*;
use crate::{
    domain::{AttemptDetails, AttemptField, Elapsed, Ledger, Outcome},
    exchange::Report,
};

fn import_rows(ledger: &mut Ledger, rows: &[&str]) -> Report {
    let sheet = format!("Problem,Date,Minutes,Status\n{}\n", rows.join("\n"));
    import(ledger, &sheet)
}

/// The times of the log's attempts, without those that have none.
fn minutes(ledger: &Ledger) -> Vec<f64> {
    let attempts = ledger.state().attempts();
    let times = attempts.filter_map(|(_, attempt)| attempt.time);
    times.map(|time| time.seconds() / 60.0).collect()
}

/// What came of a second import.
#[derive(Debug, PartialEq)]
struct Reimport {
    minutes: Vec<f64>,
    corrected: usize,
    possible_corrections: usize,
}

fn reimport(first: &[&str], second: &[&str]) -> Reimport {
    let mut ledger = Ledger::default();
    import_rows(&mut ledger, first);
    let report = import_rows(&mut ledger, second);
    Reimport {
        minutes: minutes(&ledger),
        corrected: report.corrected,
        possible_corrections: report.possible_corrections(),
    }
}

#[test]
fn a_corrected_row_takes_the_place_of_its_attempt_each_time() {
    let mut ledger = Ledger::default();
    for time in [10, 15, 20] {
        import_rows(&mut ledger, &[&format!("a,2026-03-01T19:00,{time},solved")]);
        assert_eq!(minutes(&ledger), [f64::from(time)]);
    }
    let back_to_the_first = import_rows(&mut ledger, &["a,2026-03-01T19:00,10,solved"]);
    assert_eq!(minutes(&ledger), [20.0]);
    assert_eq!(back_to_the_first.possible_corrections(), 1);
}

#[test]
fn an_outcome_is_corrected() {
    let first = ["a,2026-03-01,1,failed", "b,2026-03-01,2,solved"];
    let second = ["a,2026-03-01,3,solved", "b,2026-03-01,2,solved"];
    let expected = Reimport {
        minutes: vec![2.0, 3.0],
        corrected: 1,
        possible_corrections: 0,
    };
    assert_eq!(reimport(&first, &second), expected);
}

#[test]
fn a_whole_column_is_corrected() {
    let first = ["a,2026-03-01,1,failed", "a,2026-03-01,2,solved"];
    let second = ["a,2026-03-01,60,failed", "a,2026-03-01,120,solved"];
    let expected = Reimport {
        minutes: vec![60.0, 120.0],
        corrected: 2,
        possible_corrections: 0,
    };
    assert_eq!(reimport(&first, &second), expected);
}

#[test]
fn what_may_be_another_attempt_is_added_with_a_remark() {
    let expected = Reimport {
        minutes: vec![1.0, 2.0],
        corrected: 0,
        possible_corrections: 1,
    };
    let cases: [(&[&str], &[&str]); 5] = [
        // Another outcome, and no row in common.
        (&["a,2026-03-01,1,failed"], &["a,2026-03-01,2,solved"]),
        // No date.
        (&["a,,1,solved"], &["a,,2,solved"]),
        // The rest of the first sheet is missing.
        (
            &["a,2026-03-01,1,solved", "b,2026-02-01,,solved"],
            &["a,2026-03-01,2,solved"],
        ),
        // Another date.
        (
            &["a,2026-03-01,1,solved", "b,2026-03-01,,solved"],
            &["a,2026-03-02,2,solved", "b,2026-03-01,,solved"],
        ),
        // Not the last attempt of its day.
        (
            &["a,2026-03-01,1,failed", "a,2026-03-01,,solved"],
            &["a,2026-03-01,2,failed", "a,2026-03-01,,solved"],
        ),
    ];
    for (first, second) in cases {
        assert_eq!(reimport(first, second), expected, "{second:?}");
    }
}

#[test]
fn a_row_with_its_day_and_month_swapped_is_added_with_a_remark() {
    let first = ["a,2026-03-01,1,solved"];
    let second = ["a,2026-01-03,1,solved"];
    let expected = Reimport {
        minutes: vec![1.0, 1.0],
        corrected: 0,
        possible_corrections: 1,
    };
    assert_eq!(reimport(&first, &second), expected);
}

#[test]
fn the_next_month_and_a_longer_day_only_add() {
    let first = ["a,2026-02-01,1,solved"];
    let expected = Reimport {
        minutes: vec![1.0, 2.0],
        corrected: 0,
        possible_corrections: 0,
    };
    let next_month = ["a,2026-03-02,2,solved"];
    let longer_day = ["a,2026-02-01,1,solved", "a,2026-02-01,2,solved"];
    let undated = ["a,,2,solved"];
    assert_eq!(reimport(&first, &next_month), expected);
    assert_eq!(reimport(&first, &longer_day), expected);
    assert_eq!(reimport(&first, &undated), expected);
}

#[test]
fn an_attempt_that_was_edited_or_typed_is_never_replaced() {
    let mut ledger = Ledger::default();
    import_rows(&mut ledger, &["a,2026-03-01,1,solved"]);
    edit_first_attempt(&mut ledger, AttemptField::Note("mine".parse().ok()));

    let (_, ada) = ledger.state().players().next().unwrap();
    let player = ada.id;
    let puzzle = puzzle_uid(&ledger, "a");
    let time = Some(Elapsed::nearest(120.0));
    let typed = AttemptDetails::new(Outcome::Solved, time, "2026-03-02".parse().ok());
    ledger.make(|draft| draft.log(player, puzzle, typed));

    let rows = ["a,2026-03-01,3,solved", "a,2026-03-02,4,solved"];
    let report = import_rows(&mut ledger, &rows);
    assert_eq!(minutes(&ledger), [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(report.possible_corrections(), 2);
}
