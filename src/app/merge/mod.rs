//! Bringing two copies of a log together.

mod from_file;
mod one_player;
mod report;
mod save;

pub use from_file::{MergeRequest, merge};
pub use report::MergeReport;
pub use save::save_into;
