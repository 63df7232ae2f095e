//! A second solver for the tests to compare with. It is slow and plain, and shares no rule with
//! the real one: it copies a grid of heights, in which a lying crate is a row of ones.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use super::{Board, Cell};

type Place = (usize, usize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Naive {
    grid: Vec<Vec<u8>>,
    tipper: Place,
    goal: Place,
}

impl Naive {
    pub fn new(board: &Board) -> Self {
        let place = |cell: Cell| (cell.row().into(), cell.column().into());
        let heights: Vec<_> = board.cells().map(|cell| board.height(cell)).collect();
        let grid = heights
            .chunks(board.columns().into())
            .map(Vec::from)
            .collect();
        Self {
            grid,
            tipper: place(board.start),
            goal: place(board.goal),
        }
    }

    pub fn fewest_tips(&self) -> Option<usize> {
        self.cheapest(0)
    }

    pub fn fewest_steps(&self) -> Option<usize> {
        self.cheapest(1)
    }

    /// The number of states, how many are dead ends, and the chance that random tipping wins.
    pub fn census(&self) -> (usize, usize, f64) {
        let mut chances = HashMap::new();
        let chance = self.chance(&mut chances);
        (
            chances.len(),
            chances.values().filter(|&&it| it == 0.0).count(),
            chance,
        )
    }

    fn chance(&self, known: &mut HashMap<(Vec<Vec<u8>>, BTreeSet<Place>), f64>) -> f64 {
        let (mut region, mut tips) = (BTreeSet::new(), Vec::new());
        let mut walks = vec![self.clone()];
        while let Some(here) = walks.pop() {
            if region.insert(here.tipper) {
                for (next, tipped) in here.moves() {
                    if tipped {
                        tips.push(next)
                    } else {
                        walks.push(next)
                    }
                }
            }
        }
        let won = region.contains(&self.goal);
        let state = (self.grid.clone(), region);
        let chance = match known.get(&state) {
            Some(&chance) => chance,
            None if won => 1.0,
            None => tips
                .iter()
                .map(|next| next.chance(known) / tips.len() as f64)
                .sum(),
        };
        known.insert(state, chance);
        chance
    }

    /// Breadth first, where a tip costs 1 and a walk 0 or 1.
    fn cheapest(&self, walk: usize) -> Option<usize> {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self.clone(), 0)]);
        while let Some((here, cost)) = queue.pop_front() {
            if here.tipper == here.goal {
                return Some(cost);
            }
            if seen.insert(here.clone()) {
                for (next, tipped) in here.moves() {
                    if tipped || walk == 1 {
                        queue.push_back((next, cost + 1));
                    } else {
                        queue.push_front((next, cost));
                    }
                }
            }
        }
        None
    }

    /// Each legal move's result, and whether it was a tip.
    fn moves(&self) -> impl Iterator<Item = (Self, bool)> {
        [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .filter_map(|way| self.go(way))
    }

    fn go(&self, (down, right): (isize, isize)) -> Option<(Self, bool)> {
        let (row, column) = self.tipper;
        let ahead = |distance: isize| {
            let row = row.checked_add_signed(down * distance)?;
            let column = column.checked_add_signed(right * distance)?;
            Some(((row, column), *self.grid.get(row)?.get(column)?))
        };
        let (tipper, height_ahead) = ahead(1)?;
        let mut next = Self {
            tipper,
            ..self.clone()
        };
        if height_ahead > 0 {
            return Some((next, false));
        }
        let height = Some(self.grid[row][column]).filter(|&it| it > 1)?;
        next.grid[row][column] = 0;
        for distance in 1..=height {
            let ((row, column), _) = ahead(distance.into()).filter(|&(_, there)| there == 0)?;
            next.grid[row][column] = 1;
        }
        Some((next, true))
    }
}
