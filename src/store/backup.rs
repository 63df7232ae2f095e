//! Rotating copies of the log, in a folder beside it.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
};

use jiff::civil::DateTime;

use super::{
    Location, Store,
    disk::{self, cannot_write},
    read::Layout,
};
use crate::domain::{Day, DayEnd, Now, Result};

const STAMP: &str = "%Y-%m-%dT%H%M%S";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupReason {
    Daily,
    Import,
    Merge,
    Restore,
    Reformatted,
    Damaged,
}

impl BackupReason {
    const ALL: [Self; 6] = [
        Self::Daily,
        Self::Import,
        Self::Merge,
        Self::Restore,
        Self::Reformatted,
        Self::Damaged,
    ];

    pub fn word(self) -> &'static str {
        [
            "daily",
            "before-import",
            "before-merge",
            "before-restore",
            "reformatted",
            "damaged",
        ][self as usize]
    }

    /// Each occasion rotates alone, so that a run of imports does not push out last week.
    fn kept(self) -> usize {
        if self == Self::Daily { 7 } else { 3 }
    }
}

#[derive(Clone, Debug)]
pub struct Backup {
    /// Rises with each backup, whatever the clock says.
    pub id: u64,
    pub made: DateTime,
    pub occasion: BackupReason,
    pub path: PathBuf,
}

impl Backup {
    /// Newest first.
    pub fn all(location: &Location) -> Vec<Self> {
        let entries = fs::read_dir(location.backups())
            .into_iter()
            .flatten()
            .flatten();
        let mut backups: Vec<_> = entries.filter_map(|entry| Self::at(entry.path())).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse(backup.id));
        backups
    }

    fn at(path: PathBuf) -> Option<Self> {
        let mut parts = path.file_name()?.to_str()?.strip_suffix(".ron")?.split('_');
        let (id, made, word) = (parts.next()?.parse().ok()?, parts.next()?, parts.next()?);
        let occasion = BackupReason::ALL
            .into_iter()
            .find(|occasion| occasion.word() == word)?;
        Some(Self {
            id,
            made: DateTime::strptime(STAMP, made).ok()?,
            occasion,
            path,
        })
    }
}

impl Store {
    /// Makes today's backup ahead of today's first change, so that no key press waits for it.
    pub fn prepare_for_changes(&mut self, now: &Now) {
        if matches!(self.layout, Layout::Usual(_))
            && let Ok(_lock) = self.lock(now)
        {
            self.back_up_daily(now);
        }
    }

    /// A failure here is told, but keeps nobody from logging.
    pub(super) fn back_up_daily(&mut self, now: &Now) {
        let today = now.today(DayEnd::MIDNIGHT);
        if matches!(self.layout, Layout::Empty) || self.backed_up.replace(today) == Some(today) {
            return;
        }
        let is_todays = |backup: &Backup| {
            backup.occasion == BackupReason::Daily && Day::from(backup.made.date()) == today
        };
        if !Backup::all(&self.location).iter().any(is_todays)
            && self.back_up(BackupReason::Daily, now).is_err()
        {
            self.notices.push(format!(
                "Today's backup could not be written to {}.",
                self.location.backups().display()
            ));
        }
    }

    /// `None` where there is nothing to keep.
    pub(super) fn back_up(&self, occasion: BackupReason, now: &Now) -> Result<Option<Backup>> {
        let (log, folder) = (self.location.log(), self.location.backups());
        if self.location.is_scratch_of_git() || log.metadata().map_or(true, |file| file.len() == 0)
        {
            return Ok(None);
        }
        let older = Backup::all(&self.location);
        let id = older
            .first()
            .map_or(1, |newest| newest.id.saturating_add(1));
        let made = now.zone.to_datetime(now.instant);
        let path = folder.join(format!(
            "{id:04}_{}_{}.ron",
            made.strftime(STAMP),
            occasion.word()
        ));
        // One name for all unfinished copies, so that interrupted ones do not pile up.
        let unfinished = folder.join("unfinished");
        fs::create_dir_all(&folder)
            .and_then(|()| {
                disk::replace(&unfinished, log, |out| io::copy(&mut File::open(log)?, out))
            })
            .and_then(|_| disk::rename(&unfinished, &path))
            .map_err(cannot_write(&path))?;
        for expired in older
            .iter()
            .filter(|backup| backup.occasion == occasion)
            .skip(occasion.kept() - 1)
        {
            // One too many is no reason to refuse the change.
            let _ = fs::remove_file(&expired.path);
        }
        Ok(Some(Backup {
            id,
            made,
            occasion,
            path,
        }))
    }
}
