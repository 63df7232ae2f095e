//! Makes a board of a given tier, by small random changes that are kept when they help.

use super::{Board, Cell, dice::Dice, features::Survey, search::Budget, tiers::Band};
use crate::domain::Tier;

const SIDE: u8 = 6;
/// A change may lose this much ground, at most: a strict climb soon gets stuck.
const TOLERANCE: f64 = 0.8;
/// After this many changes that got no closer, the climb starts over.
const PATIENCE: usize = 1_000;
/// After surveying this many states, a board that rates as the tier will do, even with one feature
/// outside the band. Effort is not counted in time, which would differ from run to run.
const EFFORT: usize = 400_000;
/// Far more changes than any seed is known to need. It is here to make an end certain.
const MOST_CHANGES: usize = 1_000_000;

/// A solvable 6×6 board of this tier, the same for the same seed on every platform.
pub fn generate(tier: Tier, seed: u64) -> Board {
    let mut dice = Dice::new(seed, tier.number().into());
    let mut judge = Judge {
        tier,
        band: Band::of(tier),
        survey: Survey::default(),
        effort: 0,
    };
    let mut current = judge.rate(scatter(&judge.band, &mut dice));
    let mut best = current.clone();
    let (mut closest, mut stalled) = (current.miss, 0);
    for _ in 0..MOST_CHANGES {
        if best.miss == 0.0 || (best.is_of_tier && judge.effort > EFFORT) {
            break;
        }
        let next = judge.rate(vary(&current.board, &mut dice));
        if next.beats(&best) {
            best = next.clone();
        }
        if next.miss <= current.miss + TOLERANCE * dice.fraction() {
            current = next;
        }
        stalled += 1;
        if current.miss < closest {
            (closest, stalled) = (current.miss, 0);
        } else if stalled == PATIENCE {
            current = judge.rate(scatter(&judge.band, &mut dice));
            (closest, stalled) = (current.miss, 0);
        }
    }
    best.board
}

#[derive(Clone)]
struct Candidate {
    board: Board,
    is_of_tier: bool,
    /// How far outside the band it is; infinite with no solution or too many states.
    miss: f64,
}

impl Candidate {
    fn beats(&self, other: &Self) -> bool {
        (!self.is_of_tier, self.miss) < (!other.is_of_tier, other.miss)
    }
}

struct Judge {
    tier: Tier,
    band: Band,
    survey: Survey,
    /// States surveyed so far.
    effort: usize,
}

impl Judge {
    fn rate(&mut self, board: Board) -> Candidate {
        let profile = self.survey.profile(&board, Budget(self.band.states.end));
        self.effort += self.survey.states();
        Candidate {
            board,
            is_of_tier: profile.is_some_and(|it| it.tier() == self.tier),
            miss: profile.map_or(f64::INFINITY, |it| self.band.miss(&it)),
        }
    }
}

/// Random towers. The tipper starts on the goal, so that every climb begins with a solvable board.
fn scatter(band: &Band, dice: &mut Dice) -> Board {
    let corner = Cell::new(0, 0);
    let heights = [0; Cell::COUNT];
    let mut board = Board {
        rows: SIDE,
        columns: SIDE,
        start: corner,
        goal: corner,
        heights,
    };
    board.goal = empty_cell(&board, dice);
    board.start = board.goal;
    board.heights[board.goal.index()] = 1;
    for _ in 0..dice.within(band.crates.clone()) {
        board.heights[empty_cell(&board, dice).index()] = height(dice);
    }
    board
}

/// The board with one thing changed. How often each change is tried was tuned on Expert boards.
fn vary(board: &Board, dice: &mut Dice) -> Board {
    let mut next = board.clone();
    let tower = dice.pick(board.crates()).unwrap_or(board.start);
    let empty = empty_cell(board, dice);
    match dice.within(0..20) {
        _ if board.start == board.goal => next.start = tower,
        0 => next.start = tower,
        1..=2 => next.heights[tower.index()] = height(dice),
        3..=4 => shift(&mut next, board.goal, empty),
        // A new first tower often puts one more tip before the old solution.
        5..=8 => {
            shift(&mut next, tower, empty);
            next.start = empty;
        }
        _ => shift(&mut next, tower, empty),
    }
    next
}

/// Moves a crate to an empty cell, and the start or the goal with it.
fn shift(board: &mut Board, from: Cell, to: Cell) {
    board.heights.swap(from.index(), to.index());
    for mark in [&mut board.start, &mut board.goal] {
        if *mark == from {
            *mark = to;
        }
    }
}

fn empty_cell(board: &Board, dice: &mut Dice) -> Cell {
    dice.pick(board.cells().filter(|&cell| board.height(cell) == 0))
        .unwrap_or(board.goal)
}

/// Mostly short, since a tall tower seldom has room to fall.
fn height(dice: &mut Dice) -> u8 {
    const HEIGHTS: [u8; 8] = [2, 2, 2, 2, 2, 3, 3, 4];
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
                assert_eq!(
                    suggest_tier(&solution.features.unwrap()),
                    tier,
                    "seed {seed}"
                );
            }
        }
    }
}
