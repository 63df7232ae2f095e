//! Players by XP.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::domain::{Day, PlayerSlot, PuzzleProgress, State, When, Xp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    #[default]
    AllTime,
    Month,
    /// From Monday.
    Week,
}

impl Period {
    pub fn next(self) -> Self {
        [Self::Month, Self::Week, Self::AllTime][self as usize]
    }

    pub fn phrase(self) -> &'static str {
        ["all time", "this month", "this week"][self as usize]
    }

    fn first_day(self, today: Day) -> Option<Day> {
        match self {
            Self::AllTime => None,
            Self::Month => Some(today.first_of_month()),
            Self::Week => Some(today.monday()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Players with equal XP share one.
    pub rank: usize,
    pub player: PlayerSlot,
    /// Earned in the period.
    pub xp: Xp,
}

/// Most XP first, then by name.
pub fn leaderboard(state: &State, period: Period, today: Day) -> Vec<Placing> {
    let earned = period
        .first_day(today)
        .map(|first| earned_since(state, first));
    let xp = |player: PlayerSlot| {
        earned
            .as_ref()
            .map_or(state[player].xp, |earned| earned[player.index()])
    };
    let mut board: Vec<_> = state
        .players()
        .map(|(player, _)| Placing {
            rank: 1,
            player,
            xp: xp(player),
        })
        .collect();
    board.sort_by_cached_key(|placing| (Reverse(placing.xp), state[placing.player].name.folded()));
    for place in 1..board.len() {
        let above = board[place - 1];
        board[place].rank = if above.xp == board[place].xp {
            above.rank
        } else {
            place + 1
        };
    }
    board
}

fn earned_since(state: &State, first: Day) -> Vec<Xp> {
    let in_period =
        |date: Option<When>| date.is_some_and(|date| date.day(state.settings.day_end) >= first);
    let mut earned = vec![0; state.player_bound()];
    let gain = |standing: PuzzleProgress| {
        let entries = state
            .earnings(standing)
            .filter(|entry| in_period(entry.date));
        Some((standing.player, entries.map(|entry| entry.xp()).sum::<Xp>())).filter(|it| it.1 != 0)
    };
    for (player, xp) in state.standings().filter_map(gain) {
        earned[player.index()] += xp;
    }
    for (slot, _) in state.players() {
        earned[slot.index()] += state
            .awards(slot)
            .filter(|award| in_period(award.date))
            .map(|it| it.xp())
            .sum::<Xp>();
    }
    earned
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{AttemptField, Ledger, Op, Outcome, Tier};

    #[test]
    fn a_solve_after_midnight_belongs_to_the_week_before() {
        let mut log = Ledger::default();
        let (ada, bo) = (log.new_player("Ada"), log.new_player("Bo"));
        let (hard, easy) = (
            log.new_puzzle("h", Some(Tier::Hard), ""),
            log.new_puzzle("e", Some(Tier::Easy), ""),
        );
        log.new_attempt(ada, hard, Outcome::Solved, "", "2026-03-09T00:30:00Z");
        log.new_attempt(bo, easy, Outcome::Solved, "", "2026-03-09T04:30:00Z");
        log.new_attempt(bo, hard, Outcome::Solved, "", "");
        let board = |period| {
            let placings = leaderboard(log.state(), period, "2026-03-11".parse().unwrap());
            placings
                .iter()
                .map(|it| (it.player, it.xp))
                .collect::<Vec<_>>()
        };
        assert_eq!(board(Period::Week), [(bo, 10), (ada, 0)]);
        assert_eq!(board(Period::Month), [(ada, 40), (bo, 10)]);
        assert_eq!(board(Period::AllTime), [(bo, 50), (ada, 40)]);
    }

    #[test]
    fn an_old_solve_counts_once_its_date_is_corrected() {
        let mut log = Ledger::default();
        let (ada, hard) = (
            log.new_player("Ada"),
            log.new_puzzle("h", Some(Tier::Hard), ""),
        );
        log.new_attempt(ada, hard, Outcome::Solved, "", "2025-03-10");
        let this_week = |log: &Ledger| {
            leaderboard(log.state(), Period::Week, "2026-03-11".parse().unwrap())[0].xp
        };
        assert_eq!(this_week(&log), 0);
        let attempt = log.state().attempts().next().unwrap().1.reference;
        let to = AttemptField::Date("2026-03-10".parse().ok());
        log.make(|draft| draft.push(Op::EditAttempt { attempt, to }));
        assert_eq!(this_week(&log), 40);
    }
}
