//! Checking, repairing and restoring: what must work when the log itself does not open.

use std::path::PathBuf;

use super::{Backup, BackupReason, Location, PATIENCE, Store, format::Flaw, read, union};
use crate::domain::{Actor, Change, Error, Ledger, Now, Op, Result, Right, State, counted};

/// A log as far as it can be read.
pub struct Diagnosis {
    /// Holds all that is whole.
    pub store: Store,
    pub flaws: Vec<Flaw>,
}

impl Diagnosis {
    pub fn of(location: Location, now: &Now) -> Result<Self> {
        let mut diagnosis = Self {
            store: Store::unread(location),
            flaws: Vec::new(),
        };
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
            false => Ok(Self {
                store: Store::unread(location),
                flaws: Vec::new(),
            }),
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
        if self.store.ledger.history().is_empty() {
            return Err(Error::new(
                format!(
                    "No record in {} is whole.",
                    self.store.location.log().display()
                ),
                "It was not changed. `solvelog backup list` shows earlier copies.",
            ));
        }
        self.store.read_live_state();
        let whole = std::mem::take(&mut self.store.ledger);
        Ok(self
            .store
            .replace_with(whole, BackupReason::Damaged, now)?
            .map(|original| original.path))
    }

    /// Goes back to a backup, and returns the backup that takes this back. Removed players stay
    /// removed, and the newest password of each player stands.
    pub fn restore(&mut self, backup: &Backup, actor: &Actor, now: &Now) -> Result<Option<Backup>> {
        let _lock = self.store.location.lock_to_write(PATIENCE)?;
        if let Err(refusal) = self.store.read_changes() {
            self.examine().or_else(|_| {
                if read::is_newer(self.store.location.log()) {
                    Err(refusal)
                } else {
                    Ok(())
                }
            })?;
        }
        actor.require(self.store.state(), Right::Manage)?;
        let earlier = self.read_backup(backup)?;
        // With the log gone, the newest backup is the last word on removals and passwords.
        let newest = Backup::all(&self.store.location).into_iter().next();
        let newest = newest.filter(|_| self.store.ledger.history().is_empty());
        let newest = newest.and_then(|backup| read::salvage(&backup.path).ok());
        let latest = newest
            .as_ref()
            .map_or(&self.store.ledger, |(ledger, _)| ledger);
        let restored = union(earlier.history(), &final_steps(latest, earlier.state()));
        self.store.read_live_state();
        self.store
            .replace_with(Ledger::replay(restored), BackupReason::Restore, now)
    }

    /// A restore over a damaged log makes a damaged backup, and must still be taken back.
    fn read_backup(&mut self, backup: &Backup) -> Result<Ledger> {
        read::copy(&backup.path)
            .map(|(ledger, _)| ledger)
            .or_else(|refusal| {
                let salvaged = read::salvage(&backup.path).ok();
                let (whole, flaws) = salvaged
                    .filter(|(whole, _)| !whole.history().is_empty())
                    .ok_or(refusal)?;
                self.store.notices.push(format!(
                    "{} is damaged in {}. All that is whole in it was taken.",
                    backup.path.display(),
                    counted(flaws.len(), "place"),
                ));
                Ok(whole)
            })
    }

    fn examine(&mut self) -> Result<()> {
        (self.store.ledger, self.flaws) = read::salvage(self.store.location.log())?;
        Ok(())
    }
}

/// The removals and passwords of `latest`, which no restore takes back. The password of a player
/// who is not in `earlier` stays too, for when a later restore brings that player back.
fn final_steps(latest: &Ledger, earlier: &State) -> Vec<Change> {
    let state = latest.state();
    let carried = |op: &Op| match op {
        Op::ErasePlayer { .. } => Some(op.clone()),
        Op::SetPassword { player, hash } => {
            // A merge may since have given the player a second id.
            let ids = state
                .player_slot(*player)
                .map(|slot| state.ids_of(slot))
                .unwrap_or_default();
            let known = [*player]
                .into_iter()
                .chain(ids)
                .find(|&id| earlier.player_slot(id).is_some());
            Some(Op::SetPassword {
                player: known.unwrap_or(*player),
                hash: hash.clone(),
            })
        }
        _ => None,
    };
    let erasing = latest.history().iter().filter(|change| change.erases());
    erasing
        .map(|it| Change {
            ops: it.ops.iter().filter_map(carried).collect(),
            ..*it
        })
        .collect()
}
