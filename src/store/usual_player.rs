//! Whose record one user's commands are about when they name no player.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{location::Location, user_files::UserFiles};
use crate::domain::PlayerId;

const DEFAULT_PLAYER: &str = "default-player";
const SEATS: &str = "seats";

/// Tells commands who is active in a dashboard, until it is dropped.
///
/// It is a locked file that is named after the player. The lock ends with the process, so a
/// dashboard that was killed leaves no player behind.
pub struct Seat {
    _file: NamedTempFile,
}

impl Seat {
    /// Takes a seat for the player, and clears away those of dashboards that were killed.
    pub fn take(location: &Location, player: PlayerId) -> io::Result<Self> {
        let folder = UserFiles::of(location).path(SEATS)?;
        fs::create_dir_all(&folder)?;
        for path in files_in(&folder).filter(|path| !is_locked(path)) {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
        let file = NamedTempFile::with_prefix_in(format!("{player}."), &folder)?;
        file.as_file().lock()?;
        Ok(Self { _file: file })
    }
}

/// The player who is active in the user's open dashboards, or with none open the default player.
/// Dashboards that differ give nobody.
pub fn usual_player(location: &Location) -> Option<PlayerId> {
    let folder = UserFiles::of(location).path(SEATS).ok()?;
    let mut seated: Vec<PlayerId> = files_in(&folder)
        .filter(|path| is_locked(path))
        .filter_map(|path| path.file_stem()?.to_str()?.parse().ok())
        .collect();
    seated.dedup();
    match seated[..] {
        [] => default_player(location),
        [only] => Some(only),
        _ => None,
    }
}

/// The player whom the user chose as their default for this log, if any.
pub fn default_player(location: &Location) -> Option<PlayerId> {
    UserFiles::of(location).read(DEFAULT_PLAYER)?
}

/// Replaces the user's default player for this log.
pub fn set_default_player(location: &Location, player: Option<PlayerId>) -> io::Result<()> {
    UserFiles::of(location).write(DEFAULT_PLAYER, &player)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.filter_map(|entry| Some(entry.ok()?.path()))
}

fn is_locked(path: &Path) -> bool {
    match File::open(path) {
        Ok(file) => matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)),
        Err(_) => false,
    }
}
