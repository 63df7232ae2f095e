//! Shortest ways to the goal, in tips or in steps, by A*.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, hash_map::Entry},
    iter,
};

use foldhash::HashMap;
use strum::VariantArray;

use super::{
    Board, Direction, Moves, Step,
    estimate::{steps_at_least, tips_at_least},
    rules::Position,
};

/// How many more states may be stored. It bounds both memory and time.
pub struct Budget(pub usize);

#[derive(Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Budget {
    pub fn spend(&mut self) -> Result<(), OverBudget> {
        self.0 = self.0.checked_sub(1).ok_or(OverBudget)?;
        Ok(())
    }
}

/// `None` if the goal cannot be reached.
pub fn fewest_tips(
    board: &Board,
    from: Position,
    budget: &mut Budget,
) -> Result<Option<usize>, OverBudget> {
    let way = shortest(
        from.state().0,
        |at, next| board.for_each_tip(at, at.region(), |to| next.push((to.state().0, ()))),
        |at| tips_at_least(board, at),
        budget,
    )?;
    Ok(way.map(|tips| tips.len()))
}

/// `None` if the goal cannot be reached. No tip is tried that leads to a known dead end.
pub fn fewest_steps(
    board: &Board,
    from: Position,
    is_dead_end: impl Fn(&Position) -> bool,
    budget: &mut Budget,
) -> Result<Option<Moves>, OverBudget> {
    let step = |at: &Position, direction| match board.step(at, direction).ok()? {
        (to, Step::Tipped) if is_dead_end(&to) => None,
        (to, _) => Some((to, direction)),
    };
    let way = shortest(
        from,
        |at, next| next.extend(Direction::VARIANTS.iter().filter_map(|&it| step(at, it))),
        |at| steps_at_least(board, at),
        budget,
    )?;
    Ok(way.map(Moves::from_iter))
}

struct Node<Move> {
    position: Position,
    cost: u32,
    /// The node before this one, and the move from it.
    origin: Option<(usize, Move)>,
}

/// Every move costs 1. `estimate` is never too high, and is 0 exactly at the goal.
fn shortest<Move: Copy>(
    start: Position,
    expand: impl Fn(&Position, &mut Vec<(Position, Move)>),
    estimate: impl Fn(&Position) -> Option<u32>,
    budget: &mut Budget,
) -> Result<Option<Vec<Move>>, OverBudget> {
    let mut nodes = vec![Node {
        position: start,
        cost: 0,
        origin: None,
    }];
    let mut costs = HashMap::from_iter([(start, 0)]);
    // Of equally promising nodes the nearest to the goal goes first: an open board has very many.
    let mut queue = BinaryHeap::from_iter(estimate(&start).map(|left| Reverse((left, left, 0))));
    let mut successors = Vec::new();
    while let Some(Reverse((_, left, index))) = queue.pop() {
        if left == 0 {
            return Ok(Some(moves_to(index, &nodes)));
        }
        let cost = nodes[index].cost + 1;
        expand(&nodes[index].position, &mut successors);
        for (position, by) in successors.drain(..) {
            match costs.entry(position) {
                Entry::Occupied(known) if *known.get() <= cost => continue,
                entry => entry.insert_entry(cost),
            };
            budget.spend()?;
            if let Some(left) = estimate(&position) {
                queue.push(Reverse((cost + left, left, nodes.len())));
                nodes.push(Node {
                    position,
                    cost,
                    origin: Some((index, by)),
                });
            }
        }
    }
    Ok(None)
}

fn moves_to<Move: Copy>(last: usize, nodes: &[Node<Move>]) -> Vec<Move> {
    let origins = iter::successors(nodes[last].origin, |&(before, _)| nodes[before].origin);
    let mut moves: Vec<_> = origins.map(|(_, by)| by).collect();
    moves.reverse();
    moves
}
