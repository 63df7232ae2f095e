//! Checking, repairing and restoring: what must work when the log itself does not open.

use std::path::PathBuf;

use super::{Backup, Location, Occasion, PATIENCE, Store, format::Flaw, merge::union, read};
use crate::domain::{Actor, Change, Ledger, Now, Op, Refusal, Result, Right};

/// A log as far as it can be read.
pub struct Diagnosis {
    /// Holds all that is whole.
    pub store: Store,
    pub flaws: Vec<Flaw>,
}

impl Diagnosis {
    pub fn of(location: Location, now: &Now) -> Result<Self> {
        let mut diagnosis = Self { store: Store::unread(location), flaws: Vec::new() };
        if let Err(refusal) = diagnosis.store.catch_up(now, PATIENCE) {
            diagnosis.store.unreadable.as_ref().ok_or(refusal)?;
            diagnosis.examine()?;
        }
        Ok(diagnosis)
    }

    /// As [`Diagnosis::of`], but a file that is no log at all counts as an empty one.
    pub fn for_restoring(location: Location, now: &Now) -> Result<Self> {
        Self::of(location.clone(), now).or_else(|refusal| match read::is_newer(location.log()) {
            true => Err(refusal),
            false => Ok(Self { store: Store::unread(location), flaws: Vec::new() }),
        })
    }

    /// Saves all that is whole, and says where the original is kept.
    pub fn repair(&mut self, actor: &Actor, now: &Now) -> Result<Option<PathBuf>> {
        let _lock = self.store.location.lock_to_write(PATIENCE)?;
        if self.store.read_changes().is_ok() {
            return Ok(None);
        }
        self.examine()?;
        actor.require(self.store.state(), Right::Manage)?;
        let whole = std::mem::take(&mut self.store.ledger);
        Ok(self.store.replace_with(whole, Occasion::Damaged, now)?.map(|original| original.path))
    }

    /// Goes back to a backup, and returns the backup that takes this back. Removed players stay
    /// removed, and the newest password of each player stands.
    pub fn restore(&mut self, backup: &Backup, actor: &Actor, now: &Now) -> Result<Option<Backup>> {
        let _lock = self.store.location.lock_to_write(PATIENCE)?;
        if let Err(refusal) = self.store.read_changes() {
            self.examine().or_else(|_| {
                if read::is_newer(self.store.location.log()) { Err(refusal) } else { Ok(()) }
            })?;
        }
        actor.require(self.store.state(), Right::Manage)?;
        let earlier = read::copy(&backup.path)?;
        let stands = |op: &&Op| match op {
            Op::SetPassword { player, .. } => earlier.state().player_slot(*player).is_some(),
            op => matches!(op, Op::ErasePlayer { .. }),
        };
        let is_later = |change: &&Change| {
            earlier.history().binary_search_by_key(&change.id, |it| it.id).is_err()
        };
        let kept =
            self.store.ledger.history().iter().filter(|change| change.erases()).filter(is_later);
        let kept = kept.map(|change| Change {
            ops: change.ops.iter().filter(stands).cloned().collect(),
            ..*change
        });
        let kept: Vec<_> = kept.filter(|change| !change.ops.is_empty()).collect();
        self.store.replace_with(
            Ledger::replay(union(earlier.history(), &kept)),
            Occasion::Restore,
            now,
        )
    }

    fn examine(&mut self) -> Result<()> {
        let path = self.store.location.log();
        let gone = || Refusal::new(format!("{} is gone.", path.display()), "Check the path.");
        (self.store.ledger, self.flaws) =
            read::salvage(path, &mut read::open(path)?.ok_or_else(gone)?)?;
        Ok(())
    }
}
