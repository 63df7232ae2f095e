//! What the log tells beyond its plain figures.

mod activity;
mod calibration;
mod club;
mod leaderboard;
mod model;
mod review;
mod suggest;
mod times;

pub use activity::{Activity, Breakdown, Streak};
pub use calibration::{Assessment, Calibration, Trials, WeakTag};
pub use club::{Grid, SetProgress};
pub use leaderboard::{Period, Placing, leaderboard};
pub use model::{Estimate, Forecast, Verdict, spearman};
#[cfg(feature = "internals")]
pub use model::{Fit, simulation};
pub use review::Reviews;
pub use suggest::{Suggestion, suggestions};
pub use times::SolveTimes;
