//! The history of changes, and the state that it adds up to.

mod commit;
mod comparison;
mod dependence;
mod erasure;
mod history;
mod pay_limits;
mod purge;
mod replacement;
mod replay;
mod undo;

pub use comparison::Missing;
pub use history::Ledger;
pub use replacement::Approved;
pub use undo::Direction;
