//! Keeps the backups in step with the log: the mirror, the daily backup, and erasures.
//! The caller holds the right to write, unless a method says otherwise.

use std::{fs, path::Path, time::Duration};

use jiff::SignedDuration;

use super::{
    backup::{Backup, BackupReason, Memo, Mirror, erasure, rotation},
    disk::{Fingerprint, cannot_write},
    format::VERSION,
    handle::Store,
    lock::Lock,
    permissions,
    read::{self, Layout},
    write,
};
use crate::domain::{Day, DayEnd, Name, Now, PlayerId, Result};

/// How long a reader waits for the right to write. If it gives up, the next writer does the work.
const PATIENCE_OF_A_READER: Duration = Duration::from_millis(200);

/// How long an erasure that was made in another copy of the log can be taken back here.
const TIME_TO_TAKE_BACK: SignedDuration = SignedDuration::from_hours(7 * 24);

// Making backups.
impl Store {
    /// Makes a backup of the log, unless there is nothing to keep.
    pub(super) fn back_up(&self, reason: BackupReason, now: &Now) -> Result<Option<Backup>> {
        self.back_up_file(self.location.log(), reason, now)
    }

    /// Makes today's backup if there is none. A failure is told, but keeps nobody from logging.
    pub(super) fn back_up_daily(&mut self, now: &Now) {
        let today = now.today(DayEnd::MIDNIGHT);
        if matches!(self.layout, Layout::Empty) || self.backed_up == Some(today) {
            return;
        }
        self.backed_up = Some(today);
        let is_made = self.daily_backups().any(|daily| is_of(&daily, today));
        if !is_made && self.back_up(BackupReason::Daily, now).is_err() {
            self.notices.push(format!(
                "Today's backup could not be written to {}.",
                self.location.backups().display()
            ));
        }
    }

    fn back_up_file(&self, file: &Path, reason: BackupReason, now: &Now) -> Result<Option<Backup>> {
        let backup = Backup::make(&self.location, file, reason, now)?;
        if backup.is_some() {
            rotation::rotate(&self.location, reason, &self.ledger);
        }
        Ok(backup)
    }

    /// Whether the log has changed since the last daily backup, which is not of today.
    fn is_daily_backup_behind(&self, now: &Now) -> bool {
        if matches!(self.layout, Layout::Empty | Layout::Torn) {
            return false;
        }
        let Some(newest) = self.daily_backups().next() else {
            return true;
        };
        let log_length = self.fingerprint.map_or(0, |log| log.length);
        !is_of(&newest, now.today(DayEnd::MIDNIGHT)) && newest.size() != log_length
    }

    /// The daily backups, newest first.
    fn daily_backups(&self) -> impl Iterator<Item = Backup> {
        let backups = Backup::all(&self.location).into_iter();
        backups.filter(|backup| backup.reason == BackupReason::Daily)
    }
}

// The mirror.
impl Store {
    /// Does what is due after the log was read, and takes the lock only then. A reader may have no
    /// right to write, so failures are left to the next writer.
    pub(super) fn keep_up_as_reader(&mut self, now: &Now) {
        if !self.has_backups() && self.displaced.is_none() {
            return;
        }
        let is_due = !Mirror::of(&self.location).matches(self.fingerprint)
            || self.is_daily_backup_behind(now)
            || self.is_erasure_due(now);
        if !is_due {
            return;
        }
        let Ok(_lock) = Lock::to_write(&self.location, PATIENCE_OF_A_READER) else {
            return;
        };
        if self.reload().is_err() {
            return;
        }
        self.start_mirror(now);
        // This comes before a loss is backed up, so that a bare restore takes the lost changes.
        if self.is_daily_backup_behind(now) {
            let _ = self.back_up(BackupReason::Daily, now);
        }
        self.keep_up(now);
    }

    /// Deals with what other programs have done to the log, and with an erasure that is due.
    pub(super) fn keep_up(&mut self, now: &Now) {
        if !self.has_backups() && self.displaced.is_none() {
            return;
        }
        self.start_mirror(now);
        if !Mirror::of(&self.location).matches(self.fingerprint) {
            // If this fails, the mirror stays as it is, and the next look tries again.
            let _ = self.take_in_replaced_log(now);
        }
        if self.is_erasure_due(now) {
            self.erase_in_backups(None, now);
        }
    }

    /// If the mirror holds changes that the ledger lacks, moves them into a backup.
    pub(super) fn rescue_lost_changes(&self, now: &Now) -> Result<()> {
        let mirror = Mirror::of(&self.location);
        if !mirror.path().exists()
            || read::missing_from(&self.ledger, &self.location, mirror.path())?.is_empty()
        {
            return Ok(());
        }
        self.back_up_file(mirror.path(), BackupReason::Lost, now)?;
        mirror.clear().map_err(cannot_write(mirror.path()))
    }

