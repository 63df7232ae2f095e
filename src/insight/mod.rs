//! What a log shows beyond its plain totals: streaks, rankings, difficulty, reviews and
//! suggestions. Everything here is computed from a `State`, and nothing is stored.

mod activity;
mod calibration;
mod grid;
mod leaderboard;
mod model;
mod review;
mod set_progress;
mod streak;
mod suggest;
mod times;

pub use activity::{Activity, Breakdown};
pub use calibration::{Assessment, Calibration, Trials, WeakTag};
pub use grid::Grid;
pub use leaderboard::{Period, RankBy, leaderboard};
pub use model::{Estimate, Forecast, Verdict, spearman};
#[cfg(feature = "internals")]
pub use model::{Fit, simulation};
pub use review::Reviews;
pub use set_progress::SetProgress;
pub use streak::Streak;
pub use suggest::{Suggestion, suggestions};
pub use times::SolveTimes;
