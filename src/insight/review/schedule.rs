//! When one puzzle should come back, by the Free Spaced Repetition Scheduler (FSRS).

use fsrs::FSRS;

use crate::domain::{Day, Outcome};

/// A review falls due when the chance of still knowing the solution has sunk to this.
const RETENTION: f32 = 0.9;

/// An attempt, as the scheduler sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// How the attempt ended.
    pub outcome: Outcome,
    /// Its day of practice, if it has a date.
    pub day: Option<Day>,
}

impl Visit {
    /// Whether the player failed to solve the puzzle unaided.
    pub fn is_lapse(self) -> bool {
        self.outcome != Outcome::Solved
    }
}

/// The day on which to come back after these visits, which are in order of play. An undated visit
/// gives no interval to learn from and is passed over, so there is no answer if all are undated.
pub fn due_day(scheduler: &FSRS, visits: &[Visit]) -> Option<Day> {
    let mut memory = None;
    let mut previous_day: Option<Day> = None;
    let mut due = None;
    for (index, visit) in visits.iter().enumerate() {
        let Some(day) = visit.day else {
            continue;
        };
        let days_since = match previous_day {
            Some(previous_day) => (day - previous_day).max(0).unsigned_abs(),
            None => 0,
        };
        let by_grade = scheduler.next_states(memory, RETENTION, days_since).ok()?;
        let next = match visit.outcome {
            // A puzzle that was solved at first sight had little to teach.
            Outcome::Solved if index == 0 => by_grade.easy,
            Outcome::Solved => by_grade.good,
            // FSRS counts `hard` as a pass and would lengthen the interval, so help is a lapse.
            Outcome::Helped | Outcome::Abandoned => by_grade.again,
        };
        let interval = (next.interval.round() as i32).max(1);
        memory = Some(next.memory);
        previous_day = Some(day);
        due = Some(day + interval);
    }
    due
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        domain::Outcome::{Abandoned, Helped, Solved},
        testing::seeded,
    };

    /// The days from the last visit to its review. Each visit is given as its outcome and the days
    /// since the one before.
    fn interval(history: &[(Outcome, i32)]) -> i32 {
        let mut day: Day = "2020-01-01".parse().unwrap();
        let mut visits = Vec::new();
        for &(outcome, gap) in history {
            day = day + gap;
            visits.push(Visit {
                outcome,
                day: Some(day),
            });
        }
        due_day(&FSRS::default(), &visits).unwrap() - day
    }

    #[test]
    fn a_lapse_comes_back_the_next_day_and_a_solve_after_eight() {
        assert_eq!(interval(&[(Abandoned, 0)]), 1);
        assert_eq!(interval(&[(Helped, 0)]), 1);
        assert_eq!(interval(&[(Solved, 0)]), 8);
    }

    #[test]
    fn solves_lengthen_the_interval_and_help_cuts_it_short() {
        assert!(interval(&[(Solved, 0), (Solved, 8)]) > 30);
        assert!(interval(&[(Solved, 0), (Solved, 8), (Solved, 40)]) > 100);
        assert!(interval(&[(Solved, 0), (Solved, 8), (Helped, 40)]) <= 3);
    }

    fn any_history() -> impl Strategy<Value = Vec<(Outcome, i32)>> {
        let outcome = prop::sample::select(Outcome::ALL.to_vec());
        prop::collection::vec((outcome, -1..4000), 0..30)
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn any_history_comes_back_later_and_no_later_for_a_lapse(
            history in any_history(),
            gap in 0..4000,
        ) {
            let after = |outcome| {
                let mut history = history.clone();
                history.push((outcome, gap));
                interval(&history)
            };
            prop_assert!((1..=after(Solved)).contains(&after(Abandoned)));
        }
    }
}
