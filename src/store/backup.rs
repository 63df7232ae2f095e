//! Rotating copies of the log, in a folder beside it.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use jiff::civil::DateTime;
use strum::{EnumString, IntoStaticStr};

use super::{
    disk::{self, cannot_write},
    location::Location,
};
use crate::domain::{Now, Result};

/// The form of the time in the name of a backup.
const TIME_FORMAT: &str = "%Y-%m-%dT%H%M%S";

/// Why a backup was made. Its word is part of the backup's file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum BackupReason {
    /// Before the first change of a day.
    #[strum(serialize = "daily")]
    Daily,
    /// Before an import.
    #[strum(serialize = "before-import")]
    Import,
    /// Before a merge.
    #[strum(serialize = "before-merge")]
    Merge,
    /// Before a restore.
    #[strum(serialize = "before-restore")]
    Restore,
    /// Before a file of an older format version is rewritten.
    #[strum(serialize = "before-upgrade")]
    Upgrade,
    /// Before a file that an editor reformatted is rewritten.
    #[strum(serialize = "reformatted")]
    Reformatted,
    /// Before a damaged file is repaired, or its torn tail is mended.
    #[strum(serialize = "damaged")]
    Damaged,
}

impl BackupReason {
    /// The word for this reason, in file names and in the list of backups.
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// How many backups with this reason are kept. Each reason rotates alone, so that a run of
    /// imports does not push out last week.
    fn max_kept(self) -> usize {
        match self {
            Self::Daily => 7,
            Self::Import | Self::Merge | Self::Restore | Self::Reformatted | Self::Damaged => 3,
            // It is the only way back to an older release.
            Self::Upgrade => usize::MAX,
        }
    }
}

/// A copy of the log as it once was.
#[derive(Clone, Debug)]
pub struct Backup {
    /// A number that rises with each backup, whatever the clock says.
    pub id: u64,
    /// When it was made, on the local clock.
    pub made: DateTime,
    /// Why it was made.
    pub reason: BackupReason,
    /// Its file.
    pub path: PathBuf,
}

impl Backup {
    /// The backups of a log, newest first.
    pub fn all(location: &Location) -> Vec<Self> {
        let Ok(entries) = fs::read_dir(location.backups()) else {
            return Vec::new();
        };
        let mut backups: Vec<Self> = entries
            .filter_map(|entry| Self::from_path(entry.ok()?.path()))
            .collect();
        backups.sort_by_key(|backup| Reverse(backup.id));
        backups
    }

    /// Copies the log, and deletes the backups that the copy pushes out. Returns `None` if there
    /// is nothing to keep. The caller holds the lock.
    pub(super) fn make(
        location: &Location,
        reason: BackupReason,
        now: &Now,
    ) -> Result<Option<Self>> {
        let has_contents = location.log().metadata().is_ok_and(|log| log.len() > 0);
        if !has_contents || location.is_scratch_of_git() {
            return Ok(None);
        }
        let older = Self::all(location);
        let newest_id = older.first().map_or(0, |newest| newest.id);
        let id = newest_id.saturating_add(1);
        let made = now.zone.to_datetime(now.instant);
        let name = format!(
            "{id:04}_{}_{}.ron",
            made.strftime(TIME_FORMAT),
            reason.word()
        );
        let path = location.backups().join(name);
        copy_log(location, &path).map_err(cannot_write(&path))?;

        let alike = older.into_iter().filter(|backup| backup.reason == reason);
        for expired in alike.skip(reason.max_kept() - 1) {
            expired.discard();
        }
        Ok(Some(Self {
            id,
            made,
            reason,
            path,
        }))
    }

    /// Deletes the backup if that is possible. One too many is no reason to refuse a change.
    pub(super) fn discard(self) {
        let _ = fs::remove_file(self.path);
    }

    /// The backup that a file is, if it has a name such as `0012_2026-03-11T120000_daily.ron`.
    fn from_path(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_suffix(".ron")?;
        let mut parts = name.split('_');
        let id = parts.next()?.parse().ok()?;
        let made = DateTime::strptime(TIME_FORMAT, parts.next()?).ok()?;
        let reason = parts.next()?.parse().ok()?;
        Some(Self {
            id,
            made,
            reason,
            path,
        })
    }
}

/// Copies the log to `target`, which appears only once it is whole.
fn copy_log(location: &Location, target: &Path) -> io::Result<()> {
    let log = location.log();
    let folder = location.backups();
    fs::create_dir_all(&folder)?;
    // All unfinished copies have one name, so that interrupted ones do not pile up.
    let unfinished = folder.join("unfinished");
    disk::replace(&unfinished, log, |out| io::copy(&mut File::open(log)?, out))?;
    disk::rename(&unfinished, target)
}
