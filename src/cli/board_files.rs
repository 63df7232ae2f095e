//! Finds and reads the files of TipOver boards.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    domain::{Error, Link, PuzzleDetails, Result, Tier},
    tipover::{self, Board},
};

/// Whether the argument of `puzzle add` is a path. A bare name with a tier is not one merely because
/// a file has that name: people keep their solutions in files and folders named after the puzzle.
pub fn is_meant(text: &str, has_tier: bool) -> bool {
    let path = Path::new(text);
    let (has_folder, is_text) = (
        text.contains(std::path::is_separator),
        text.to_lowercase().ends_with(".txt"),
    );
    let holds_board =
        || files_at(path).is_ok_and(|files| files.iter().any(|file| starts_like_board(file)));
    match path.exists() {
        true => has_folder || is_text || !has_tier || holds_board(),
        false
            if ["./", "../", "/", "~/"]
                .iter()
                .any(|start| text.starts_with(start)) =>
        {
            true
        }
        false => has_folder && is_text && !Link::is_meant(text),
    }
}

/// Every board at the path, or the first reason why one cannot be played.
pub fn puzzles_at(path: &Path, tier: Option<Tier>) -> Result<Vec<PuzzleDetails>> {
    let files = files_at(path).map_err(|error| unreadable(path, &error))?;
    if files.is_empty() {
        return Err(Error::new(
            format!("{} holds no boards.", path.display()),
            "Name a board file, or a folder of them.",
        ));
    }
    let puzzle = |file: &PathBuf| {
        let (name, board) = (
            file.file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .parse()?,
            read(file)?,
        );
        tipover::checked_puzzle(name, &board, tier).map_err(|refusal| in_file(file, &refusal))
    };
    files.iter().map(puzzle).collect()
}

/// In a folder, hidden files and what is plainly no board (a README, a table) are passed over.
fn files_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = fs::read_dir(path)?
        .map(|entry| entry.map(|entry| entry.path()))
        .collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        let name = file
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let is_named_so = name.ends_with(".txt") && !name.starts_with("readme");
        file.is_file() && !name.starts_with('.') && (is_named_so || starts_like_board(file))
    });
    // Shorter first, so that b2 comes before b10.
    files.sort_by_cached_key(|file| {
        let name = file.to_string_lossy();
        (
            name.replace(|c: char| c.is_ascii_digit(), ""),
            name.len(),
            file.clone(),
        )
    });
    Ok(files)
}

fn starts_like_board(file: &Path) -> bool {
    let text = file
        .is_file()
        .then(|| bytes_of(file).ok())
        .flatten()
        .unwrap_or_default();
    let text = encoding_rs::UTF_8.decode(&text).0;
    let first: Vec<_> = text
        .trim_start()
        .lines()
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .collect();
    first.len() >= 2 && first.iter().all(|word| word.parse::<u32>().is_ok())
}

pub fn read(path: &Path) -> Result<Board> {
    let bytes = bytes_of(path).map_err(|error| unreadable(path, &error))?;
    Board::from_bytes(&bytes).map_err(|refusal| in_file(path, &refusal))
}

/// The largest board ends long before this; what follows it is free text.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    input.take(64 << 10).read_to_end(&mut bytes).map(|_| bytes)
}

fn in_file(path: &Path, refusal: &Error) -> Error {
    Error::new(
        format!("{}: {}", path.display(), refusal.cause()),
        refusal.next_step(),
    )
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::new(
        format!("Cannot read {}: {error}.", path.display()),
        "Check the path.",
    )
}
