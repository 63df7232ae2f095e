//! Makes a board of a given tier by hill climbing: small random changes, kept when they help.
//!
//! A seed must always give the same board, so the number and the order of the draws from the dice
//! must not change.

use super::{board::Board, budget::Budget, cell::Cell, dice::Dice, survey::Survey, tiers::Band};
use crate::domain::Tier;

const SIDE: u8 = 6;
/// The heights to draw from. Most are short, since a tall tower seldom has room to fall.
const HEIGHTS: [u8; 8] = [2, 2, 2, 2, 2, 3, 3, 4];
/// How much further from the band a change may lead and still be kept. A climb that only ever
/// improves soon gets stuck.
const TOLERANCE: f64 = 0.8;
/// After this many changes that got no closer, the climb starts over from a new board.
const PATIENCE: usize = 1_000;
/// After surveying this many states, any board that rates as the tier will do, even with one
/// feature outside the band. A limit on time would differ from run to run.
const ENOUGH_STATES: usize = 400_000;
/// Far more changes than any seed is known to need. It only makes sure that the climb ends.
const MOST_CHANGES: usize = 1_000_000;

/// Returns a solvable 6×6 board of this tier. A seed gives the same board on every platform.
pub fn generate(tier: Tier, seed: u64) -> Board {
    let mut generator = Generator::new(tier, seed);
    let mut current = generator.random_start();
    let mut best = current.clone();
    let mut closest_in_climb = current.distance;
    let mut changes_without_gain = 0;
    for _ in 0..MOST_CHANGES {
        if generator.is_good_enough(&best) {
            break;
        }
        let next = generator.random_change(&current);
        if next.is_better_than(&best) {
            best = next.clone();
        }
        if generator.keeps_change(&current, &next) {
            current = next;
        }

        changes_without_gain += 1;
        if current.distance < closest_in_climb {
            closest_in_climb = current.distance;
            changes_without_gain = 0;
        } else if changes_without_gain == PATIENCE {
            current = generator.random_start();
            closest_in_climb = current.distance;
            changes_without_gain = 0;
        }
    }
    best.board
}

/// A board, and how well it fits the wanted tier.
#[derive(Clone)]
struct Candidate {
    board: Board,
    rates_as_tier: bool,
    /// How far outside the band it is. Infinite if it has no solution or too many states.
    distance: f64,
}

impl Candidate {
    fn is_better_than(&self, other: &Self) -> bool {
        if self.rates_as_tier == other.rates_as_tier {
            self.distance < other.distance
        } else {
            self.rates_as_tier
        }
    }
}

/// Makes and rates the candidates for one tier and seed.
struct Generator {
    tier: Tier,
    band: Band,
    dice: Dice,
    survey: Survey,
    states_surveyed: usize,
}

impl Generator {
    fn new(tier: Tier, seed: u64) -> Self {
        Self {
            tier,
            band: Band::of(tier),
            dice: Dice::new(seed, u64::from(tier.number())),
            survey: Survey::default(),
            states_surveyed: 0,
        }
    }

    fn random_start(&mut self) -> Candidate {
        let board = scatter_crates(&self.band, &mut self.dice);
        self.rate(board)
    }

    fn random_change(&mut self, current: &Candidate) -> Candidate {
        let board = change_one_thing(&current.board, &mut self.dice);
        self.rate(board)
    }

    fn keeps_change(&mut self, current: &Candidate, next: &Candidate) -> bool {
        next.distance <= current.distance + TOLERANCE * self.dice.fraction()
    }

    fn is_good_enough(&self, best: &Candidate) -> bool {
        best.distance == 0.0 || (best.rates_as_tier && self.states_surveyed > ENOUGH_STATES)
    }

    fn rate(&mut self, board: Board) -> Candidate {
        let budget = Budget::new(self.band.states.end);
        let profile = self.survey.profile(&board, budget);
        self.states_surveyed += self.survey.states();
        match profile {
            Some(profile) => Candidate {
                board,
                rates_as_tier: profile.tier() == self.tier,
                distance: self.band.distance(&profile),
            },
            None => Candidate {
                board,
                rates_as_tier: false,
                distance: f64::INFINITY,
            },
        }
    }
}

/// A board of random towers. The tipper starts on the goal, so that every climb begins with a
/// solvable board.
fn scatter_crates(band: &Band, dice: &mut Dice) -> Board {
    let mut board = Board::empty(SIDE, SIDE);
    board.goal = random_empty_cell(&board, dice);
    board.start = board.goal;
    board.set_height(board.goal, 1);
    for _ in 0..dice.within(band.crates.clone()) {
        let height = random_height(dice);
        let cell = random_empty_cell(&board, dice);
        board.set_height(cell, height);
    }
    board
}

/// A copy of the board with one random change.
fn change_one_thing(board: &Board, dice: &mut Dice) -> Board {
    let towers: Vec<Cell> = board.crates().collect();
    let tower = dice.pick(&towers).unwrap_or(board.start);
    let empty = random_empty_cell(board, dice);
    let roll = dice.within(0..20);

    let mut changed = board.clone();
    if board.start == board.goal {
        changed.start = tower;
        return changed;
    }
    // The share of the rolls that each change gets was tuned on Expert boards.
    match roll {
        0 => changed.start = tower,
        1..=2 => changed.set_height(tower, random_height(dice)),
        3..=4 => move_crate(&mut changed, board.goal, empty),
        5..=8 => {
            // A new first tower often puts one more tip before the old solution.
            move_crate(&mut changed, tower, empty);
            changed.start = empty;
        }
        _ => move_crate(&mut changed, tower, empty),
    }
    changed
}

/// Moves a crate to an empty cell, along with the start or the goal if they are on it.
fn move_crate(board: &mut Board, from: Cell, to: Cell) {
    let height = board.height(from);
    board.set_height(from, 0);
    board.set_height(to, height);
    if board.start == from {
        board.start = to;
    }
    if board.goal == from {
        board.goal = to;
    }
}

fn random_empty_cell(board: &Board, dice: &mut Dice) -> Cell {
    let empty_cells: Vec<Cell> = board
        .cells()
        .filter(|&cell| board.height(cell) == 0)
        .collect();
    dice.pick(&empty_cells).unwrap_or(board.goal)
}

fn random_height(dice: &mut Dice) -> u8 {
    HEIGHTS[dice.within(0..HEIGHTS.len())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tipover::{solve, suggest_tier};

    #[test]
    fn any_seed_gives_a_board_of_the_tier() {
        for tier in [Tier::VeryEasy, Tier::Easy, Tier::Medium] {
            for seed in [0, 2026, u64::MAX] {
                let solution = solve(&generate(tier, seed)).unwrap().unwrap();
                let features = solution.features.unwrap();
                assert_eq!(suggest_tier(&features), tier, "seed {seed}");
            }
        }
    }
}
