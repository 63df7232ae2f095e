//! The use cases, which the command line, the dashboard and the library all call.

mod session;
mod viewer;

pub use session::Session;
pub use viewer::{Label, Recommendation, Viewer};
