//! Lower bounds on the distance to the goal, found by playing an easier game.
//!
//! In that game a tower falls in every direction as soon as it is reached, and stays standing
//! too. Only crates that can never move block it. Every real move is legal there, so a bound is
//! never too high, and a goal that is out of reach there is out of reach in the real game.
//! These bounds are what keeps the search of a large board within its budget.

use strum::VariantArray;

use super::{board::Board, cell_set::CellSet, direction::Direction, position::Position};

/// A lower bound on the tips that win, or `None` if there is surely no win.
pub fn tips_at_least(board: &Board, from: &Position) -> Option<u32> {
    rounds_to_goal(board, from, from.region(), CellSet::flood)
}

/// A lower bound on the steps that win, or `None` if there is surely no win.
pub fn steps_at_least(board: &Board, from: &Position) -> Option<u32> {
    rounds_to_goal(board, from, CellSet::from(from.tipper), one_step)
}

fn one_step(reached: CellSet, ground: CellSet) -> CellSet {
    reached.with_neighbours() & ground
}

/// Plays the easier game. In each round the newly reached towers fall, and then `advance` says
/// which cells of the ground the tipper can get to.
fn rounds_to_goal(
    board: &Board,
    from: &Position,
    start: CellSet,
    advance: impl Fn(CellSet, CellSet) -> CellSet,
) -> Option<u32> {
    let immovable = from.covered - from.towers;
    let mut ground = from.covered;
    let mut reached = start;
    let mut newly_reached = start;
    let mut rounds = 0;
    while !reached.contains(board.goal) {
        for tower in (newly_reached & from.towers).cells() {
            for &direction in Direction::VARIANTS {
                if let Ok(landing) = board.landing(tower, direction, &immovable) {
                    ground = ground | landing;
                }
            }
        }
        newly_reached = advance(reached, ground) - reached;
        if newly_reached.is_empty() {
            return None;
        }
        reached = reached | newly_reached;
        rounds += 1;
    }
    Some(rounds)
}
