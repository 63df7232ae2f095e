//! The limit on the size of a search.

use crate::domain::{Error, grouped};

/// The most states that one search stores before it gives up.
pub const STATE_BUDGET: usize = 400_000;

/// How many more states a search may store. This bounds both its memory and its time.
#[derive(Debug)]
pub struct Budget {
    remaining: usize,
}

/// The error of a search that needed more states than its [`Budget`].
#[derive(Debug, PartialEq, Eq)]
pub struct OverBudget;

impl Budget {
    /// A budget of this many states.
    pub fn new(states: usize) -> Self {
        Self { remaining: states }
    }

    /// Pays for one state, or fails if the budget is used up.
    pub fn spend(&mut self) -> Result<(), OverBudget> {
        if self.remaining == 0 {
            return Err(OverBudget);
        }
        self.remaining -= 1;
        Ok(())
    }
}

impl From<OverBudget> for Error {
    fn from(_: OverBudget) -> Self {
        let budget = grouped(STATE_BUDGET);
        Self::invalid(
            format!("The search stopped at its budget of {budget} states, with no answer."),
            "Try a smaller board, or one with fewer crates that can tip.",
        )
    }
}
