//! Which puzzles a player should try again today.

mod schedule;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use fsrs::FSRS;
use schedule::{Visit, due_day};

use crate::domain::{Day, Outcome, PlayerSlot, PuzzleSlot, State, counted};

const DAILY_LIMIT: usize = 10;
/// For this many days, an abandon or a solve with help goes before every other review.
const FRESH_DAYS: i32 = 30;

/// One day's list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reviews {
    /// What is left of it, most pressing first.
    pub due: Vec<Review>,
    /// How many of it were attempted today.
    pub done: usize,
    /// How many more are due, and wait for room on a later day.
    pub waiting: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub puzzle: PuzzleSlot,
    /// None where the last attempt has no date.
    pub due_since: Option<Day>,
    /// `Solved with help 3 days ago`
    pub reason: String,
}

impl Reviews {
    /// The list is drawn up from the attempts before today, so working through it adds nothing.
    pub fn of(state: &State, player: PlayerSlot, today: Day) -> Self {
        let scheduler = FSRS::default();
        let mut candidates: Vec<_> = state
            .standings_of(player)
            .filter_map(|it| Candidate::of(state, player, it.puzzle, today, &scheduler))
            .collect();
        candidates.sort_unstable_by_key(|candidate| candidate.rank(today));

        let (listed, rest) = candidates.split_at(candidates.len().min(DAILY_LIMIT));
        Self {
            due: listed
                .iter()
                .filter(|it| !it.is_done)
                .map(|it| it.review(today))
                .collect(),
            done: listed.iter().filter(|it| it.is_done).count(),
            waiting: rest.iter().filter(|it| !it.is_done).count(),
        }
    }
}

/// A puzzle that was due when the day began.
struct Candidate {
    puzzle: PuzzleSlot,
    last: Visit,
    due_since: Option<Day>,
    is_done: bool,
}

impl Candidate {
    fn of(
        state: &State,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
        today: Day,
        scheduler: &FSRS,
    ) -> Option<Self> {
        let visits = state
            .attempts_between(player, puzzle)
            .into_iter()
            .map(|slot| Visit {
                outcome: state[slot].outcome,
                day: state[slot]
                    .date
                    .map(|date| date.day(state.settings.day_end)),
            });
        let (earlier, since): (Vec<_>, Vec<_>) =
            visits.partition(|visit| visit.day.is_none_or(|day| day < today));
        let is_done = !since.is_empty();
        // One that was done and then dropped keeps its place, or another would take it.
        if !is_done && state[player].dropped_from_review.contains(&puzzle) {
            return None;
        }
        let last = *earlier.last()?;
        let due_since = match (last.day, last.outcome) {
            (Some(_), _) => Some(due_day(scheduler, &earlier).filter(|&day| day <= today)?),
            // With no day to count from, only what is unfinished comes back.
            (None, Outcome::Solved) => return None,
            (None, Outcome::Helped | Outcome::Abandoned) => None,
        };
        Some(Self {
            puzzle,
            last,
            due_since,
            is_done,
        })
    }

    /// What fell due most recently goes first. The reviews that the player keeps up with then
    /// stay on time, and a backlog only fills the room that they leave.
    fn rank(&self, today: Day) -> impl Ord + use<> {
        let is_fresh_lapse = self.last.outcome != Outcome::Solved
            && self.last.day.is_some_and(|day| today - day <= FRESH_DAYS);
        (
            Reverse(is_fresh_lapse),
            Reverse(self.due_since),
            self.puzzle,
        )
    }

    fn review(&self, today: Day) -> Review {
        let what = match self.last.outcome {
            Outcome::Solved => "Solved",
            Outcome::Helped => "Solved with help",
            Outcome::Abandoned => "Abandoned",
        };
        let when = self
            .last
            .day
            .map_or("on an unknown day".into(), |day| ago(today - day));
        Review {
            puzzle: self.puzzle,
            due_since: self.due_since,
            reason: format!("{what} {when}"),
        }
    }
}

fn ago(days: i32) -> String {
    match days.unsigned_abs() as usize {
        1 => "yesterday".into(),
        days @ ..60 => format!("{} ago", counted(days, "day")),
        days @ ..730 => format!("{} ago", counted(days / 30, "month")),
        days => format!("{} ago", counted(days / 365, "year")),
    }
}
