//! Where a session keeps its changes.

use crate::{
    domain::{Actor, Draft, Ledger, Now, Result},
    store::{Diagnosis, Store},
};

/// A log that can be read and changed: a file for the program, and memory for the library.
pub trait Storage {
    /// The history and the state.
    fn ledger(&self) -> &Ledger;

    /// Makes one change of what `build` drafts on the newest state, or fails and changes nothing.
    fn commit<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T>;

    /// What happened to the log unasked, for the user to be told once.
    fn take_notices(&mut self) -> Vec<String>;
}

impl Storage for Store {
    fn ledger(&self) -> &Ledger {
        Store::ledger(self)
    }

    fn commit<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        Store::commit(self, actor, now, build)
    }

    fn take_notices(&mut self) -> Vec<String> {
        let mut notices = Store::take_notices(self);
        notices.extend(self.take_upgrade_notice());
        notices
    }
}

/// A log that may be damaged. If it is, its store refuses every commit.
impl Storage for Diagnosis {
    fn ledger(&self) -> &Ledger {
        self.store.ledger()
    }

    fn commit<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        self.store.commit(actor, now, build)
    }

    fn take_notices(&mut self) -> Vec<String> {
        Storage::take_notices(&mut self.store)
    }
}

impl Storage for Ledger {
    fn ledger(&self) -> &Ledger {
        self
    }

    fn commit<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        self.draft_and_commit(actor, now.instant, build)
    }

    fn take_notices(&mut self) -> Vec<String> {
        Vec::new()
    }
}
