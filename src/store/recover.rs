//! Checking, repairing and restoring: what must work when the log itself does not open.

// A new op must say here whether it outlives a restore.
#![deny(clippy::wildcard_enum_match_arm)]

use std::{mem, path::PathBuf};

use super::{
    backup::{Backup, BackupReason},
    format::{Flaw, VERSION},
    handle::Store,
    location::Location,
    lock::{Lock, PATIENCE},
    read,
    union::union,
};
use crate::domain::{
    Actor, Approved, Change, Error, ErrorKind, Ledger, Now, Op, PlayerId, Result, Right, State,
    counted,
};

/// A log as far as it can be read.
pub struct Diagnosis {
    /// Holds all that is whole. It refuses every commit while the file is damaged.
    pub store: Store,
    /// All that is wrong with the file, sorted by line.
    pub flaws: Vec<Flaw>,
}

impl Diagnosis {
    /// Reads a log that may be damaged. Fails if it is no log at all, or of a newer version.
    pub fn of(location: Location, now: &Now) -> Result<Self> {
        let mut diagnosis = Self::unread(location);
        if let Err(error) = diagnosis.store.catch_up(now, PATIENCE) {
            // Without trouble in the file, it was the lock that failed.
            if diagnosis.store.read_error().is_none() {
                return Err(error);
            }
            diagnosis.examine()?;
        }
        Ok(diagnosis)
    }

    /// As [`Diagnosis::of`], but a file that is no log at all counts as an empty one.
    pub fn for_restoring(location: Location, now: &Now) -> Result<Self> {
        match Self::of(location.clone(), now) {
            Ok(diagnosis) => Ok(diagnosis),
            Err(error) if is_newer(&location) => Err(error),
            Err(_) => Ok(Self::unread(location)),
        }
    }

    /// Saves all that is whole, and returns where the original is kept. Returns `None` if the log
    /// has become sound meanwhile.
    pub fn repair(&mut self, actor: &Actor, now: &Now) -> Result<Option<PathBuf>> {
        let _lock = Lock::to_write(&self.store.location, PATIENCE)?;
        if self.store.reload().is_ok() {
            return Ok(None);
        }
        self.examine()?;
        actor.require(self.store.state(), Right::Manage)?;
        if self.store.ledger.history().is_empty() {
            let log = self.store.location.log().display();
            return Err(Error::of_kind(
                ErrorKind::Damaged,
                format!("No record in {log} is whole."),
                "It was not changed. `solvelog backup list` shows earlier copies.",
            ));
        }
        // What is whole in the file is the only input of a repair.
        let whole = mem::take(&mut self.store.ledger);
        let gate = whole.gate_for(&whole);
        let approved = whole
            .pass(&gate)
            .map_err(|violation| violation.into_error("Repaired"))?;
        let original = self.replace(approved, BackupReason::Damaged, now)?;
        Ok(original.map(|backup| backup.path))
    }

    /// Goes back to a backup, and returns the new backup that takes this back. Erased players stay
    /// erased, and the newest password of each player stands.
    pub fn restore(&mut self, backup: &Backup, actor: &Actor, now: &Now) -> Result<Option<Backup>> {
        let _lock = Lock::to_write(&self.store.location, PATIENCE)?;
        if let Err(error) = self.store.reload() {
            // Any junk may be replaced, but not the log of a later release.
            let is_salvaged = self.examine().is_ok();
            if !is_salvaged && is_newer(&self.store.location) {
                return Err(error);
            }
        }
        actor.require(self.store.state(), Right::Manage)?;

        let earlier = self.read_backup(backup)?;
        let gate = self.store.ledger.gate_for(&earlier);
        let lasting = self.lasting_changes(earlier.state());
        let restored = Ledger::replay(union(earlier.history(), &lasting));
        let approved = restored.pass(&gate).map_err(|violation| {
            Error::conflict(
                format!("Restored to backup {}, {violation}.", backup.id),
                "Choose another; `solvelog backup list` shows those there are.",
            )
        })?;
        self.replace(approved, BackupReason::Restore, now)
    }

    /// A diagnosis that has not looked at the file yet.
    fn unread(location: Location) -> Self {
        Self {
            store: Store::unread(location),
            flaws: Vec::new(),
        }
    }

