//! The Puzzles tab: the puzzles by tier, with the selected one's statistics and attempts.

mod rows;
mod tab;
mod table;
mod tiers;

pub use tab::Puzzles;
