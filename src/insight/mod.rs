//! What the log tells beyond its plain figures.

mod activity;
mod club;
mod leaderboard;
mod model;
mod times;

pub use activity::{Activity, Breakdown, Streak};
pub use club::{Grid, SetProgress};
pub use leaderboard::{Period, Placing, leaderboard};
pub use times::SolveTimes;
