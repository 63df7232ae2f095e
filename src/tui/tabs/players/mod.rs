//! The Players tab: the leaderboard, with the selected player's XP log and attempts.

mod leaderboard;
mod record;
mod tab;

pub use tab::Players;
