//! From bytes to tables or JSON text, within limits that no file can talk its way around.

mod delimited;
mod encoding;
mod package;
mod table;
mod workbook;

pub use table::{Row, Table};

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Progress;
use crate::{
    domain::{Error, Result},
    tipover::Board,
};

const LARGEST_FILE: u64 = 2 << 30;

#[derive(Debug)]
pub enum Content {
    Json(String),
    /// One for delimited text, and one for each sheet of a workbook.
    Tables(Vec<Table>),
}

pub fn load(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| unreadable(&path.display().to_string(), &error);
    if path.is_dir() {
        let cause = format!("{} is a folder.", path.display());
        return Err(Error::new(
            cause,
            format!("Name one file in it. {ADD_BOARDS}"),
        ));
    }
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > LARGEST_FILE {
        return Err(too_large());
    }
    drain(file).map_err(unreadable)
}

pub fn receive(input: impl Read) -> Result<Vec<u8>> {
    drain(input).map_err(|error| unreadable("the input", &error))
}

/// Stops one byte past the limit, since a pipe may have no end.
fn drain(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(LARGEST_FILE + 1)
        .read_to_end(&mut bytes)
        .map(|_| bytes)
}

fn unreadable(what: &str, error: &io::Error) -> Error {
    Error::new(
        format!("Cannot read {what}: {error}."),
        "Name a file that you may read.",
    )
}

/// The content, and a sentence on the form that it came in.
pub fn open(bytes: &[u8], progress: Progress) -> Result<(Content, String)> {
    match bytes {
        _ if bytes.len() as u64 > LARGEST_FILE => Err(too_large()),
        [b'P', b'K', 3, 4, ..] => workbook::open(bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Error::new(
            "The file is an old Excel workbook, or one locked with a password.",
            "Save it as xlsx, ods or CSV, with no password.",
        )),
        [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50, 0x2a, 0x4d, 0x18, ..] => Err(
            unknown_format("The file is compressed, and must be unpacked first."),
        ),
        _ if is_board(bytes) => Err(Error::new("The file is a TipOver board.", ADD_BOARDS)),
        _ => {
            let (text, encoding) = encoding::decode(bytes)?;
            if text.trim().is_empty() {
                Err(unknown_format("The file is empty."))
            } else if is_json(&text) {
                Ok((
                    Content::Json(text.into_owned()),
                    format!("The file is JSON in {encoding}."),
                ))
            } else if text.trim_start().starts_with("<!") || text.trim_start().starts_with("<html")
            {
                Err(unknown_format(
                    "The file is a web page, perhaps one that asks you to sign in.",
                ))
            } else {
                let (table, separator) = delimited::parse(&text, progress)?;
                let form = format!("The file is {encoding} text, separated by {separator}.");
                Ok((Content::Tables(vec![table]), form))
            }
        }
    }
}

const ADD_BOARDS: &str = "TipOver boards are added with `solvelog puzzle add FILE_OR_FOLDER`.";

fn is_board(bytes: &[u8]) -> bool {
    const LARGEST: usize = 1 << 16;
    bytes.len() <= LARGEST && Board::from_bytes(bytes).is_ok()
}

/// A sheet may start with a bracket too: `[Week 1]`.
fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), _) | (Some('['), Some('{' | '[' | ']' | '"'))
    )
}

fn too_large() -> Error {
    Error::new(
        "The file is larger than the limit of 2 GiB.",
        "Import it in parts.",
    )
}

pub const KNOWN_FORMATS: &str = "The known formats are spreadsheets (CSV, TSV, xlsx, ods), \
    Codeforces and AtCoder submissions and problems, Advent of Code leaderboards, the Lichess \
    puzzle database, NYT crossword statistics and ChessTempo history.";

pub fn unknown_format(cause: impl Into<String>) -> Error {
    Error::new(cause, KNOWN_FORMATS)
}
