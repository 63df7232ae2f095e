//! Games of TipOver. A finished game is logged like any other attempt.

mod choose;
mod resume;
mod save;

pub use choose::choose_board;
pub use resume::{Progress, resume};
pub use save::save;
