//! The log on disk, shared with other processes. A change is reported only once it is synced.

mod backup;
mod disk;
mod format;
mod live_state;
mod live_state_file;
mod location;
mod merge;
mod read;
mod recover;
mod saved_view;
mod small_file;
mod timers;
mod union;
mod write;

use std::{fs::File, time::Duration};

pub use backup::{Backup, BackupReason};
use disk::{Fingerprint, cannot_read};
use format::{Ending, Scan};
pub use live_state::{FailedSignIn, LiveState, SavedGame, Timer};
use live_state_file::LiveStateFile;
pub use location::Location;
use location::Lock;
pub use merge::OtherCopy;
use read::Layout;
pub use recover::Diagnosis;
pub use saved_view::SavedView;
pub use union::union;

use crate::domain::{Actor, Day, Direction, Draft, Error, Ledger, Now, Result, State};

/// How long to wait for another process to let go of the lock.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Store {
    location: Location,
    ledger: Ledger,
    layout: Layout,
    /// The file that the ledger was read from; `None` while there is none.
    fingerprint: Option<Fingerprint>,
    /// Set when the ledger may differ from the file, whatever the fingerprint says.
    stale: bool,
    /// Why the file, as it was last seen, cannot be read.
    unreadable: Option<Error>,
    backed_up: Option<Day>,
    live_state: LiveStateFile,
    version: Version,
    notices: Vec<String>,
    upgrade_notice: Option<String>,
}

/// Tells those who keep something derived from the state whether it still holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version {
    /// Rises with every change.
    pub revision: u64,
    /// Rises when the slots of players and puzzles may have come to mean others.
    pub generation: u64,
}

impl Store {
    pub fn open(location: Location, now: &Now) -> Result<Self> {
        let mut store = Self::unread(location);
        store.catch_up(now, PATIENCE)?;
        Ok(store)
    }

    fn unread(location: Location) -> Self {
        Self {
            location,
            ledger: Ledger::default(),
            layout: Layout::Empty,
            fingerprint: None,
            stale: true,
            unreadable: None,
            backed_up: None,
            live_state: LiveStateFile::default(),
            version: Version::default(),
            notices: Vec::new(),
            upgrade_notice: None,
        }
    }

    pub fn state(&self) -> &State {
        self.ledger.state()
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn into_ledger(self) -> Ledger {
        self.ledger
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// What was done unasked, such as mending a torn tail, for the user to be told once.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Says, once, that a write has brought the file to the present format version.
    pub fn take_upgrade_notice(&mut self) -> Option<String> {
        self.upgrade_notice.take()
    }

    /// Why the file cannot be read just now. The state is then the last that could.
    pub fn trouble(&self) -> Option<&Error> {
        self.unreadable.as_ref()
    }

    /// Takes in what others have done, unless one of them is still at it. Two `stat` calls when
    /// nothing has changed.
    pub fn refresh(&mut self, now: &Now) {
        // A busy lock will be free at a later call, and damage is kept as `trouble`.
        let _ = self.catch_up(now, Duration::ZERO);
    }

    /// Builds a change against the newest state, checks it and saves it.
    pub fn commit<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        self.commit_as(None, actor, now, build)
    }

    /// As [`Store::commit`], with a backup first if anything is to change.
    pub fn commit_import<T>(
        &mut self,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        self.commit_as(Some(BackupReason::Import), actor, now, build)
    }

    /// Undoes or redoes, and says what that change did.
    pub fn step(&mut self, actor: &Actor, now: &Now, direction: Direction) -> Result<String> {
        let _lock = self.lock(now)?;
        let description = self.ledger.step(actor, now.instant, direction)?;
        self.save_last(None, now).map(|()| description)
    }

    fn commit_as<T>(
        &mut self,
        occasion: Option<BackupReason>,
        actor: &Actor,
        now: &Now,
        build: impl FnOnce(&mut Draft) -> Result<T>,
    ) -> Result<T> {
        let _lock = self.lock(now)?;
        let mut draft = Draft::new(self.ledger.state());
        let made = build(&mut draft)?;
        if self
            .ledger
            .commit(actor, now.instant, draft.into_ops())?
            .is_some()
        {
            self.save_last(occasion, now)?;
        }
        Ok(made)
    }

    /// The right to write, with the ledger and the timers up to date.
    fn lock(&mut self, now: &Now) -> Result<Lock> {
        let lock = self.location.lock_to_write(PATIENCE)?;
        self.read_changes()?;
        self.read_live_state();
        self.mend_torn_tail(now)?;
        Ok(lock)
    }

    fn catch_up(&mut self, now: &Now, patience: Duration) -> Result<()> {
        self.read_live_state();
        if self.is_current() {
            return Ok(());
        }
        let lock = self.location.lock_to_read(patience)?;
        self.read_changes()?;
        drop(lock);
        if matches!(self.layout, Layout::Torn)
            && let Err(refusal) = self.lock(now)
        {
            let log = self.location.log().display();
            self.notices.push(format!(
                "{log} is cut short. Its whole records were read. {refusal}"
            ));
        }
        Ok(())
    }

    fn is_current(&self) -> bool {
        !self.stale && self.fingerprint == Fingerprint::at(self.location.log())
    }

    fn read_changes(&mut self) -> Result<()> {
        if !self.is_current() {
            // Taken first: an edit during the reading then shows as a change at the next look.
            self.fingerprint = Fingerprint::at(self.location.log());
            self.unreadable = self.read_file().err();
            self.stale = false;
            self.version.revision += 1;
        }
        self.unreadable.clone().map_or(Ok(()), Err)
    }

    fn read_file(&mut self) -> Result<()> {
        let path = &self.location.log().to_owned();
        let mut file = read::open(path)?;
        if let Some(file) = &mut file
            && self.read_appended(file).map_err(cannot_read(path))?
        {
            return Ok(());
        }
        let had_records = !self.ledger.history().is_empty();
        (self.ledger, self.layout) = match &mut file {
            Some(file) => read::ledger(path, file)?,
            None => (Ledger::default(), Layout::Empty),
        };
        self.version.generation += 1;
        let is_lost = || had_records || !Backup::all(&self.location).is_empty();
        if matches!(self.layout, Layout::Empty) && is_lost() {
            self.notices.push(format!(
                "{} is gone or empty. `solvelog backup list` shows earlier copies.",
                path.display()
            ));
        }
        Ok(())
    }

    /// Follows the new lines of a file that has only grown. Says whether that was all it took.
    fn read_appended(&mut self, file: &mut File) -> std::io::Result<bool> {
        let Layout::Usual(body) = &mut self.layout else {
            return Ok(false);
        };
        if self.stale || self.unreadable.is_some() || !body.starts(file)? {
            return Ok(false);
        }
        let scan = Scan::after((**body).clone(), file, |_| ())?;
        let ids = self
            .ledger
            .history()
            .last()
            .into_iter()
            .chain(&scan.changes)
            .map(|change| change.id);
        if scan.ending != Ending::Footer || !ids.is_sorted_by(|a, b| a < b) {
            return Ok(false);
        }
        **body = scan.body;
        for change in scan.changes {
            self.version.generation += u64::from(change.erases());
            self.ledger.follow(change);
        }
        Ok(self.ledger.orphans().is_empty())
    }
}

#[cfg(test)]
mod tests;
