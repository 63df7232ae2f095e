//! A sheet that is imported again with other values in its rows.

use super::*;

fn sheet(rows: &str) -> String {
    format!(
        "Problem,Date,Minutes,Status\n{}\n",
        rows.replace(' ', "\n").replace('@', ",2026-")
    )
}

fn minutes(ledger: &Ledger) -> Vec<f64> {
    ledger
        .state()
        .attempts()
        .filter_map(|(_, it)| Some(it.time?.seconds() / 60.0))
        .collect()
}

/// The log's times after both imports, and how many rows were taken as or for corrections.
fn after(first: &str, second: &str) -> (Vec<f64>, [usize; 2]) {
    let mut ledger = Ledger::default();
    import(&mut ledger, &sheet(first));
    let report = import(&mut ledger, &sheet(second));
    (
        minutes(&ledger),
        [report.corrected, report.possible_corrections()],
    )
}

#[test]
fn a_corrected_row_takes_the_place_of_its_attempt_each_time() {
    let mut ledger = Ledger::default();
    for time in [10, 15, 20] {
        import(&mut ledger, &sheet(&format!("a@03-01T19:00,{time},solved")));
        assert_eq!(minutes(&ledger), [f64::from(time)]);
    }
    let back = import(&mut ledger, &sheet("a@03-01T19:00,10,solved"));
    assert_eq!(
        (minutes(&ledger), back.possible_corrections()),
        (vec![20.0], 1)
    );
}

#[test]
fn an_outcome_or_a_whole_column_is_corrected_too() {
    assert_eq!(
        after(
            "a@03-01,1,failed b@03-01,2,solved",
            "a@03-01,3,solved b@03-01,2,solved"
        ),
        (vec![2.0, 3.0], [1, 0])
    );
    assert_eq!(
        after(
            "a@03-01,1,failed a@03-01,2,solved",
            "a@03-01,60,failed a@03-01,120,solved"
        ),
        (vec![60.0, 120.0], [2, 0])
    );
}

#[test]
fn what_may_be_another_attempt_is_added_with_a_remark() {
    for (first, second) in [
        ("a@03-01,1,failed", "a@03-01,2,solved"),
        ("a,,1,solved", "a,,2,solved"),
        ("a@03-01,1,solved b@02-01,,solved", "a@03-01,2,solved"),
        (
            "a@03-01,1,solved b@03-01,,solved",
            "a@03-02,2,solved b@03-01,,solved",
        ),
        (
            "a@03-01,1,failed a@03-01,,solved",
            "a@03-01,2,failed a@03-01,,solved",
        ),
    ] {
        assert_eq!(after(first, second), (vec![1.0, 2.0], [0, 1]), "{second}");
    }
    assert_eq!(
        after("a@03-01,1,solved", "a@01-03,1,solved"),
        (vec![1.0, 1.0], [0, 1])
    );
}

#[test]
fn the_next_month_and_a_longer_day_only_add() {
    for second in [
        "a@03-02,2,solved",
        "a@02-01,1,solved a@02-01,2,solved",
        "a,,2,solved",
    ] {
        assert_eq!(
            after("a@02-01,1,solved", second),
            (vec![1.0, 2.0], [0, 0]),
            "{second}"
        );
    }
}

#[test]
fn an_attempt_that_was_edited_or_typed_is_never_replaced() {
    let mut ledger = Ledger::default();
    import(&mut ledger, &sheet("a@03-01,1,solved"));
    edit_attempt(&mut ledger, AttemptField::Note("mine".parse().ok()));
    let player = ledger.state().players().next().unwrap().1.id;
    let (puzzle, time) = (uid(ledger.state(), "a"), Some(Elapsed::nearest(120.0)));
    let effort = AttemptDetails::new(Outcome::Solved, time, "2026-03-02".parse().ok());
    ledger.make(|draft| draft.log(player, puzzle, effort));
    let report = import(&mut ledger, &sheet("a@03-01,3,solved a@03-02,4,solved"));
    assert_eq!(
        (minutes(&ledger), report.possible_corrections()),
        (vec![1.0, 2.0, 3.0, 4.0], 2)
    );
}
