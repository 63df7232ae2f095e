//! The two ways to write a file so that a crash leaves the old one or the new one.

use std::{
    fs::{self, File, Metadata, OpenOptions},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::domain::Error;

/// Each point at which a write can fail, so that tests can make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Open,
    Write,
    Sync,
    Rename,
}

#[cfg(test)]
thread_local! {
    pub static FAIL_AT: std::cell::Cell<Option<Step>> = const { std::cell::Cell::new(None) };
}

impl Step {
    fn reached(self) -> io::Result<()> {
        #[cfg(test)]
        if FAIL_AT.get() == Some(self) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok(())
    }
}

/// Writes `lines` and the footer over the old footer at `offset`, and syncs. On failure the file is
/// put back as it was.
pub fn append(path: &Path, offset: u64, lines: &[u8], footer: &[u8]) -> io::Result<()> {
    Step::Open.reached()?;
    let mut file = OpenOptions::new().write(true).open(path)?;
    let mut write_at_offset = |bytes: &[u8]| {
        file.seek(SeekFrom::Start(offset))
            .and_then(|_| file.write_all(bytes))
    };
    let written = write_at_offset(&[lines, footer].concat()).and_then(|()| Step::Write.reached());
    written
        .and_then(|()| file.sync_data())
        .and_then(|()| Step::Sync.reached())
        .inspect_err(|_| {
            // Should this fail too, what is left is a torn tail, which the next reader mends.
            let _ = file.set_len(offset + footer.len() as u64);
            let _ = file
                .seek(SeekFrom::Start(offset))
                .and_then(|_| file.write_all(footer))
                .and_then(|()| file.sync_data());
        })
}

/// Fills a temporary file, syncs it and renames it to `path`. It gets the mode of the file `like`.
/// The caller holds the lock, so the temporary name is fixed and a crash leaves no pile of them.
pub fn replace<T>(
    path: &Path,
    like: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    Step::Open.reached()?;
    if path == like {
        check_writable(path)?;
    }
    let temporary = beside(path, "tmp");
    let _ = fs::remove_file(&temporary);
    let filled = (|| {
        let mut out = BufWriter::with_capacity(256 << 10, create_like(&temporary, like)?);
        let made = fill(&mut out)?;
        Step::Write.reached()?;
        out.into_inner()?.sync_all()?;
        Step::Sync.reached().and_then(|()| Step::Rename.reached())?;
        rename(&temporary, path).map(|()| made)
    })();
    filled.inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// A rename would go through even where the user has made the file read-only.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        OpenOptions::new().write(true).open(path).map(drop)
    } else {
        Ok(())
    }
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // Not every system can sync a folder, and the rename cannot be taken back by now.
    let _ = to.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// A new file with the mode and owner of `like`, or private if there is no such file.
pub fn create_like(path: &Path, like: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.open(path)?;
    if let Ok(model) = like.metadata() {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; anyone may pass it to a group of theirs.
            let _ = fchown(&file, Some(model.uid()), Some(model.gid()))
                .or_else(|_| fchown(&file, None, Some(model.gid())));
        }
        // Some file systems have no modes.
        let _ = file.set_permissions(model.permissions());
    }
    Ok(file)
}

/// `log.ron` and `lock` give `log.ron.lock`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_added_extension(ending)
}

/// Differs whenever a file has been written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    len: u64,
    modified: Option<SystemTime>,
    /// The inode and its time of change, which no program can set back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Fingerprint {
    pub fn at(path: &Path) -> Option<Self> {
        path.metadata().ok().as_ref().map(Self::of)
    }

    fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            len: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}

pub fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| {
        Error::new(
            format!("Cannot read {}: {error}.", path.display()),
            "Check the path and its permissions.",
        )
    }
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| {
        let cause = format!(
            "Nothing was saved: cannot write {}: {error}.",
            path.display()
        );
        Error::new(
            cause,
            "Free some space or make the file and its folder writable, then try again.",
        )
    }
}
