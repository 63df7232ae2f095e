//! Opens a store, and keeps it in step with the other processes that share its log.

use std::time::Duration;

use super::{
    handle::Store,
    location::Location,
    lock::{Lock, PATIENCE},
    read::Layout,
};
use crate::domain::{Now, Result};

impl Store {
    /// Reads the log, which need not exist yet. Only a torn tail makes this write to it, but it may
    /// bring the backups up to date.
    pub fn open(location: Location, now: &Now) -> Result<Self> {
        let mut store = Self::unread(location);
        store.catch_up(now, PATIENCE)?;
        Ok(store)
    }

    /// Takes in what other processes have done, unless one of them is still at it. This costs two
    /// `stat` calls when nothing has changed.
    pub fn refresh(&mut self, now: &Now) {
        // A busy lock will be free at a later call, and damage is kept as `read_error`.
        let _ = self.catch_up(now, Duration::ZERO);
    }

    /// Takes the right to write, with the ledger and the timers up to date and a torn tail mended.
    pub(super) fn lock(&mut self, now: &Now) -> Result<Lock> {
        let lock = Lock::to_write(&self.location, PATIENCE)?;
        self.reload()?;
        self.live_state.refresh(&self.location);
        self.keep_up(now);
        if matches!(self.layout, Layout::Torn) {
            self.mend_torn_tail(now)?;
        }
        Ok(lock)
    }

    /// Reads what has changed, and waits up to `patience` for a writer to finish.
    pub(super) fn catch_up(&mut self, now: &Now, patience: Duration) -> Result<()> {
        self.live_state.refresh(&self.location);
        if self.is_current() {
            return Ok(());
        }
        let lock = Lock::to_read(&self.location, patience)?;
        self.reload()?;
        drop(lock);
        self.keep_up_as_reader(now);

        // Taking the right to write mends the file. A reader can do without that.
        if matches!(self.layout, Layout::Torn)
            && let Err(error) = self.lock(now)
        {
            let log = self.location.log().display();
            self.notices.push(format!(
                "{log} is cut short. Its whole records were read. {error}"
            ));
        }
        Ok(())
    }
}
