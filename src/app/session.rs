//! What every use case works on: a log, who is acting, and the time.

use crate::{
    app::Viewer,
    domain::{Actor, Now, State},
    store::Store,
};

/// An open log, and whoever is using it.
pub struct Session {
    /// The log.
    pub store: Store,
    /// Who is acting, and which passwords they have given.
    pub actor: Actor,
    /// The time of the command or the key that is being handled.
    pub now: Now,
}

impl Session {
    /// The players, puzzles and attempts.
    pub fn state(&self) -> &State {
        self.store.state()
    }

    /// What the actor may see of the state.
    pub fn viewer(&self) -> Viewer<'_> {
        Viewer::new(self.state(), &self.actor)
    }
}
