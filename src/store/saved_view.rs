//! What one user's dashboard last showed of one log, kept in that user's state folder.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Location, live_state::read_small};
use crate::domain::PlayerId;

/// The command line needs only the player, and reads the view as `IgnoredAny`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedView<View> {
    pub player: Option<PlayerId>,
    pub view: View,
}

impl Location {
    fn view_in_state_folder(&self) -> Option<PathBuf> {
        let folders = etcetera::choose_base_strategy().ok()?;
        // Resolved again, since the folder may not have existed the first time.
        let digest =
            xxhash_rust::xxh3::xxh3_64(Self::new(self.log()).log().as_os_str().as_encoded_bytes());
        Some(
            folders
                .state_dir()
                .unwrap_or(folders.cache_dir())
                .join("solvelog")
                .join(format!("view-{digest:016x}.ron")),
        )
    }
}

impl<View> SavedView<View> {
    /// A missing or damaged file is a fresh start.
    pub fn read(location: &Location) -> Self
    where
        View: DeserializeOwned + Default,
    {
        location
            .view_in_state_folder()
            .and_then(|path| read_small(&path))
            .unwrap_or_default()
    }

    /// Not synced: it is written often, and its loss costs nothing.
    pub fn write(&self, location: &Location) -> io::Result<()>
    where
        View: Serialize,
    {
        let path = location
            .view_in_state_folder()
            .ok_or(io::ErrorKind::NotFound)?;
        let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(file, "{}", ron::to_string(self).map_err(io::Error::other)?)?;
        file.persist(path)?;
        Ok(())
    }
}
