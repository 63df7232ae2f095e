//! Choosing a file, by walking through folders or by typing or pasting its path.

use std::path::{Path, PathBuf, is_separator};

use super::Importing;
use crate::{
    domain::grouped,
    tipover::Board,
    tui::overlays::{
        Next, Overlay,
        picker::{Choice, Picker},
    },
};

pub fn choose_file() -> impl Overlay {
    in_folder(&std::env::current_dir().unwrap_or_else(|_| ".".into()))
}

fn in_folder(folder: &Path) -> Picker<PathBuf> {
    let mut paths: Vec<_> = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort_by_cached_key(|path| (path.is_dir(), path.to_string_lossy().to_lowercase()));
    let has_boards = paths.iter().take(8).any(|path| is_board(path));
    let entries = paths.into_iter().filter_map(|path| {
        let (name, about) = (
            path.file_name()?.to_string_lossy().into_owned(),
            path.metadata().ok()?,
        );
        let detail = if about.is_dir() {
            "folder".into()
        } else {
            format!("{} kB", grouped(about.len().div_ceil(1000)))
        };
        (!name.starts_with('.')).then(|| Choice::new(name, detail, path))
    });
    let parent = folder
        .parent()
        .map(|parent| Choice::new("..", "folder above", parent.to_owned()));
    let name = folder
        .file_name()
        .unwrap_or(folder.as_os_str())
        .to_string_lossy();
    let title = match has_boards {
        true => "Choose a file. For boards: solvelog puzzle add FILE_OR_FOLDER".into(),
        false => format!("Import from {name}: choose a file, or type a path"),
    };
    let picker = Picker::new(title, entries.chain(parent), |path, ui| {
        Ok(if path.is_dir() {
            Next::replace(in_folder(path))
        } else {
            Next::replace(Importing::open(path, ui))
        })
    });
    picker.or_typed(|text| {
        text.contains(|c| c == '~' || is_separator(c))
            .then(|| typed_path(text))
    })
}

/// Only a small regular file is read, since this holds up the screen.
fn is_board(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|about| about.is_file() && about.len() < 4096)
        && std::fs::read(path).is_ok_and(|bytes| Board::from_bytes(&bytes).is_ok())
}

/// As a shell would take it: `~` is the home folder, and a dragged file may come in quotes.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['\'', '"']));
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    at_home.map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}
