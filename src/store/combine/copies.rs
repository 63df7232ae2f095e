//! The two copies of a merge.

use crate::domain::{Change, Ledger};

/// The two copies of a merge. Nothing may depend on their order.
#[derive(Clone, Copy)]
pub struct Copies<'a>(pub [&'a Ledger; 2]);

impl<'a> Copies<'a> {
    /// For each copy, the changes that the other lacks.
    pub fn unshared(self) -> [impl Iterator<Item = &'a Change>; 2] {
        let [one, other] = self.0;
        [(one, other), (other, one)].map(|(own, other)| {
            let changes = own.history().iter();
            changes.filter(|change| !other.has_change(change.id))
        })
    }

    /// Whether each copy has changes that the other lacks.
    pub fn have_diverged(self) -> bool {
        let [mut one, mut other] = self.unshared();
        one.next().is_some() && other.next().is_some()
    }
}
