//! A second solver for the tests to compare with. It is slow and simple, and shares no rule with
//! the real one: each move copies a grid of heights, in which a lying crate is a row of ones.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use super::{board::Board, cell::Cell};

/// Up, down, left and right, as changes to the row and the column.
const OFFSETS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// One moment of a game.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NaiveGame {
    grid: Vec<Vec<u8>>,
    tipper: Place,
    goal: Place,
}

/// What a visit to every state of a board finds.
pub struct Census {
    /// The number of states that play can reach.
    pub states: usize,
    /// How many of them have no win.
    pub dead_ends: usize,
    /// The chance of winning by tips chosen at random.
    pub chance: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    row: usize,
    column: usize,
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row().into(),
            column: cell.column().into(),
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct State {
    grid: Vec<Vec<u8>>,
    region: BTreeSet<Place>,
}

enum Move {
    Walk(NaiveGame),
    Tip(NaiveGame),
}

#[derive(PartialEq)]
enum Counting {
    Tips,
    Steps,
}

impl NaiveGame {
    /// The game before the first move.
    pub fn new(board: &Board) -> Self {
        let heights: Vec<u8> = board.cells().map(|cell| board.height(cell)).collect();
        let rows = heights.chunks(board.columns().into());
        Self {
            grid: rows.map(Vec::from).collect(),
            tipper: board.start.into(),
            goal: board.goal.into(),
        }
    }

    /// The fewest tips that win, if any do.
    pub fn fewest_tips(&self) -> Option<usize> {
        self.cheapest_win(Counting::Tips)
    }

    /// The fewest steps that win, if any do.
    pub fn fewest_steps(&self) -> Option<usize> {
        self.cheapest_win(Counting::Steps)
    }

    /// Visits every state that play can reach.
    pub fn census(&self) -> Census {
        let mut chances = HashMap::new();
        let chance = self.chance_of_winning(&mut chances);
        Census {
            states: chances.len(),
            dead_ends: chances.values().filter(|&&chance| chance == 0.0).count(),
            chance,
        }
    }

    fn chance_of_winning(&self, known: &mut HashMap<State, f64>) -> f64 {
        let mut region = BTreeSet::new();
        let mut after_tips = Vec::new();
        let mut unvisited = vec![self.clone()];
        while let Some(game) = unvisited.pop() {
            if !region.insert(game.tipper) {
                continue;
            }
            for next in game.moves() {
                match next {
                    Move::Walk(after) => unvisited.push(after),
                    Move::Tip(after) => after_tips.push(after),
                }
            }
        }

        let state = State {
            grid: self.grid.clone(),
            region,
        };
        if let Some(&chance) = known.get(&state) {
            return chance;
        }
        let mut chance = 0.0;
        if state.region.contains(&self.goal) {
            chance = 1.0;
        } else {
            for after in &after_tips {
                chance += after.chance_of_winning(known) / after_tips.len() as f64;
            }
        }
        known.insert(state, chance);
        chance
    }

    /// Searches breadth first. A move that costs nothing goes to the front of the queue.
    fn cheapest_win(&self, counting: Counting) -> Option<usize> {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self.clone(), 0)]);
        while let Some((game, cost)) = queue.pop_front() {
            if game.tipper == game.goal {
                return Some(cost);
            }
            if !seen.insert(game.clone()) {
                continue;
            }
            for next in game.moves() {
                match next {
                    Move::Walk(after) if counting == Counting::Tips => {
                        queue.push_front((after, cost));
                    }
                    Move::Walk(after) | Move::Tip(after) => queue.push_back((after, cost + 1)),
                }
            }
        }
        None
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        OFFSETS.into_iter().filter_map(|offset| self.go(offset))
    }

    fn go(&self, offset: (isize, isize)) -> Option<Move> {
        let mut after = self.clone();
        after.tipper = self.ahead(offset, 1)?;
        if self.height(after.tipper) > 0 {
            return Some(Move::Walk(after));
        }

        let height = self.height(self.tipper);
        if height < 2 {
            return None;
        }
        after.grid[self.tipper.row][self.tipper.column] = 0;
        for distance in 1..=height {
            let place = self.ahead(offset, distance.into())?;
            if self.height(place) > 0 {
                return None;
            }
            after.grid[place.row][place.column] = 1;
        }
        Some(Move::Tip(after))
    }

    /// The place at this distance from the tipper, if it is on the board.
    fn ahead(&self, (down, right): (isize, isize), distance: isize) -> Option<Place> {
        let row = self.tipper.row.checked_add_signed(down * distance)?;
        let column = self.tipper.column.checked_add_signed(right * distance)?;
        if row < self.grid.len() && column < self.grid[row].len() {
            Some(Place { row, column })
        } else {
            None
        }
    }

    fn height(&self, place: Place) -> u8 {
        self.grid[place.row][place.column]
    }
}
