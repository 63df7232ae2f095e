//! Where a log is, the files beside it, and the lock that guards them all.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use etcetera::BaseStrategy;

use super::disk::{beside, cannot_write, create_like};
use crate::domain::{Error, Result};

/// With symbolic links resolved, so that every way to one log meets at one lock.
#[derive(Clone, Debug)]
pub struct Location(PathBuf);

/// Held until it is dropped.
#[must_use]
pub struct Lock {
    _file: Option<File>,
}

impl Location {
    pub fn new(path: &Path) -> Self {
        const MOST_LINKS: usize = 40;
        let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        // `canonicalize` would fail on a link to a log that is yet to be made.
        for _ in 0..MOST_LINKS {
            let Ok(target) = fs::read_link(&path) else {
                break;
            };
            path.pop();
            path.push(target);
        }
        let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        Self(in_real_folder().unwrap_or_else(|| path.clone()))
    }

    pub fn in_data_folder() -> Result<Self> {
        let folders = etcetera::choose_base_strategy().map_err(|_| {
            Error::new(
                "You have no home folder to keep the log in.",
                "Name a file with --file.",
            )
        })?;
        Ok(Self::new(
            &folders.data_dir().join("solvelog").join("solvelog.ron"),
        ))
    }

    pub fn log(&self) -> &Path {
        &self.0
    }

    pub fn timers(&self) -> PathBuf {
        beside(&self.0, "timers")
    }

    pub fn backups(&self) -> PathBuf {
        beside(&self.0, "backups")
    }

    /// Git hands a merge driver a file of its own, beside which nothing should be left.
    pub fn is_scratch_of_git(&self) -> bool {
        self.0
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(".merge_file_"))
    }

    /// Where the lock cannot be made, as in a read-only folder, nobody is writing either.
    pub fn lock_to_read(&self, patience: Duration) -> Result<Lock> {
        match self.0.is_file().then(|| self.lock_file()) {
            Some(Ok(Some(file))) => self.wait(file, File::try_lock_shared, patience),
            _ => Ok(Lock { _file: None }),
        }
    }

    pub fn lock_to_write(&self, patience: Duration) -> Result<Lock> {
        let folder = self.0.parent().map_or(Ok(()), fs::create_dir_all);
        folder.map_err(cannot_write(&self.0))?;
        match self
            .lock_file()
            .map_err(cannot_write(&beside(&self.0, "lock")))?
        {
            Some(file) => self.wait(file, File::try_lock, patience),
            None => Ok(Lock { _file: None }),
        }
    }

    /// It is never deleted: another process may be about to lock the one that it has open.
    fn lock_file(&self) -> io::Result<Option<File>> {
        if self.is_scratch_of_git() {
            return Ok(None);
        }
        let path = beside(&self.0, "lock");
        // Over NFS, an exclusive lock needs a file that is open for writing.
        let open = || {
            File::options()
                .read(true)
                .write(true)
                .open(&path)
                .or_else(|_| File::open(&path))
        };
        open()
            .or_else(|_| {
                create_like(&path, &self.0).map_or_else(|error| open().or(Err(error)), |_| open())
            })
            .map(Some)
    }

    fn wait(
        &self,
        file: File,
        try_lock: fn(&File) -> Result<(), TryLockError>,
        patience: Duration,
    ) -> Result<Lock> {
        let started = Instant::now();
        loop {
            match try_lock(&file) {
                Ok(()) => return Ok(Lock { _file: Some(file) }),
                Err(TryLockError::Error(error)) => return Err(cannot_write(&self.0)(error)),
                Err(TryLockError::WouldBlock) if started.elapsed() >= patience => {
                    return Err(Error::new(
                        format!("Another program holds the lock on {}.", self.0.display()),
                        "Nothing was saved. Try again once it has finished, or end it if it is stuck.",
                    ));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}
