//! Signs of life on standard error during a long import.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::exchange::Reading;

/// Drawn on a terminal only, and only once the step has taken long enough to be waited for.
pub fn bar(step: &'static str) -> impl FnMut(usize, usize) {
    const PATIENCE: Duration = Duration::from_millis(150);
    let (started, bar) = (
        Instant::now(),
        indicator("{msg} {wide_bar} {percent:>3}%", step),
    );
    move |done, total| {
        if started.elapsed() > PATIENCE {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    }
}

/// Saving reports no progress, but a large import must not look stuck.
pub fn spinner(reading: &Reading) -> Option<ProgressBar> {
    const LARGE: usize = 50_000;
    (reading.puzzles.len() + reading.attempts.len() > LARGE).then(|| {
        let spinner = indicator("{msg} {spinner}", "Saving");
        spinner.enable_steady_tick(Duration::from_millis(100));
        spinner
    })
}

fn indicator(template: &str, step: &'static str) -> ProgressBar {
    ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr())
        .with_style(ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar()))
        .with_message(step)
        .with_finish(ProgressFinish::AndClear)
}
