//! The store's access to the file of timers.

use super::{Store, live_state::LiveState};
use crate::domain::{Now, Result, State};

impl Store {
    /// The timers, games and failed sign-ins.
    pub fn live_state(&self) -> &LiveState {
        self.live_state.contents()
    }

    /// Changes them under the lock. If `edit` fails, nothing is changed.
    pub fn edit_live_state<T>(
        &mut self,
        now: &Now,
        edit: impl FnOnce(&mut LiveState, &State) -> Result<T>,
    ) -> Result<T> {
        let _lock = self.lock(now)?;
        let mut contents = self.live_state().clone();
        let edited = edit(&mut contents, self.state())?;
        self.live_state.write(contents, &self.location)?;
        Ok(edited)
    }

    /// Reads the file of timers again if it has changed.
    pub(super) fn read_live_state(&mut self) {
        self.live_state.refresh(&self.location);
    }

    /// Brings the file of timers in line with the log, after a write.
    pub(super) fn tidy_live_state(&mut self) {
        self.live_state.follow(self.ledger.state(), &self.location);
    }
}
