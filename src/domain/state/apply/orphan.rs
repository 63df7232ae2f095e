//! The one way in which applying an op can fail.

/// The op records an attempt or award for a player or puzzle that the history never added.
#[derive(Debug)]
pub struct Orphan;
