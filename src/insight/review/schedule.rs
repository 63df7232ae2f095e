//! When one puzzle should come back, by the Free Spaced Repetition Scheduler.

use fsrs::{FSRS, ItemState};

use crate::domain::{Day, Outcome};

/// A review falls due when the chance of still knowing the solution has sunk to this.
const RETENTION: f32 = 0.9;

/// An attempt, as the scheduler sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub outcome: Outcome,
    pub day: Option<Day>,
}

/// The day on which to come back after these visits, which are in order of play. Undated ones
/// give no interval to learn from, and are passed over.
pub fn due_day(scheduler: &FSRS, visits: &[Visit]) -> Option<Day> {
    let mut latest: Option<(Day, ItemState)> = None;
    for (place, visit) in visits.iter().enumerate() {
        let Some(day) = visit.day else { continue };
        let days_since = latest
            .as_ref()
            .map_or(0, |(last, _)| (day - *last).max(0).unsigned_abs());
        let memory = latest.map(|(_, state)| state.memory);
        let next = scheduler.next_states(memory, RETENTION, days_since).ok()?;
        let state = match visit.outcome {
            // Solved at first sight: there was little to learn.
            Outcome::Solved if place == 0 => next.easy,
            Outcome::Solved => next.good,
            // FSRS counts `hard` as a pass and would lengthen the interval, so help is a lapse.
            Outcome::Helped | Outcome::Abandoned => next.again,
        };
        latest = Some((day, state));
    }
    latest.map(|(day, state)| day + (state.interval.round() as i32).max(1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        domain::Outcome::{Abandoned, Helped, Solved},
        testing::seeded,
    };

    /// From the last of these visits, each given with the days since the one before.
    fn interval(history: &[(Outcome, i32)]) -> i32 {
        let mut day: Day = "2020-01-01".parse().unwrap();
        let visit = |&(outcome, gap): &(Outcome, i32)| {
            day = day + gap;
            Visit {
                outcome,
                day: Some(day),
            }
        };
        let visits: Vec<_> = history.iter().map(visit).collect();
        due_day(&FSRS::default(), &visits).unwrap() - day
    }

    #[test]
    fn a_lapse_comes_back_the_next_day_and_a_solve_after_eight() {
        assert_eq!(
            [Abandoned, Helped, Solved].map(|first| interval(&[(first, 0)])),
            [1, 1, 8]
        );
    }

    #[test]
    fn solves_lengthen_the_interval_and_help_cuts_it_short() {
        assert!(interval(&[(Solved, 0), (Solved, 8)]) > 30);
        assert!(interval(&[(Solved, 0), (Solved, 8), (Solved, 40)]) > 100);
        assert!(interval(&[(Solved, 0), (Solved, 8), (Helped, 40)]) <= 3);
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn any_history_comes_back_later_and_no_later_for_a_lapse(
            history in prop::collection::vec((prop::sample::select(&Outcome::ALL[..]), -1..4000), 0..30),
            gap in 0..4000,
        ) {
            let after = |outcome| interval(&[&history[..], &[(outcome, gap)]].concat());
            prop_assert!((1..=after(Solved)).contains(&after(Abandoned)));
        }
    }
}
