//! The difficulty model, fitted again in the background whenever the log has changed.

use super::jobs::{Job, Jobs};
use crate::{
    insight::{Calibration, Trials},
    store::{Store, Version},
};

/// The latest fit, and the one that is under way.
#[derive(Default)]
pub struct LiveModel {
    latest: Option<Fitted>,
    fitting: Option<Job<Fitted>>,
}

/// A fit of the model.
pub struct Fitted {
    /// The version of the log that it was fitted to.
    pub version: Version,
    /// The model.
    pub model: Calibration,
}

impl LiveModel {
    /// The latest fit, unless its slots may have come to mean other players and puzzles.
    pub fn usable_for(&self, store: &Store) -> Option<&Fitted> {
        let fitted = self.latest.as_ref()?;
        if fitted.version.generation == store.version().generation {
            Some(fitted)
        } else {
            None
        }
    }

    /// Takes in a fit that has ended. Starts another if the model is behind and no fit is running.
    pub fn update(&mut self, store: &Store, jobs: &Jobs) {
        self.take_finished_fit();
        let version = store.version();
        let is_current = self
            .latest
            .as_ref()
            .is_some_and(|fitted| fitted.version == version);
        if is_current || self.fitting.is_some() || jobs.is_fitting() {
            return;
        }
        let trials = Trials::of(store.state());
        let fit = move || Fitted {
            version,
            model: Calibration::fit(trials),
        };
        self.fitting = Some(jobs.start_fit(fit));
        // In tests a job is done on the spot.
        self.take_finished_fit();
    }

    fn take_finished_fit(&mut self) {
        if let Some(fitted) = Job::finish(&mut self.fitting) {
            self.latest = Some(fitted);
        }
    }
}
