//! Takes a whole ledger through the gate, before it replaces the log in a merge, a restore or a
//! repair.

use super::history::Ledger;
use crate::domain::{Gate, Violation};

/// A ledger that has passed the gate. The store replaces its log with nothing else.
pub struct Approved(Ledger);

impl Approved {
    /// The ledger that passed.
    pub fn ledger(&self) -> &Ledger {
        &self.0
    }

    /// Returns the ledger that passed.
    pub fn into_ledger(self) -> Ledger {
        self.0
    }
}

impl Ledger {
    /// The gate for replacing this ledger by one that is made from `source`: the other copy of a
    /// merge, or the backup of a restore. What is already wrong in either is let through.
    pub fn gate_for(&self, source: &Self) -> Gate {
        let mut gate = Gate::before_any_change(&self.state, &self.orphans);
        gate.excuse(&source.state, &source.orphans);
        gate
    }

    /// Approves this ledger as the replacement of the one that `gate` was made for.
    pub fn pass(self, gate: &Gate) -> Result<Approved, Violation> {
        gate.check(&self.state, &self.orphans)?;
        Ok(Approved(self))
    }
}
