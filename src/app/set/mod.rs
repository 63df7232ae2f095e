//! Sets: named lists of puzzles that a coach hands out.

mod add;
mod edit;
mod remove;

pub use add::{NewSet, add};
pub use edit::edit;
pub use remove::remove;
