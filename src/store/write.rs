//! Saves the ledger by the cheapest way that is safe. The caller holds the lock.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    slice,
};

use super::{
    Backup, BackupReason, Store,
    disk::{self, Fingerprint, cannot_write},
    format::{self, Body, FOOTER, HEADER},
    read::{LARGEST_FILE, Layout},
};
use crate::domain::{Change, Error, Ledger, Now, Result, State};

impl Store {
    /// Saves the newest change of the ledger or, failing that, takes it out again.
    pub(super) fn save_last(&mut self, occasion: Option<BackupReason>, now: &Now) -> Result<()> {
        let erases = self.ledger.history().last().is_some_and(Change::erases);
        self.version.revision += 1;
        self.version.generation += u64::from(erases);
        if erases {
            self.ledger.drop_old_passwords();
        }
        let saved = self
            .back_up_before_writing(occasion, now)
            .and_then(|()| self.write_last(erases));
        if saved.is_err() {
            // Only the file still has what an erasing change took out.
            self.ledger.forget_last();
            self.stale = erases;
            let _ = self.read_changes();
        }
        saved
    }

    /// Replaces the whole log, and returns the backup of what it was.
    pub(super) fn replace_with(
        &mut self,
        ledger: Ledger,
        occasion: BackupReason,
        now: &Now,
    ) -> Result<Option<Backup>> {
        let backup = self.back_up(occasion, now)?;
        self.write_whole(ledger).map(|()| backup)
    }

    fn write_whole(&mut self, ledger: Ledger) -> Result<()> {
        self.check_unchanged()?;
        let body =
            rewrite(self.location.log(), &ledger).map_err(cannot_write(self.location.log()))?;
        self.ledger = ledger;
        self.version.revision += 1;
        self.version.generation += 1;
        self.wrote(body);
        Ok(())
    }

    pub(super) fn mend_torn_tail(&mut self, now: &Now) -> Result<()> {
        if matches!(self.layout, Layout::Torn) {
            let log = self.location.log();
            // Or each look at a read-only log would push an older original out of the backups.
            disk::check_writable(log).map_err(cannot_write(log))?;
            let kept = self
                .back_up(BackupReason::Damaged, now)?
                .map(|backup| backup.path)
                .unwrap_or_default();
            self.check_unchanged()?;
            self.wrote(rewrite(log, &self.ledger).map_err(cannot_write(log))?);
            self.notices.push(format!(
                "{} was cut short, by a crash or a bad copy. Every whole record was recovered, and the damaged file is kept as {}.",
                self.location.log().display(),
                kept.display(),
            ));
        }
        Ok(())
    }

    /// Adds changes from elsewhere, and makes the log if there is none. A program may do this at
    /// every step, so there is only the daily backup.
    pub fn absorb(&mut self, changes: &[Change], now: &Now) -> Result<()> {
        let _lock = self.lock(now)?;
        let union = super::union(self.ledger.history(), changes);
        let merged = Ledger::replay(union);
        if merged.history() != self.ledger.history() || matches!(self.layout, Layout::Empty) {
            self.back_up_before_writing(None, now)?;
            self.write_whole(merged)?;
        }
        Ok(())
    }

    fn back_up_before_writing(&mut self, occasion: Option<BackupReason>, now: &Now) -> Result<()> {
        self.back_up_daily(now);
        let reformatted = matches!(self.layout, Layout::Other).then_some(BackupReason::Reformatted);
        occasion
            .or(reformatted)
            .map_or(Ok(()), |occasion| self.back_up(occasion, now).map(drop))
    }

    fn write_last(&mut self, erases: bool) -> Result<()> {
        self.check_unchanged()?;
        let (path, state) = (self.location.log(), self.ledger.state());
        let written = match (&self.layout, self.ledger.history().last()) {
            (Layout::Usual(body), Some(change)) if !erases => extend(path, body, change, state),
            _ => rewrite(path, &self.ledger),
        };
        self.wrote(written.map_err(cannot_write(path))?);
        Ok(())
    }

    /// Editors, git and sync tools take no lock, and an import or a backup gives them seconds.
    fn check_unchanged(&self) -> Result<()> {
        if self.fingerprint == Fingerprint::at(self.location.log()) {
            return Ok(());
        }
        let log = self.location.log().display();
        Err(Error::new(
            format!("Nothing was saved: another program just changed {log}."),
            "Try again.",
        ))
    }

    fn wrote(&mut self, body: Body) {
        self.layout = Layout::Usual(Box::new(body));
        self.fingerprint = Fingerprint::at(self.location.log());
        (self.stale, self.unreadable) = (false, None);
        self.tidy_live_state();
    }
}

fn extend(path: &Path, body: &Body, change: &Change, state: &State) -> io::Result<Body> {
    let changes = slice::from_ref(change);
    if format::fits_one_line(change) {
        let (mut line, mut longer) = (Vec::new(), body.clone());
        format::write_changes(&mut line, changes, state)?;
        format::check_readable(&line)?;
        longer.extend(&line);
        check_size(&longer)?;
        disk::append(path, body.len, &line, FOOTER.as_bytes())?;
        return Ok(longer);
    }
    disk::replace(path, path, |out| {
        io::copy(&mut File::open(path)?.take(body.len), out)?;
        finish(
            Summed {
                out,
                body: body.clone(),
            },
            changes,
            state,
        )
    })
}

fn rewrite(path: &Path, ledger: &Ledger) -> io::Result<Body> {
    disk::replace(path, path, |out| {
        let mut out = Summed {
            out,
            body: Body::default(),
        };
        out.write_all(HEADER.as_bytes())?;
        finish(out, ledger.history(), ledger.state())
    })
}

fn finish(mut summed: Summed, changes: &[Change], state: &State) -> io::Result<Body> {
    format::write_changes(&mut summed, changes, state)?;
    check_size(&summed.body)?;
    summed.out.write_all(FOOTER.as_bytes())?;
    Ok(summed.body)
}

fn check_size(body: &Body) -> io::Result<()> {
    if body.len + FOOTER.len() as u64 > LARGEST_FILE {
        return Err(io::Error::other("it would pass the limit of 2 GiB"));
    }
    Ok(())
}

/// Keeps the checksum of what passes through.
struct Summed<'a> {
    out: &'a mut dyn Write,
    body: Body,
}

impl Write for Summed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out
            .write(bytes)
            .inspect(|&written| self.body.extend(&bytes[..written]))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