    /// Reads what is whole in the damaged log, and what is wrong with it.
    fn examine(&mut self) -> Result<()> {
        let salvaged = read::salvage(self.store.location.log())?;
        self.store.ledger = salvaged.ledger;
        self.flaws = salvaged.flaws;
        Ok(())
    }

    /// Reads a backup, or what is whole in it. A restore over a damaged log makes a damaged backup,
    /// and it must still be possible to take that restore back.
    fn read_backup(&mut self, backup: &Backup) -> Result<Ledger> {
        let error = match read::copy(&backup.path) {
            Ok(contents) => return Ok(contents.ledger),
            Err(error) => error,
        };
        let salvaged = match read::salvage(&backup.path) {
            Ok(salvaged) if !salvaged.ledger.history().is_empty() => salvaged,
            Ok(_) | Err(_) => return Err(error),
        };
        self.store.notices.push(format!(
            "{} is damaged in {}. All that is whole in it was taken.",
            backup.path.display(),
            counted(salvaged.flaws.len(), "place"),
        ));
        Ok(salvaged.ledger)
    }

    /// The erasures and passwords that a restore to `earlier` must keep.
    fn lasting_changes(&self, earlier: &State) -> Vec<Change> {
        // With the log gone, the newest backup is the last word on them.
        if self.store.ledger.history().is_empty()
            && let Some(newest) = Backup::all(&self.store.location).first()
            && let Ok(salvaged) = read::salvage(&newest.path)
        {
            return lasting_changes_of(&salvaged.ledger, earlier);
        }
        lasting_changes_of(&self.store.ledger, earlier)
    }

    /// Replaces the log, and returns the backup of what it was.
    fn replace(
        &mut self,
        approved: Approved,
        reason: BackupReason,
        now: &Now,
    ) -> Result<Option<Backup>> {
        self.store.live_state.refresh(&self.store.location);
        let backup = self.store.back_up(reason, now)?;
        self.store.replace_with(approved, now)?;
        Ok(backup)
    }
}

/// Whether the log states a format version that this release cannot read.
fn is_newer(location: &Location) -> bool {
    read::stated_version(location.log()).is_some_and(|version| version > VERSION)
}

/// The changes of `latest` that hold ops which no restore takes back, with only those ops.
fn lasting_changes_of(latest: &Ledger, earlier: &State) -> Vec<Change> {
    let mut changes = Vec::new();
    for change in latest.history() {
        let ops = change.ops.iter();
        let lasting = Change {
            ops: ops
                .filter_map(|op| lasting_op(op, latest.state(), earlier))
                .collect(),
            ..*change
        };
        if !lasting.ops.is_empty() {
            changes.push(lasting);
        }
    }
    changes
}

/// The op as it is carried into the restored log, unless a restore takes it back.
///
/// The password of a player who is not in `earlier` is carried too, for when a later restore brings
/// that player back.
fn lasting_op(op: &Op, latest: &State, earlier: &State) -> Option<Op> {
    match op {
        Op::ErasePlayer { .. } => Some(op.clone()),
        Op::SetPassword { player, hash } => Some(Op::SetPassword {
            player: id_known_earlier(*player, latest, earlier).unwrap_or(*player),
            hash: hash.clone(),
        }),
        Op::AddPlayer(_)
        | Op::EditPlayer { .. }
        | Op::JoinPlayers { .. }
        | Op::AddPuzzle(_)
        | Op::EditPuzzle { .. }
        | Op::RemovePuzzle { .. }
        | Op::JoinPuzzles { .. }
        | Op::Attempt(_)
        | Op::EditAttempt { .. }
        | Op::RemoveAttempt { .. }
        | Op::Review { .. }
        | Op::Award(_)
        | Op::SetMultiplier { .. }
        | Op::Configure { .. }
        | Op::AddSet { .. }
        | Op::EditSet { .. }
        | Op::RemoveSet { .. }
        | Op::Undo { .. }
        | Op::Redo { .. } => None,
    }
}

/// The id under which `earlier` knows a player of `latest`. A merge may since have given them
/// another.
fn id_known_earlier(player: PlayerId, latest: &State, earlier: &State) -> Option<PlayerId> {
    if earlier.player_slot(player).is_some() {
        return Some(player);
    }
    let ids = latest.ids_of(latest.player_slot(player)?);
    ids.into_iter()
        .find(|&id| earlier.player_slot(id).is_some())
}
