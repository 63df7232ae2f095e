//! Bringing two copies of a log together.

mod arrivals;
mod from_file;
mod one_player;
mod report;
mod save;
mod whole;

pub use from_file::{MergeRequest, merge};
pub use report::MergeReport;
pub use save::save_into;
