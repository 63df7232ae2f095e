//! The methods that read a state, with a file for each subject.

mod attempts;
mod erased;
mod look_alikes;
mod play_order;
mod players;
mod progress;
mod puzzles;
mod sets;
mod xp;
