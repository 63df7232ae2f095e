//! What makes a board hard, measured by visiting every state of it.
//!
//! A state is the crates as they are, with the region that the tipper can walk. Tips lead from one
//! state to the next, and never back.

use foldhash::HashMap;

use super::{
    Board,
    rules::Position,
    search::{Budget, OverBudget},
};

/// The measures of a solvable board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// Crates at the start, the goal aside.
    pub crates: usize,
    /// States that play can reach, the first and the won ones included.
    pub states: usize,
    /// The share of those states from which the goal is out of reach, from 0 to 1.
    pub dead_ends: f64,
    /// −log₂ of the chance of winning by tips chosen at random.
    pub bits: f64,
    /// The fewest tips that win.
    pub tips: usize,
    /// The fewest steps that win.
    pub steps: usize,
}

/// Every state of one board. The table is kept for the next, as the generator surveys thousands.
#[derive(Default)]
pub struct Survey {
    outlooks: HashMap<Position, Outlook>,
    /// Tips still to follow, those of the deepest state on top.
    pending: Vec<Position>,
}

#[derive(Clone, Copy)]
struct Outlook {
    /// The fewest tips that win; `None` at a dead end.
    tips: Option<u8>,
    chance: f64,
}

/// The features that tell tiers apart.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    pub tips: usize,
    pub states: usize,
    pub bits: f64,
}

impl Survey {
    /// `None` if the board has no solution, or more states than the budget.
    pub fn profile(&mut self, board: &Board, mut budget: Budget) -> Option<Profile> {
        self.outlooks.clear();
        self.pending.clear();
        let Outlook { tips, chance } = self.visit(board, board.opening(), &mut budget).ok()?;
        Some(Profile {
            tips: tips?.into(),
            states: self.states(),
            bits: log2(1.0 / chance),
        })
    }

    /// True only if the last survey, finished or not, showed that there is no win from here.
    pub fn is_dead_end(&self, position: &Position) -> bool {
        self.outlooks
            .get(&position.state().0)
            .is_some_and(|outlook| outlook.tips.is_none())
    }

    pub fn states(&self) -> usize {
        self.outlooks.len()
    }

    pub fn share_of_dead_ends(&self) -> f64 {
        let lost = self
            .outlooks
            .values()
            .filter(|outlook| outlook.tips.is_none())
            .count();
        lost as f64 / self.states() as f64
    }

    /// Each tip covers at least one more cell, so this recurses fewer than 256 deep.
    fn visit(
        &mut self,
        board: &Board,
        position: Position,
        budget: &mut Budget,
    ) -> Result<Outlook, OverBudget> {
        let (state, region) = position.state();
        if let Some(&known) = self.outlooks.get(&state) {
            return Ok(known);
        }
        budget.spend()?;
        let mut outlook = Outlook {
            tips: Some(0),
            chance: 1.0,
        };
        if !region.contains(board.goal) {
            let (mut fewest, mut chances, mut choices) = (None, 0.0, 0);
            let earlier = self.pending.len();
            board.for_each_tip(&state, region, |next| self.pending.push(next));
            while self.pending.len() > earlier
                && let Some(next) = self.pending.pop()
            {
                let Outlook { tips, chance } = self.visit(board, next, budget)?;
                fewest = fewest.into_iter().chain(tips).min();
                chances += chance;
                choices += 1;
            }
            outlook.tips = fewest.map(|tips| tips + 1);
            outlook.chance = chances / f64::from(choices.max(1));
        }
        self.outlooks.insert(state, outlook);
        Ok(outlook)
    }
}

/// For numbers from 1 up. The last digits of `f64::log2` differ between platforms, and the
/// generator's choices must not; products and halves are the same everywhere.
pub fn log2(number: f64) -> f64 {
    let (mut rest, mut log) = (number.min(f64::MAX), 0.0);
    while rest >= 2.0 {
        rest /= 2.0;
        log += 1.0;
    }
    // Squaring doubles the logarithm, which brings its next binary digit before the point.
    for place in 1..=24 {
        rest *= rest;
        if rest >= 2.0 {
            rest /= 2.0;
            log += 1.0 / f64::from(1 << place);
        }
    }
    log
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tipover::solve;

    #[test]
    fn one_good_tip_of_two_is_one_bit() {
        let board = "3 4\n0 0\n2..*\n....\n....".parse().unwrap();
        let expected = Features {
            crates: 1,
            states: 3,
            dead_ends: 1.0 / 3.0,
            bits: 1.0,
            tips: 1,
            steps: 3,
        };
        assert_eq!(solve(&board).unwrap().unwrap().features, Some(expected));
        assert!(Survey::default().profile(&board, Budget(2)).is_none());
    }

    #[test]
    fn the_portable_logarithm_is_close_to_the_usual_one() {
        for number in [1.0, 1.5, 2.0, 3.0, 1000.0, 1e300] {
            assert!((log2(number) - number.log2()).abs() < 1e-6, "{number}");
        }
    }
}
