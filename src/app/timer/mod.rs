//! The timers. Each player has one, which lives beside the log and outlasts the process.

mod edit;
mod end;
mod pause;
mod start;
mod status;

pub(super) use edit::edit_for;
pub use end::cancel;
pub(super) use end::finish;
pub use pause::{pause, resume};
pub use start::{StartedAt, start};
pub use status::{reading, status};
