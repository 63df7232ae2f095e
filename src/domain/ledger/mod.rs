//! The history of changes, and the state that it adds up to.

mod commit;
mod dependence;
mod history;
mod purge;
mod replacement;
mod replay;
mod undo;

pub use history::Ledger;
pub use replacement::Approved;
pub use undo::Direction;
