//! Who may do what. Every front end asks here and nowhere else.

mod actor;
mod needed;
mod proof;
mod right;

pub use actor::{Actor, Front};
pub use proof::Proof;
pub use right::Right;
