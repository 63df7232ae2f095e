//! Answers about a board or a game: its solution, and a hint.

use super::{
    Board, Direction, Features, Game, Moves,
    features::{Profile, Survey},
    search::{Budget, OverBudget, fewest_steps, fewest_tips},
};
use crate::domain::{Error, Result, grouped};

/// The most states that one search stores before it gives up.
pub const STATE_BUDGET: usize = 400_000;

/// How a board is won.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The fewest tips that win. `moves` may use more, to save steps.
    pub tips: usize,
    /// A win in the fewest steps.
    pub moves: Moves,
    /// `None` if the board has more states than [`STATE_BUDGET`].
    pub features: Option<Features>,
}

impl Solution {
    /// The fewest steps that win.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }
}

/// What to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The first move of a shortest win from here.
    Go(Direction),
    /// The goal is out of reach until this many moves are undone.
    DeadEnd {
        undo: usize,
    },
    /// The goal was out of reach from the start.
    Unsolvable,
    AlreadyWon,
}

/// `None` if the board has no solution. A large board can take seconds, or be refused.
pub fn solve(board: &Board) -> Result<Option<Solution>> {
    solve_within(board, STATE_BUDGET).map_err(refusal)
}

fn solve_within(board: &Board, states: usize) -> Result<Option<Solution>, OverBudget> {
    // Tips come first: with walks left out, a board with no solution is exhausted far sooner.
    let Some(tips) = fewest_tips(board, board.opening(), &mut Budget(states))? else {
        return Ok(None);
    };
    let mut survey = Survey::default();
    let profile = survey.profile(board, Budget(states));
    let is_dead_end = |position: &_| survey.is_dead_end(position);
    let moves = fewest_steps(board, board.opening(), is_dead_end, &mut Budget(states))?;
    Ok(moves.map(|moves| {
        let features = profile.map(|Profile { tips, states, bits }| Features {
            crates: board.crates().count(),
            states,
            dead_ends: survey.share_of_dead_ends(),
            bits,
            tips,
            steps: moves.len(),
        });
        Solution {
            tips,
            moves,
            features,
        }
    }))
}

/// A large board can take seconds, or be refused.
pub fn hint(game: &Game) -> Result<Hint> {
    hint_within(game, STATE_BUDGET).map_err(refusal)
}

fn hint_within(game: &Game, states: usize) -> Result<Hint, OverBudget> {
    let (board, here) = (game.board(), game.position());
    // One budget for the whole look back, or a long game would multiply the wait.
    let mut budget = Budget(states);
    if fewest_tips(board, here, &mut budget)?.is_some() {
        let moves = fewest_steps(board, here, |_| false, &mut Budget(states))?.unwrap_or_default();
        return Ok(moves.first().copied().map_or(Hint::AlreadyWon, Hint::Go));
    }
    // A walk can be walked back, so it was a tip that lost the game.
    for (earlier, undo) in game.before_tips() {
        if fewest_tips(board, earlier, &mut budget)?.is_some() {
            return Ok(Hint::DeadEnd { undo });
        }
    }
    Ok(Hint::Unsolvable)
}

fn refusal(_: OverBudget) -> Error {
    let budget = grouped(STATE_BUDGET);
    Error::new(
        format!("The search stopped at its budget of {budget} states, with no answer."),
        "Try a smaller board, or one with fewer crates that can tip.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORK: &str = "4 5\n0 0\n2..2.\n.....\n.....\n2..*.";

    fn answer(text: &str) -> Option<(usize, String)> {
        solve(&text.parse().unwrap())
            .unwrap()
            .map(|it| (it.tips, it.moves.to_string()))
    }

    fn hint_after(board: &str, moves: &str) -> Hint {
        let moves: Moves = moves.parse().unwrap();
        hint(&Game::resume(board.parse().unwrap(), &moves).unwrap()).unwrap()
    }

    /// 16×16, with towers of height 2 on every third cell and the goal in the far corner.
    fn orchard() -> Board {
        let row = "2..2..2..2..2..2\n";
        let gap = "................\n".repeat(2);
        format!(
            "16 16\n0 0\n{}2..2..2..2..2..*",
            format!("{row}{gap}").repeat(5)
        )
        .parse()
        .unwrap()
    }

    #[test]
    fn a_start_on_the_goal_is_won_in_no_steps() {
        assert_eq!(answer("1 1 0 0 0 0\n1"), Some((0, String::new())));
        assert_eq!(answer("1 4 0 1 0 1\n1 2 0 0"), Some((0, String::new())));
    }

    #[test]
    fn the_tallest_tower_needs_its_full_length() {
        assert_eq!(answer("1 11\n0 0\n9.........*"), Some((1, "R".repeat(10))));
        assert_eq!(answer("1 10\n0 0\n9........*"), None);
    }

    #[test]
    fn the_fewest_tips_and_the_fewest_steps_can_be_different_ways() {
        assert_eq!(
            answer("3 4\n0 0\n2..*\n1..1\n1111"),
            Some((0, "RRR".into()))
        );
    }

    #[test]
    fn a_short_solution_is_found_though_the_states_are_too_many_to_count() {
        let solution = solve_within(&orchard(), 1_000).unwrap().unwrap();
        assert_eq!(
            (solution.tips, solution.steps(), solution.features),
            (10, 30, None)
        );
    }

    #[test]
    fn a_search_past_its_budget_is_refused() {
        let refusal = refusal(solve_within(&orchard(), 10).unwrap_err());
        assert!(refusal.cause().contains("400,000 states"));
    }

    #[test]
    fn a_hint_leads_on_or_back_to_before_the_losing_tip() {
        assert_eq!(hint_after(FORK, "RRR"), Hint::Go(Direction::Down));
        assert_eq!(hint_after(FORK, "RRRDDD"), Hint::AlreadyWon);
        assert_eq!(hint_after("1 5\n0 0\n2...*", "R"), Hint::Unsolvable);
        let trap = "4 4\n0 0\n2..*\n....\n....\n2...";
        assert_eq!(hint_after(trap, "DDDRR"), Hint::DeadEnd { undo: 5 });
    }
}
