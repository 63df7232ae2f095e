//! Reads the bytes of a file or a stream, up to a limit.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::errors::ADD_BOARDS;
use crate::domain::{Error, Result};

/// The most bytes that can be imported at once.
const LARGEST_FILE: u64 = 2 << 30;

/// Reads the whole file at `path`.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(Error::invalid(
            format!("{name} is a folder."),
            format!("Name one file in it. {ADD_BOARDS}"),
        ));
    }
    let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
    let metadata = file.metadata().map_err(|error| unreadable(&name, &error))?;
    if metadata.len() > LARGEST_FILE {
        return Err(too_large());
    }
    read_within_limit(file, &name)
}

/// Reads a stream, such as standard input, to its end.
pub fn receive(input: impl Read) -> Result<Vec<u8>> {
    read_within_limit(input, "the input")
}

/// Reads all of `input`, which errors call `name`. It stops one byte past the limit, since a pipe
/// may have no end.
fn read_within_limit(input: impl Read, name: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(LARGEST_FILE + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(too_large());
    }
    Ok(bytes)
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::io(
        format!("Cannot read {name}: {error}."),
        "Name a file that you may read.",
    )
}

fn too_large() -> Error {
    Error::invalid(
        "The file is larger than the limit of 2 GiB.",
        "Import it in parts.",
    )
}
