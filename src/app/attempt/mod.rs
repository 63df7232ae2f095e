//! Logging, correcting and removing attempts.

mod correct;
mod corrector;
mod log;
mod lone_word;
mod record;
mod remove;
mod typed_time;

pub use correct::correct;
pub use log::{LogRequest, TimeTaken, log, puzzle_meant};
pub use record::{Recorded, bonus_phrases, record};
pub use remove::remove;
pub use typed_time::{TypedTime, time_meant};
