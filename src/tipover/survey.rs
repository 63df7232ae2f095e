//! Measures a board by visiting every state of it.

use foldhash::HashMap;

use super::{
    board::Board,
    budget::{Budget, OverBudget},
    features::Profile,
    logarithm::portable_log2,
    position::{Position, State},
};

/// The states of the board that was last surveyed.
///
/// One survey can be used for many boards, which saves the generator thousands of allocations.
#[derive(Default)]
pub struct Survey {
    /// Keyed by [`State::representative`].
    prospects: HashMap<Position, Prospects>,
}

/// How a game can go on from one state.
#[derive(Clone, Copy)]
struct Prospects {
    /// `None` at a dead end.
    fewest_tips: Option<u8>,
    /// The chance of winning by tips chosen at random.
    chance: f64,
}

impl Prospects {
    const WON: Self = Self {
        fewest_tips: Some(0),
        chance: 1.0,
    };
    const LOST: Self = Self {
        fewest_tips: None,
        chance: 0.0,
    };

    fn is_dead_end(&self) -> bool {
        self.fewest_tips.is_none()
    }
}

impl Survey {
    /// Surveys a board, and returns its profile. Returns `None` if the board has no solution, or
    /// more states than the budget.
    pub fn profile(&mut self, board: &Board, mut budget: Budget) -> Option<Profile> {
        self.prospects.clear();
        let opening = self.visit(board, &board.opening(), &mut budget).ok()?;
        Some(Profile {
            tips: usize::from(opening.fewest_tips?),
            states: self.states(),
            bits: portable_log2(1.0 / opening.chance),
        })
    }

    /// Whether the survey showed that there is no win from this position. It is false for a
    /// position that the survey did not settle within its budget.
    pub fn is_dead_end(&self, position: &Position) -> bool {
        let known = self.prospects.get(&position.state().representative);
        known.is_some_and(Prospects::is_dead_end)
    }

    /// The number of states that the survey settled.
    pub fn states(&self) -> usize {
        self.prospects.len()
    }

    /// The share of those states from which there is no win, from 0 to 1.
    pub fn share_of_dead_ends(&self) -> f64 {
        let states = self.prospects.values();
        let dead_ends = states.filter(|prospects| prospects.is_dead_end()).count();
        dead_ends as f64 / self.states() as f64
    }

    /// Each tip covers at least one more cell. So no tip leads back to an earlier state, and the
    /// recursion is fewer than 256 tips deep.
    fn visit(
        &mut self,
        board: &Board,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Prospects, OverBudget> {
        let state = position.state();
        if let Some(&known) = self.prospects.get(&state.representative) {
            return Ok(known);
        }
        budget.spend()?;
        let prospects = if state.region.contains(board.goal) {
            Prospects::WON
        } else {
            self.follow_tips(board, &state, budget)?
        };
        self.prospects.insert(state.representative, prospects);
        Ok(prospects)
    }

    /// Works out the prospects of a state from those of the states that its tips lead to.
    fn follow_tips(
        &mut self,
        board: &Board,
        state: &State,
        budget: &mut Budget,
    ) -> Result<Prospects, OverBudget> {
        let tips = board.tips_from(state);
        if tips.is_empty() {
            return Ok(Prospects::LOST);
        }
        let mut fewest_after: Option<u8> = None;
        let mut sum_of_chances = 0.0;
        // The order decides how the sum is rounded and where a budget runs out, so changing it
        // would change the boards that seeds give.
        for tip in tips.iter().rev() {
            let next = self.visit(board, &tip.after, budget)?;
            sum_of_chances += next.chance;
            if let Some(count) = next.fewest_tips
                && fewest_after.is_none_or(|fewest| count < fewest)
            {
                fewest_after = Some(count);
            }
        }
        Ok(Prospects {
            fewest_tips: fewest_after.map(|count| count + 1),
            chance: sum_of_chances / tips.len() as f64,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_with_more_states_than_the_budget_has_no_profile() {
        let board = "3 4\n0 0\n2..*\n....\n....".parse().unwrap();
        let mut survey = Survey::default();
        assert!(survey.profile(&board, Budget::new(2)).is_none());
        assert!(survey.profile(&board, Budget::new(3)).is_some());
    }
}
