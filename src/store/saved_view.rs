//! What one user's dashboard last showed of one log, kept in that user's state folder.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;

use super::{location::Location, small_file};
use crate::domain::PlayerId;

/// The active player and the view. A reader that needs only the player uses `IgnoredAny` as `View`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedView<View> {
    /// The player who was last active.
    pub player: Option<PlayerId>,
    /// The tab, the selection and the filters.
    pub view: View,
}

impl<View: DeserializeOwned + Default> SavedView<View> {
    /// Reads the view of a log. A missing or damaged file gives the default view.
    pub fn read(location: &Location) -> Self {
        let Some(folder) = state_folder() else {
            return Self::default();
        };
        small_file::read(&folder.join(file_name(location))).unwrap_or_default()
    }
}

impl<View: Serialize> SavedView<View> {
    /// Replaces the view of a log. It is not synced: it is written often, and its loss costs nothing.
    pub fn write(&self, location: &Location) -> io::Result<()> {
        let folder = state_folder().ok_or(io::ErrorKind::NotFound)?;
        let text = ron::to_string(self).map_err(io::Error::other)?;
        fs::create_dir_all(&folder)?;
        let mut file = NamedTempFile::new_in(&folder)?;
        writeln!(file, "{text}")?;
        file.persist(folder.join(file_name(location)))?;
        Ok(())
    }
}

fn state_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.cache_dir());
    Some(folder.join("solvelog"))
}

/// Each log has a view of its own, named after a digest of the log's path.
fn file_name(location: &Location) -> String {
    // The path is resolved again, because its folder may not have existed the first time.
    let resolved = Location::new(location.log());
    let digest = xxhash_rust::xxh3::xxh3_64(resolved.log().as_os_str().as_encoded_bytes());
    format!("view-{digest:016x}.ron")
}
