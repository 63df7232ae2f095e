//! Makes one history of two copies of a log.
//!
//! That is the union of their changes, and then whatever it takes to put right what a replay of
//! the union gets wrong. Replay goes by ids alone, and cannot know what each copy had seen. Only a
//! merge knows that, so it records what it decides as further changes.
//!
//! Copies still converge, since nothing is decided where one copy has all that the other has.

mod attempts;
mod copies;
mod decision;
mod edits;
mod field;
mod joins;
mod steps;

pub use steps::combine;
