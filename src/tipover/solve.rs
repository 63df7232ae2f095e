//! Solves a board.

use super::{
    board::Board,
    budget::{Budget, OverBudget, STATE_BUDGET},
    direction::Moves,
    features::Features,
    search::{fewest_steps, fewest_tips},
    survey::Survey,
};
use crate::domain::Result;

/// How a board is won.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The fewest tips that win. `moves` may use more, to save steps.
    pub tips: usize,
    /// A win in the fewest steps.
    pub moves: Moves,
    /// The board's measures, or `None` if it has too many states to visit them all.
    pub features: Option<Features>,
}

impl Solution {
    /// The fewest steps that win.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }
}

/// Returns the solution of a board, or `None` if it has none.
///
/// A large board can take seconds, and is an error if the search passes its budget.
pub fn solve(board: &Board) -> Result<Option<Solution>> {
    Ok(solve_within(board, STATE_BUDGET)?)
}

/// Makes three searches, each of which may store `states` states.
fn solve_within(board: &Board, states: usize) -> Result<Option<Solution>, OverBudget> {
    let opening = board.opening();
    // This search ignores walks, so it is by far the quickest to find that there is no solution.
    let Some(tips) = fewest_tips(board, opening, &mut Budget::new(states))? else {
        return Ok(None);
    };
    let mut survey = Survey::default();
    let profile = survey.profile(board, Budget::new(states));
    let Some(moves) = fewest_steps(board, opening, Some(&survey), &mut Budget::new(states))? else {
        return Ok(None);
    };
    let features = profile.map(|profile| Features {
        crates: board.crates().count(),
        states: profile.states,
        dead_ends: survey.share_of_dead_ends(),
        bits: profile.bits,
        tips: profile.tips,
        steps: moves.len(),
    });
    Ok(Some(Solution {
        tips,
        moves,
        features,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Error;

    fn solution_of(board: &str) -> Option<Solution> {
        solve(&board.parse().unwrap()).unwrap()
    }

    #[track_caller]
    fn assert_solution(board: &str, tips: usize, moves: &str) {
        let solution = solution_of(board).unwrap();
        assert_eq!(solution.tips, tips);
        assert_eq!(solution.moves.to_string(), moves);
    }

    /// 16×16, with towers of height 2 on every third cell and the goal in the far corner.
    fn large_board() -> Board {
        let three_rows = "2..2..2..2..2..2\n................\n................\n";
        let text = format!("16 16\n0 0\n{}2..2..2..2..2..*", three_rows.repeat(5));
        text.parse().unwrap()
    }

    #[test]
    fn a_start_on_the_goal_is_won_in_no_steps() {
        assert_solution("1 1 0 0 0 0\n1", 0, "");
        assert_solution("1 4 0 1 0 1\n1 2 0 0", 0, "");
    }

    #[test]
    fn the_tallest_tower_needs_its_full_length() {
        assert_solution("1 11\n0 0\n9.........*", 1, &"R".repeat(10));
        assert_eq!(solution_of("1 10\n0 0\n9........*"), None);
    }

    #[test]
    fn the_fewest_tips_and_the_fewest_steps_can_be_different_ways() {
        assert_solution("3 4\n0 0\n2..*\n1..1\n1111", 0, "RRR");
    }

    #[test]
    fn one_good_tip_of_two_is_one_bit() {
        let solution = solution_of("3 4\n0 0\n2..*\n....\n....").unwrap();
        let expected = Features {
            crates: 1,
            states: 3,
            dead_ends: 1.0 / 3.0,
            bits: 1.0,
            tips: 1,
            steps: 3,
        };
        assert_eq!(solution.features, Some(expected));
    }

    #[test]
    fn a_short_solution_is_found_though_the_states_are_too_many_to_count() {
        let solution = solve_within(&large_board(), 1_000).unwrap().unwrap();
        assert_eq!(solution.tips, 10);
        assert_eq!(solution.steps(), 30);
        assert_eq!(solution.features, None);
    }

    #[test]
    fn a_search_past_its_budget_is_an_error() {
        let error = Error::from(solve_within(&large_board(), 10).unwrap_err());
        assert!(error.cause().contains("400,000 states"));
    }
}
