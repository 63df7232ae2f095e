//! Lower bounds on the way to the goal, from an easier game.
//!
//! In that game a tower, once reached, falls every way at once and stays standing too, and only
//! what can never move blocks it. Every real move is open there, so a bound is never too high, and
//! no way there means no way at all. This is what keeps a large board within the budget.

use strum::VariantArray;

use super::{Board, Direction, cells::Cells, rules::Position};

pub fn tips_at_least(board: &Board, from: &Position) -> Option<u32> {
    rounds(board, from, from.region(), Cells::flood)
}

pub fn steps_at_least(board: &Board, from: &Position) -> Option<u32> {
    rounds(board, from, from.tipper.into(), |reached, ground| {
        reached.spread() & ground
    })
}

/// In each round the towers newly reached fall, and then the tipper advances.
fn rounds(
    board: &Board,
    from: &Position,
    mut reached: Cells,
    advance: impl Fn(Cells, Cells) -> Cells,
) -> Option<u32> {
    let fixed = from.covered - from.towers;
    let (mut ground, mut fresh, mut rounds) = (from.covered, reached, 0);
    while !reached.contains(board.goal) {
        for tower in fresh & from.towers {
            for &direction in Direction::VARIANTS {
                ground = ground | board.landing(tower, direction, &fixed).unwrap_or_default();
            }
        }
        fresh = advance(reached, ground) - reached;
        if fresh.is_empty() {
            return None;
        }
        reached = reached | fresh;
        rounds += 1;
    }
    Some(rounds)
}
