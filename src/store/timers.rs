//! The store's access to the file of timers.

use super::{handle::Store, live_state::LiveState};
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
}
