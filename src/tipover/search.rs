//! Finds the shortest wins, in tips or in steps, by A* search.

use std::{cmp::Reverse, collections::BinaryHeap};

use foldhash::HashMap;
use strum::VariantArray;

use super::{
    board::Board,
    budget::{Budget, OverBudget},
    direction::{Direction, Moves},
    estimate::{steps_at_least, tips_at_least},
    position::Position,
    rules::{Move, Step},
    survey::Survey,
};

/// Returns the fewest tips that win from a position, or `None` if the goal is out of reach.
pub fn fewest_tips(
    board: &Board,
    from: Position,
    budget: &mut Budget,
) -> Result<Option<usize>, OverBudget> {
    let start = from.state().representative;
    let path = shortest_path(&TipGraph { board }, start, budget)?;
    Ok(path.map(|tips| tips.len()))
}

/// Returns a win in the fewest steps from a position, or `None` if the goal is out of reach.
///
/// Given a survey of the board, it tries no tip that is known to lead to a dead end.
pub fn fewest_steps(
    board: &Board,
    from: Position,
    survey: Option<&Survey>,
    budget: &mut Budget,
) -> Result<Option<Moves>, OverBudget> {
    shortest_path(&StepGraph { board, survey }, from, budget)
}

/// Positions joined by moves that each cost 1.
trait Graph {
    fn moves(&self, from: &Position) -> Vec<Move>;

    /// A lower bound on the cost of a win, which is 0 for a won position and for no other.
    /// `None` if there is surely no win.
    fn estimate(&self, from: &Position) -> Option<u32>;
}

/// The graph in which walking is free: each state is one node, and each tip an edge.
struct TipGraph<'a> {
    board: &'a Board,
}

impl Graph for TipGraph<'_> {
    fn moves(&self, from: &Position) -> Vec<Move> {
        let mut tips = self.board.tips_from(&from.state());
        for tip in &mut tips {
            tip.after = tip.after.state().representative;
        }
        tips
    }

    fn estimate(&self, from: &Position) -> Option<u32> {
        tips_at_least(self.board, from)
    }
}

/// The graph in which each walk and each tip is an edge.
struct StepGraph<'a> {
    board: &'a Board,
    survey: Option<&'a Survey>,
}

impl StepGraph<'_> {
    fn is_known_to_lose(&self, next: &Move) -> bool {
        match self.survey {
            Some(survey) => next.step == Step::Tipped && survey.is_dead_end(&next.after),
            None => false,
        }
    }
}

impl Graph for StepGraph<'_> {
    fn moves(&self, from: &Position) -> Vec<Move> {
        Direction::VARIANTS
            .iter()
            .filter_map(|&direction| self.board.step(from, direction).ok())
            .filter(|next| !self.is_known_to_lose(next))
            .collect()
    }

    fn estimate(&self, from: &Position) -> Option<u32> {
        steps_at_least(self.board, from)
    }
}

fn shortest_path(
    graph: &impl Graph,
    start: Position,
    budget: &mut Budget,
) -> Result<Option<Moves>, OverBudget> {
    let Some(remaining) = graph.estimate(&start) else {
        return Ok(None);
    };
    let mut lowest_costs = HashMap::from_iter([(start, 0)]);
    let mut tree = SearchTree::default();
    tree.add(Node::root(start), remaining);

    while let Some(Reverse(queued)) = tree.queue.pop() {
        if queued.remaining == 0 {
            return Ok(Some(tree.path_to(queued.node)));
        }
        let parent = tree.nodes[queued.node];
        let cost = parent.cost + 1;
        for next in graph.moves(&parent.position) {
            let lowest_cost = lowest_costs.entry(next.after).or_insert(u32::MAX);
            if *lowest_cost <= cost {
                continue;
            }
            *lowest_cost = cost;
            budget.spend()?;
            if let Some(remaining) = graph.estimate(&next.after) {
                let edge = Edge {
                    parent: queued.node,
                    direction: next.direction,
                };
                let node = Node {
                    position: next.after,
                    cost,
                    edge: Some(edge),
                };
                tree.add(node, remaining);
            }
        }
    }
    Ok(None)
}

/// The nodes that a search has found, and the order in which to expand them.
#[derive(Default)]
struct SearchTree {
    nodes: Vec<Node>,
    queue: BinaryHeap<Reverse<Queued>>,
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The number of moves from the start.
    cost: u32,
    /// `None` for the start.
    edge: Option<Edge>,
}

/// The move by which a node was reached.
#[derive(Clone, Copy)]
struct Edge {
    /// An index into [`SearchTree::nodes`].
    parent: usize,
    direction: Direction,
}

/// A node that waits to be expanded. The least goes first, compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The cost so far plus `remaining`.
    total: u32,
    /// The estimated cost from here. An open board has very many nodes with the same total, so
    /// the one nearest to the goal goes first.
    remaining: u32,
    /// An index into [`SearchTree::nodes`].
    node: usize,
}

impl Node {
    fn root(position: Position) -> Self {
        Self {
            position,
            cost: 0,
            edge: None,
        }
    }
}

impl SearchTree {
    fn add(&mut self, node: Node, remaining: u32) {
        self.queue.push(Reverse(Queued {
            total: node.cost + remaining,
            remaining,
            node: self.nodes.len(),
        }));
        self.nodes.push(node);
    }

    fn path_to(&self, last: usize) -> Moves {
        let mut backwards = Vec::new();
        let mut node = &self.nodes[last];
        while let Some(edge) = node.edge {
            backwards.push(edge.direction);
            node = &self.nodes[edge.parent];
        }
        backwards.into_iter().rev().collect()
    }
}
