//! The difficulty model, fitted again in the background whenever the log has changed.

use super::jobs::{Job, Jobs};
use crate::{
    insight::{Calibration, Trials},
    store::{Revision, Store},
};

/// The latest fit, and the one that is under way.
#[derive(Default)]
pub struct LiveModel {
    latest: Option<Fitted>,
    fitting: Option<Job<Fitted>>,
}

/// A fit of the model.
pub struct Fitted {
    /// The revision of the log that it was fitted to.
    pub revision: Revision,
    /// The model.
    pub model: Calibration,
}

impl LiveModel {
    /// The latest fit, unless its slots may have come to mean other players and puzzles.
    pub fn usable_for(&self, store: &Store) -> Option<&Fitted> {
        let fitted = self.latest.as_ref()?;
        if fitted.revision.generation == store.revision().generation {
            Some(fitted)
        } else {
            None
        }
    }

    /// Takes in a fit that has ended. Starts another if the model is behind and no fit is running.
    pub fn update(&mut self, store: &Store, jobs: &Jobs) {
        self.take_finished_fit();
        let revision = store.revision();
        let is_current = self
            .latest
            .as_ref()
            .is_some_and(|fitted| fitted.revision == revision);
        if is_current || self.fitting.is_some() || jobs.is_fitting() {
            return;
        }
        let trials = Trials::of(store.state());
        let fit = move || Fitted {
            revision,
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
