//! Tells a player what to do next.

use super::{
    budget::{Budget, STATE_BUDGET},
    direction::Direction,
    game::Game,
    search::{fewest_steps, fewest_tips},
};
use crate::domain::Result;

/// What to do next in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The first move of a shortest win from here.
    Go(Direction),
    /// The goal is out of reach until some moves are undone.
    DeadEnd {
        /// How many moves to undo.
        undo: usize,
    },
    /// The goal was out of reach from the start.
    Unsolvable,
    /// The tipper is on the goal.
    AlreadyWon,
}

/// Returns what to do next in a game.
///
/// A large board can take seconds, and is an error if a search passes its budget.
pub fn hint(game: &Game) -> Result<Hint> {
    // All the searches for tips share one budget, or a long game would multiply the wait.
    let mut budget = Budget::new(STATE_BUDGET);
    if fewest_tips(game.board(), game.position(), &mut budget)?.is_some() {
        return next_move(game);
    }
    // A walk can be walked back, so it was a tip that lost the game.
    for earlier in game.positions_before_tips() {
        if fewest_tips(game.board(), earlier.position, &mut budget)?.is_some() {
            return Ok(Hint::DeadEnd {
                undo: earlier.moves_ago,
            });
        }
    }
    Ok(Hint::Unsolvable)
}

/// The hint for a game that can still be won.
fn next_move(game: &Game) -> Result<Hint> {
    let mut budget = Budget::new(STATE_BUDGET);
    let moves = fewest_steps(game.board(), game.position(), None, &mut budget)?;
    match moves.unwrap_or_default().first() {
        Some(&direction) => Ok(Hint::Go(direction)),
        None => Ok(Hint::AlreadyWon),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tipover::Moves;

    fn hint_after(board: &str, moves: &str) -> Hint {
        let moves: Moves = moves.parse().unwrap();
        let game = Game::resume(board.parse().unwrap(), &moves).unwrap();
        hint(&game).unwrap()
    }

    #[test]
    fn a_hint_gives_the_next_move_until_the_game_is_won() {
        let board = "4 5\n0 0\n2..2.\n.....\n.....\n2..*.";
        assert_eq!(hint_after(board, "RRR"), Hint::Go(Direction::Down));
        assert_eq!(hint_after(board, "RRRDDD"), Hint::AlreadyWon);
    }

    #[test]
    fn a_hint_at_a_dead_end_leads_back_to_before_the_losing_tip() {
        let board = "4 4\n0 0\n2..*\n....\n....\n2...";
        assert_eq!(hint_after(board, "DDDRR"), Hint::DeadEnd { undo: 5 });
    }

    #[test]
    fn a_hint_says_when_the_board_has_no_solution() {
        assert_eq!(hint_after("1 5\n0 0\n2...*", "R"), Hint::Unsolvable);
    }
}
