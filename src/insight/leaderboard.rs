//! Ranks the players.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::domain::{Day, NaturalKey, PlayerSlot, State, Weekday, When, Xp};

/// The stretch of time whose XP a leaderboard counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    /// The whole log, undated XP included.
    #[default]
    AllTime,
    /// From the first of this month.
    Month,
    /// From Monday of this week.
    Week,
}

impl Period {
    /// The next shorter period. After the shortest comes all time again.
    pub fn next(self) -> Self {
        match self {
            Self::AllTime => Self::Month,
            Self::Month => Self::Week,
            Self::Week => Self::AllTime,
        }
    }

    /// The words for the period on a screen.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::AllTime => "all time",
            Self::Month => "this month",
            Self::Week => "this week",
        }
    }

    fn first_day(self, today: Day, week_start: Weekday) -> Option<Day> {
        match self {
            Self::AllTime => None,
            Self::Month => Some(today.first_of_month()),
            Self::Week => Some(week_start.on_or_before(today)),
        }
    }
}

/// What a leaderboard ranks by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RankBy {
    /// The XP that was earned in the period.
    #[default]
    Xp,
    /// How many puzzles were first solved in the period.
    Solves,
}

/// One player's row on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The rank, from 1. Players who are equal share one.
    pub rank: usize,
    /// The player.
    pub player: PlayerSlot,
    /// The XP that they earned in the period.
    pub xp: Xp,
}

/// Every player, the best in the period first, and then by name.
pub fn leaderboard(state: &State, period: Period, today: Day, rank_by: RankBy) -> Vec<Placing> {
    let first_day = period.first_day(today, state.settings.week_start);
    let earned = match first_day {
        Some(first_day) => earned_since(state, first_day),
        None => earned_ever(state),
    };
    let scores = match rank_by {
        RankBy::Xp => earned.clone(),
        RankBy::Solves => solved_since(state, first_day),
    };
    let score = |player: PlayerSlot| scores[player.index()];
    let mut players: Vec<PlayerSlot> = state.players().map(|(player, _)| player).collect();
    players.sort_by_cached_key(|&player| {
        (
            Reverse(score(player)),
            NaturalKey::of(state[player].name.as_str()),
        )
    });

    let mut board: Vec<Placing> = Vec::with_capacity(players.len());
    for player in players {
        let xp = earned[player.index()];
        let rank = match board.last() {
            Some(above) if score(above.player) == score(player) => above.rank,
            _ => board.len() + 1,
        };
        board.push(Placing { rank, player, xp });
    }
    board
}

/// How many puzzles each player first solved on `first_day` or later, or with none ever, by the
/// index of their slot.
fn solved_since(state: &State, first_day: Option<Day>) -> Vec<i64> {
    let day_end = state.settings.day_end;
    let mut solved = vec![0; state.player_bound()];
    for solve in state.all_progress().filter_map(|each| each.first_solve) {
        let day = state[solve].date.map(|date| date.day(day_end));
        // `None` sorts first, so an undated solve counts only where there is no first day.
        if day >= first_day {
            solved[state[solve].player.index()] += 1;
        }
    }
    solved
}

/// The total XP of each player, by the index of their slot.
fn earned_ever(state: &State) -> Vec<Xp> {
    let mut earned = vec![0; state.player_bound()];
    for (slot, player) in state.players() {
        earned[slot.index()] = player.xp;
    }
    earned
}

/// The XP of each player that is dated `first_day` or later, by the index of their slot.
fn earned_since(state: &State, first_day: Day) -> Vec<Xp> {
    let day_end = state.settings.day_end;
    let is_in_period = |date: When| date.day(day_end) >= first_day;
    let mut earned = vec![0; state.player_bound()];
    for progress in state.all_progress() {
        for entry in state.earnings(progress) {
            if entry.date.is_some_and(is_in_period) {
                earned[progress.player.index()] += entry.xp();
            }
        }
    }
    for (player, _) in state.players() {
        for entry in state.awards(player).chain(state.bonuses(player)) {
            if entry.date.is_some_and(is_in_period) {
                earned[player.index()] += entry.xp();
            }
        }
    }
    earned
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{AttemptField, Ledger, Op, Outcome, Tier};

    /// The players and their XP, on Wednesday 11 March 2026.
    fn board(ledger: &Ledger, period: Period) -> Vec<(PlayerSlot, Xp)> {
        let today = "2026-03-11".parse().unwrap();
        leaderboard(ledger.state(), period, today, RankBy::Xp)
            .iter()
            .map(|placing| (placing.player, placing.xp))
            .collect()
    }

    #[test]
    fn a_solve_after_midnight_belongs_to_the_week_before() {
        let mut ledger = Ledger::default();
        let ada = ledger.new_player("Ada");
        let bo = ledger.new_player("Bo");
        let hard = ledger.new_puzzle("hard", Some(Tier::Hard), "");
        let easy = ledger.new_puzzle("easy", Some(Tier::Easy), "");
        ledger.new_attempt(ada, hard, Outcome::Solved, "", "2026-03-09T00:30:00Z");
        ledger.new_attempt(bo, easy, Outcome::Solved, "", "2026-03-09T04:30:00Z");
        ledger.new_attempt(bo, hard, Outcome::Solved, "", "");

        assert_eq!(board(&ledger, Period::Week), [(bo, 10), (ada, 0)]);
        assert_eq!(board(&ledger, Period::Month), [(ada, 40), (bo, 10)]);
        assert_eq!(board(&ledger, Period::AllTime), [(bo, 50), (ada, 40)]);
    }

    #[test]
    fn an_old_solve_counts_once_its_date_is_corrected() {
        let mut ledger = Ledger::default();
        let ada = ledger.new_player("Ada");
        let hard = ledger.new_puzzle("hard", Some(Tier::Hard), "");
        ledger.new_attempt(ada, hard, Outcome::Solved, "", "2025-03-10");
        assert_eq!(board(&ledger, Period::Week), [(ada, 0)]);

        let (_, attempt) = ledger.state().attempts().next().unwrap();
        let correction = Op::EditAttempt {
            attempt: attempt.reference,
            to: AttemptField::Date("2026-03-10".parse().ok()),
        };
        ledger.make(|draft| draft.push(correction));
        assert_eq!(board(&ledger, Period::Week), [(ada, 40)]);
    }
}