    /// Brings the mirror up to a write. `before` is the log's fingerprint from before it, and the
    /// first `unchanged` bytes were left as they were.
    pub(super) fn mirror_write(&self, before: Option<Fingerprint>, unchanged: Option<u64>) {
        if self.location.is_scratch_of_git() {
            return;
        }
        let is_private = permissions::is_private(self.location.log());
        let _ = Memo::edit(&self.location, |memo| memo.log_is_private = is_private);

        let mirror = Mirror::of(&self.location);
        let was_in_step = mirror.matches(before);
        let is_too_open = is_private && !permissions::is_private(mirror.path());
        if was_in_step
            && !is_too_open
            && let Some(offset) = unchanged
            && let Some(log) = self.fingerprint
            && mirror.extend(offset, log).is_ok()
        {
            return;
        }
        // Any other mirror may hold lost changes that could not be backed up yet.
        let is_empty = Fingerprint::at(mirror.path()).is_none_or(|file| file.length == 0);
        if was_in_step || is_empty {
            let _ = mirror.copy(self.fingerprint);
        }
    }

    /// Whether the log was ever written to here. Merely reading a file leaves no copies of it.
    pub(super) fn has_backups(&self) -> bool {
        self.location.backups().is_dir()
    }

    /// Where there is no mirror yet, starts one from the last that is known of the log: what this
    /// store had in memory, or else the newest backup.
    fn start_mirror(&mut self, now: &Now) {
        let path = Mirror::of(&self.location).path().to_owned();
        let displaced = self.displaced.take();
        if path.exists() {
            return;
        }
        if let Some(ledger) = displaced {
            let _ = fs::create_dir_all(self.location.backups());
            if write::copy(&path, self.location.log(), &ledger, VERSION).is_err() {
                self.displaced = Some(ledger);
            }
            return;
        }
        self.erase_in_backups(None, now);
        // What a restore dropped is not lost.
        if let Some(newest) = Backup::all(&self.location).first()
            && newest.reason != BackupReason::Restore
        {
            let _ = fs::copy(&newest.path, path);
        }
    }

    /// Keeps what the mirror has and the log has not, and then makes it a copy of the log.
    fn take_in_replaced_log(&mut self, now: &Now) -> Result<()> {
        self.keep_log_private();
        let path = Mirror::of(&self.location).path().to_owned();
        let erased = self.state().erased_players();
        let brings_erasure = !erased.is_empty()
            && path.exists()
            && read::whole_records(&path)?
                .ledger
                .without_players(erased)
                .is_some();
        let way_back = if brings_erasure {
            self.back_up_file(&path, BackupReason::Merge, now)?
        } else {
            None
        };
        self.rescue_lost_changes(now)?;
        if brings_erasure {
            self.erase_in_backups(way_back.as_ref(), now);
        }
        let mirror = Mirror::of(&self.location);
        mirror.copy(self.fingerprint).map_err(cannot_write(&path))
    }

    /// git and sync services write a new file that every account can read.
    fn keep_log_private(&mut self) {
        let log = self.location.log();
        if self.is_current()
            && Memo::read(&self.location).log_is_private
            && permissions::close_if_open_to_all(log)
        {
            self.fingerprint = Fingerprint::at(log);
        }
    }
}

// Erasure.
impl Store {
    /// The ids under which the log and its backups know players of these names, or once did. This
    /// needs no lock.
    pub fn ids_named(&self, names: &[Name]) -> Vec<PlayerId> {
        let mut ids = self.ledger.ids_named(names);
        for backup in Backup::all(&self.location) {
            if let Ok(records) = read::whole_records(&backup.path) {
                ids.extend(records.ledger.ids_named(names));
            }
        }
        ids.sort();
        ids.dedup();
        ids
    }

    /// Takes the log's erased players out of the backups. The backup `way_back` keeps them for a
    /// week, so that an erasure which was made elsewhere can be taken back.
    pub(super) fn erase_in_backups(&mut self, way_back: Option<&Backup>, now: &Now) {
        let erased = self.state().erased_players();
        if !self.has_backups() || (erased.is_empty() && !self.is_erasure_due(now)) {
            return;
        }
        let spared = way_back.map(|backup| backup.path.as_path());
        let errors = erasure::erase(&self.location, erased, spared);
        let mut again_at = None;
        if way_back.is_some() || !errors.is_empty() {
            again_at = now.instant.checked_add(TIME_TO_TAKE_BACK).ok();
        }
        let _ = Memo::edit(&self.location, |memo| memo.erase_again_at = again_at);
        for error in errors {
            self.notices.push(format!(
                "A backup may still hold an erased player. {} `solvelog backup remove` deletes it.",
                error.cause().trim_start_matches("Nothing was saved: ")
            ));
        }
    }

    fn is_erasure_due(&self, now: &Now) -> bool {
        let again_at = Memo::read(&self.location).erase_again_at;
        again_at.is_some_and(|time| time <= now.instant)
    }
}

/// Whether the backup was made on this day.
fn is_of(backup: &Backup, day: Day) -> bool {
    Day::from(backup.made.date()) == day
}
