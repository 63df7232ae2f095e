//! Logging, correcting and removing attempts.

mod correct;
mod log;
mod record;
mod remove;

pub use correct::correct;
pub use log::{LogRequest, TimeTaken, log, puzzle_meant};
pub use record::{Recorded, record};
pub use remove::remove;
