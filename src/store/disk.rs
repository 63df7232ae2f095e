//! The two ways to write a file so that a crash leaves the old one or the new one.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::permissions::{create_beside, create_like};
use crate::domain::Error;

/// The size of the buffer for reading or writing a whole file.
pub const BUFFER_SIZE: usize = 256 << 10;

/// A point at which a write can fail, named so that tests can make it fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Taking the lock.
    Lock,
    /// Opening the file.
    Open,
    /// Writing the bytes.
    Write,
    /// Syncing them to the disk.
    Sync,
    /// Renaming the temporary file.
    Rename,
}

#[cfg(test)]
thread_local! {
    /// The step at which the writes of this thread fail.
    pub static FAIL_AT: std::cell::Cell<Option<Step>> = const { std::cell::Cell::new(None) };
}

impl Step {
    /// Does nothing, unless a test has asked for this step to fail.
    pub fn reached(self) -> io::Result<()> {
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
    let appended = write_and_sync(&mut file, offset, &[lines, footer].concat());
    if appended.is_err() {
        // Should this fail too, what is left is a torn tail, which the next reader mends.
        let _ = file.set_len(offset + footer.len() as u64);
        let _ = write_and_sync(&mut file, offset, footer);
    }
    appended
}

/// Writes the bytes at `offset`, and syncs.
fn write_and_sync(file: &mut File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)?;
    Step::Write.reached()?;
    file.sync_data()?;
    Step::Sync.reached()
}

/// Fills a temporary file, syncs it and renames it to `path`, which is `log` or a file beside it.
///
/// The caller holds the lock, so the temporary name is fixed, and crashes leave no pile of files.
pub fn replace<T>(
    path: &Path,
    log: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    Step::Open.reached()?;
    if path == log {
        check_writable(path)?;
    }
    let temporary = beside(path, "tmp");
    let _ = fs::remove_file(&temporary);
    let replaced = fill_and_rename(&temporary, path, log, fill);
    if replaced.is_err() {
        let _ = fs::remove_file(&temporary);
    }
    replaced
}

/// The steps of [`replace`] after which a failure leaves the temporary file behind.
fn fill_and_rename<T>(
    temporary: &Path,
    path: &Path,
    log: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    let file = if path == log {
        create_like(temporary, log)?
    } else {
        create_beside(temporary, log)?
    };
    let mut out = BufWriter::with_capacity(BUFFER_SIZE, file);
    let filled = fill(&mut out)?;
    Step::Write.reached()?;
    out.into_inner()?.sync_all()?;
    Step::Sync.reached()?;
    Step::Rename.reached()?;
    rename(temporary, path)?;
    Ok(filled)
}

/// Fails if the file exists and is read-only. A rename over it would succeed all the same.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.exists() {
        OpenOptions::new().write(true).open(path)?;
    }
    Ok(())
}

/// Renames a file, and syncs its folder so that the new name outlives a power cut.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // Not every system can sync a folder, and the rename cannot be taken back at this point.
    if let Some(folder) = to.parent()
        && let Ok(folder) = File::open(folder)
    {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// The path with one more extension: `log.ron` and `lock` give `log.ron.lock`.
pub fn beside(path: &Path, extension: &str) -> PathBuf {
    path.with_added_extension(extension)
}

/// Metadata that differs whenever a file has been written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    /// The size in bytes.
    pub length: u64,
    /// The time of the last write, which a program can set back.
    pub modified: Option<SystemTime>,
    /// The number of the inode.
    #[cfg(unix)]
    inode: u64,
    /// When the inode last changed, in nanoseconds. No program can set this back.
    #[cfg(unix)]
    inode_changed: i128,
}

impl Fingerprint {
    /// The fingerprint of the file, or `None` if there is no such file.
    pub fn at(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        let metadata = path.metadata().ok()?;
        Some(Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: metadata.ino(),
            #[cfg(unix)]
            inode_changed: i128::from(metadata.ctime()) * 1_000_000_000
                + i128::from(metadata.ctime_nsec()),
        })
    }
}

/// Turns the failure to read this file into an error for the user.
pub fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| {
        Error::io(
            format!("Cannot read {}: {error}.", path.display()),
            "Check the path and its permissions.",
        )
    }
}

/// Turns the failure to write this file into an error for the user. One that is only wrapped in
/// the I/O error comes out as it is.
pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| match error.downcast::<Error>() {
        Ok(wrapped) => wrapped,
        Err(error) => Error::io(
            format!(
                "Nothing was saved: cannot write {}: {error}.",
                path.display()
            ),
            "Free some space or make the file and its folder writable, then try again.",
        ),
    }
}
