//! Tells a row that was corrected from a further attempt at the same puzzle.
//!
//! Where the file shows which it is, the import acts on that. Otherwise the row is a [`Doubt`], and
//! the user must give a [`Ruling`].

mod compare;
mod finding;
mod overlap;
mod ruling;

pub use compare::find_all;
pub use finding::{Finding, Treatment};
pub use ruling::{Doubt, Ruling, Rulings};
