//! Tests of what a day's list of reviews holds.

use super::*;
use crate::domain::{
    Ledger, Op,
    Outcome::{self, Abandoned, Helped, Solved},
    PlayerSlot, PuzzleSlot,
};

const TODAY: &str = "2026-03-11";

/// A log with one player.
struct Log {
    ledger: Ledger,
    player: PlayerSlot,
}

impl Log {
    fn new() -> Self {
        let mut ledger = Ledger::default();
        Self {
            player: ledger.new_player("Ada"),
            ledger,
        }
    }

    /// Adds a puzzle with one attempt.
    fn add(&mut self, outcome: Outcome, date: &str) -> PuzzleSlot {
        let name = format!("puzzle {}", self.ledger.state().puzzle_count());
        let puzzle = self.ledger.new_puzzle(&name, None, "");
        self.retry(puzzle, outcome, date);
        puzzle
    }

    fn retry(&mut self, puzzle: PuzzleSlot, outcome: Outcome, date: &str) {
        self.ledger
            .new_attempt(self.player, puzzle, outcome, "", date);
    }

    fn set_wanted(&mut self, puzzle: PuzzleSlot, wanted: bool) {
        let state = self.ledger.state();
        let op = Op::Review {
            player: state[self.player].id,
            puzzle: state[puzzle].uid,
            wanted,
        };
        self.ledger.make(|draft| draft.push(op));
    }

    fn on(&self, day: &str) -> Reviews {
        Reviews::of(self.ledger.state(), self.player, day.parse().unwrap())
    }

    fn reasons(&self) -> Vec<String> {
        self.on(TODAY)
            .due
            .into_iter()
            .map(|review| review.reason)
            .collect()
    }
}

#[test]
fn fresh_lapses_lead_and_old_history_trails() {
    let mut log = Log::new();
    assert_eq!(log.on(TODAY), Reviews::default());
    log.add(Helped, "");
    log.add(Abandoned, "2023-01-01");
    log.add(Solved, "2025-11-01");
    log.add(Solved, "2026-03-03");
    log.add(Solved, "2026-03-04");
    log.add(Helped, "2026-03-01");
    log.add(Abandoned, "2026-03-10");
    log.add(Abandoned, TODAY);
    assert_eq!(
        log.reasons(),
        [
            "Abandoned yesterday",
            "Solved with help 10 days ago",
            "Solved 8 days ago",
            "Solved 4 months ago",
            "Abandoned 3 years ago",
            "Solved with help on an unknown day",
        ]
    );
}

#[test]
fn finishing_a_capped_list_does_not_refill_it() {
    let mut log = Log::new();
    for _ in 0..25 {
        log.add(Solved, "2025-06-01");
    }
    let morning = log.on(TODAY);
    assert_eq!(morning.due.len(), 10);
    assert_eq!(morning.done, 0);
    assert_eq!(morning.waiting, 15);

    for review in &morning.due {
        log.retry(review.puzzle, Solved, TODAY);
    }
    log.set_wanted(morning.due[0].puzzle, false);
    let evening = log.on(TODAY);
    assert_eq!(evening.due, []);
    assert_eq!(evening.done, 10);
    assert_eq!(evening.waiting, 15);

    let tomorrow = log.on("2026-03-12");
    assert_eq!(tomorrow.due.len(), 10);
    assert_eq!(tomorrow.done, 0);
    assert_eq!(tomorrow.waiting, 5);
}

#[test]
fn a_dropped_puzzle_stays_out_until_it_is_kept() {
    let mut log = Log::new();
    let puzzle = log.add(Abandoned, "2026-03-10");
    log.set_wanted(puzzle, false);
    assert_eq!(log.on(TODAY), Reviews::default());
    log.set_wanted(puzzle, true);
    assert_eq!(log.reasons(), ["Abandoned yesterday"]);
}

#[test]
fn an_undated_solve_is_not_reviewed() {
    let mut log = Log::new();
    log.add(Solved, "");
    let puzzle = log.add(Abandoned, "2026-03-01");
    log.retry(puzzle, Solved, "");
    assert_eq!(log.on(TODAY), Reviews::default());
}

#[test]
fn the_small_hours_belong_to_the_day_before() {
    let mut log = Log::new();
    log.add(Abandoned, "2026-03-11T01:00:00+00:00");
    assert_eq!(log.reasons(), ["Abandoned yesterday"]);
}
