//! The Stats tab: one player's level, streak, skill, calendar, XP over time, and results by tier,
//! tag and puzzle.

mod badges;
mod charts;
mod layout;
mod summary;
mod tab;
mod tables;

pub use tab::Stats;
