//! One player's practice: by day, by tier and by tag.

use std::{cmp::Reverse, collections::BTreeMap};

use foldhash::HashMap;

use super::SolveTimes;
use crate::domain::{
    Day, Elapsed, Now, Outcome, PlayerSlot, PuzzleProgress, State, Tag, Tier, When, Xp,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of(state: &State, player: PlayerSlot, now: &Now) -> Self {
        let day_end = state.settings.day_end;
        let mut days: Vec<_> = solve_dates(state, player)
            .map(|date| date.day(day_end))
            .collect();
        days.dedup();
        days.sort();
        days.dedup();
        let runs = days
            .chunk_by(|day, next| *next - *day == 1)
            .map(|run| run.len() as u32);
        // A flight east must not end a streak that is still alive where it was logged.
        let there = solve_dates(state, player)
            .max_by_key(|date| date.order())
            .and_then(When::offset);
        let today_there = there.map_or(now.when(), |offset| When::at(now.instant, offset));
        let today = now.today(day_end).min(today_there.day(day_end));
        let is_alive = days.last().is_some_and(|&last| today - last <= 1);
        Self {
            current: runs.clone().next_back().filter(|_| is_alive).unwrap_or(0),
            longest: runs.max().unwrap_or(0),
        }
    }
}

fn solve_dates(state: &State, player: PlayerSlot) -> impl Iterator<Item = When> {
    state
        .attempts_by(player)
        .filter(|(_, attempt)| attempt.outcome.is_solve())
        .filter_map(|(_, attempt)| attempt.date)
}

/// Counts puzzles, and takes the times of first solves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Breakdown {
    pub attempted: usize,
    pub solved: usize,
    /// Of those solved, the ones that never were without help.
    pub helped: usize,
    pub median: Option<Elapsed>,
}

impl Breakdown {
    fn of(state: &State, standings: &[PuzzleProgress]) -> Self {
        Self {
            attempted: standings.len(),
            solved: standings
                .iter()
                .filter(|it| it.first_solve.is_some())
                .count(),
            helped: standings
                .iter()
                .filter(|it| it.best_outcome() == Outcome::Helped)
                .count(),
            median: standings
                .iter()
                .filter_map(|&standing| state.status_of(standing).time())
                .collect::<SolveTimes>()
                .median(),
        }
    }

    pub fn rate(self) -> f64 {
        self.solved as f64 / self.attempted.max(1) as f64
    }
}

#[derive(Debug, Default)]
pub struct Activity {
    /// Re-solves included.
    pub solves_by_day: BTreeMap<Day, u32>,
    /// The total at the end of each day on which it changed. Undated XP is in it from the start.
    pub xp_by_day: Vec<(Day, Xp)>,
    pub undated_xp: Xp,
    /// Easiest first, then the unrated if there are any.
    pub by_tier: Vec<(Option<Tier>, Breakdown)>,
    /// Most attempted first.
    pub by_tag: Vec<(Tag, Breakdown)>,
}

impl Activity {
    pub fn of(state: &State, player: PlayerSlot) -> Self {
        let day = |date: When| date.day(state.settings.day_end);
        let mut solves_by_day = BTreeMap::new();
        solve_dates(state, player)
            .for_each(|date| *solves_by_day.entry(day(date)).or_default() += 1);

        let mut gains = BTreeMap::<_, Xp>::new();
        state
            .xp_log(player)
            .iter()
            .for_each(|entry| *gains.entry(entry.date.map(day)).or_default() += entry.xp());
        let undated_xp = gains.get(&None).copied().unwrap_or(0);
        let totals = gains.into_iter().scan(0, |total: &mut Xp, (day, gain)| {
            *total = total.saturating_add(gain);
            Some(day.map(|day| (day, *total)))
        });

        let (mut tiers, mut tags) = (
            HashMap::<_, Vec<_>>::default(),
            HashMap::<_, (&Tag, Vec<_>)>::default(),
        );
        for standing in state.standings_of(player) {
            let puzzle = &state[standing.puzzle];
            tiers.entry(puzzle.tier).or_default().push(standing);
            for tag in &puzzle.tags {
                let (spelling, standings) = tags.entry(tag.folded()).or_insert((tag, Vec::new()));
                *spelling = tag.min(spelling);
                standings.push(standing);
            }
        }
        let shown_tiers = Tier::ALL
            .map(Some)
            .into_iter()
            .chain(tiers.contains_key(&None).then_some(None));
        let by_tier = shown_tiers.map(|tier| {
            (
                tier,
                Breakdown::of(state, tiers.get(&tier).map_or(&[], Vec::as_slice)),
            )
        });
        let mut by_tag: Vec<_> = tags
            .into_values()
            .map(|(tag, standings)| (tag.clone(), Breakdown::of(state, &standings)))
            .collect();
        by_tag.sort_by_cached_key(|(tag, breakdown)| (Reverse(breakdown.attempted), tag.folded()));
        Self {
            solves_by_day,
            xp_by_day: totals.flatten().collect(),
            undated_xp,
            by_tier: by_tier.collect(),
            by_tag,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Ledger, Outcome};

    fn streak(dates: &[&str], instant: &str, offset_hours: i8) -> (u32, u32) {
        let mut log = Ledger::default();
        let (player, puzzle) = (log.new_player("Ada"), log.new_puzzle("again", None, ""));
        dates
            .iter()
            .for_each(|date| log.new_attempt(player, puzzle, Outcome::Solved, "", date));
        let now = Now {
            instant: instant.parse().unwrap(),
            zone: jiff::tz::offset(offset_hours).to_time_zone(),
        };
        let streak = Streak::of(log.state(), player, &now);
        (streak.current, streak.longest)
    }

    #[test]
    fn travel_breaks_no_streak() {
        let tokyo = [
            "2026-03-09T23:00:00+09:00",
            "2026-03-10T07:00:00+09:00",
            "2026-03-11T07:00:00+09:00",
        ];
        assert_eq!(streak(&tokyo, "2026-03-10T23:00:00Z", -7), (3, 3));
        assert_eq!(
            streak(&["2026-03-09T20:00:00-07:00"], "2026-03-11T03:00:00Z", 9),
            (1, 1)
        );
    }

    #[test]
    fn short_and_long_days_count_once() {
        let spring = [
            "2026-03-28T05:00:00+01:00",
            "2026-03-29T04:30:00+02:00",
            "2026-03-31T03:59:00+02:00",
        ];
        assert_eq!(streak(&spring, "2026-03-31T12:00:00Z", 2), (3, 3));
        let autumn = [
            "2026-10-24T04:10:00+02:00",
            "2026-10-25T03:50:00+01:00",
            "2026-10-25T12:00:00+01:00",
        ];
        assert_eq!(streak(&autumn, "2026-10-25T12:00:00Z", 1), (2, 2));
    }

    #[test]
    fn a_missed_day_ends_it_and_undated_solves_stay_out() {
        let dates = ["2026-03-01", "2026-03-03T00:30:00Z", "", "2026-03-09"];
        assert_eq!(streak(&dates, "2026-03-10T12:00:00Z", 0), (1, 2));
        assert_eq!(streak(&dates, "2026-03-11T12:00:00Z", 0), (0, 2));
    }
}
