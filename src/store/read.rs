//! Turns a file into a ledger, or into the reason why not. Nothing here writes.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek},
    path::Path,
};

use super::{
    disk::cannot_read,
    format::{self, Body, Ending, Flaw, Salvage, Scan},
};
use crate::domain::{Change, Error, Ledger, Replay, Result};

pub const LARGEST_FILE: u64 = 2 << 30;
/// Up to here, a file in another layout is parsed as one document, and so held whole in memory.
const LARGEST_DOCUMENT: u64 = 128 << 20;

pub enum Layout {
    /// Ready for an append.
    Usual(Box<Body>),
    Torn,
    /// Whole, but reformatted by an editor.
    Other,
    /// No file, or one of no bytes.
    Empty,
}

/// Opens a log, refusing what no reader should go into. A missing file is `None`.
pub fn open(path: &Path) -> Result<Option<File>> {
    // Asked first, since opening a named pipe would wait for a writer.
    let metadata = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        found => found.map_err(cannot_read(path))?,
    };
    if !metadata.is_file() {
        return Err(Error::new(
            format!("{} is not a file.", path.display()),
            "Give the path of the log itself.",
        ));
    }
    if metadata.len() > LARGEST_FILE {
        let cause = format!("{} is larger than the limit of 2 GiB.", path.display());
        return Err(Error::new(cause, "Check that it is the right file."));
    }
    File::open(path).map(Some).map_err(cannot_read(path))
}

pub fn ledger(path: &Path, file: &mut File) -> Result<(Ledger, Layout)> {
    if file.metadata().map_err(cannot_read(path))?.len() == 0 {
        return Ok((Ledger::default(), Layout::Empty));
    }
    let mut replay = Replay::default();
    file.rewind().map_err(cannot_read(path))?;
    let scan = Scan::whole(file, |so_far| replay.advance(so_far)).map_err(cannot_read(path))?;
    let read = match scan.ending {
        Ending::Footer => Ok((
            replay.finish(scan.changes),
            Layout::Usual(Box::new(scan.body)),
        )),
        Ending::Torn => Ok((replay.finish(scan.changes), Layout::Torn)),
        Ending::Other => {
            drop((scan, replay));
            check_version(path, file)?;
            let changes = document(file).map_err(cannot_read(path))?;
            changes.map(|changes| (Ledger::replay(changes), Layout::Other))
        }
    };
    let unparsed = match read {
        Ok((ledger, layout))
            if ledger.orphans().is_empty() && ledger.history().is_sorted_by(|a, b| a.id < b.id) =>
        {
            return Ok((ledger, layout));
        }
        Ok(_) => None,
        Err(flaw) => flaw,
    };
    let (ledger, flaws) = salvage_up_to(path, file, 1)?;
    match flaws.first().or(unparsed.as_ref()) {
        Some(flaw) => Err(damaged(path, flaw)),
        None => Ok((ledger, Layout::Other)),
    }
}

/// All that is whole in a damaged file, and all that is wrong with it.
pub fn salvage(path: &Path) -> Result<(Ledger, Vec<Flaw>)> {
    // Past this it is no log with damage, but something else.
    const HOPELESS: usize = 1_000_000;
    let file = &mut open_existing(path)?;
    check_version(path, file)?;
    let (ledger, mut flaws) = salvage_up_to(path, file, HOPELESS)?;
    if flaws.len() >= HOPELESS {
        return Err(Error::new(
            format!(
                "{} is damaged in more places than the limit of a million.",
                path.display()
            ),
            "Check that it is the right file; `solvelog backup list` shows earlier copies.",
        ));
    }
    if flaws.is_empty() {
        flaws.extend(document(file).map_err(cannot_read(path))?.err().flatten());
    }
    Ok((ledger, flaws))
}

/// Somebody else's copy, or a backup. A torn tail is read past, and left as it is.
pub fn copy(path: &Path) -> Result<(Ledger, Layout)> {
    ledger(path, &mut open_existing(path)?)
}

fn open_existing(path: &Path) -> Result<File> {
    let missing = || {
        Error::new(
            format!("There is no file {}.", path.display()),
            "Check the path.",
        )
    };
    open(path)?.ok_or_else(missing)
}

fn salvage_up_to(path: &Path, file: &mut File, enough: usize) -> Result<(Ledger, Vec<Flaw>)> {
    let mut read = || {
        let is_utf16 = matches!(start_of(file, 2)?[..], [0xff, 0xfe] | [0xfe, 0xff]);
        if is_utf16 && file.metadata()?.len() <= LARGEST_DOCUMENT {
            let bytes = start_of(file, LARGEST_DOCUMENT)?;
            return Salvage::read(encoding_rs::UTF_8.decode(&bytes).0.as_bytes(), enough);
        }
        file.rewind()?;
        Salvage::read(BufReader::with_capacity(256 << 10, &*file), enough)
    };
    read().map(Salvage::into_ledger).map_err(cannot_read(path))
}

/// An error with no flaw means that the text is too large, or no text, for this parser to judge.
fn document(file: &mut File) -> io::Result<Result<Vec<Change>, Option<Flaw>>> {
    if file.metadata()?.len() > LARGEST_DOCUMENT {
        return Ok(Err(None));
    }
    let bytes = start_of(file, LARGEST_DOCUMENT)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        return Ok(Err(None));
    }
    let only_returns = !text.contains('\n');
    let text = if only_returns {
        text.replace('\r', "\n").into()
    } else {
        text
    };
    Ok(format::read_document(&text).map_err(Some))
}

pub fn is_newer(path: &Path) -> bool {
    let head = open(path)
        .ok()
        .flatten()
        .and_then(|mut file| head_of(&mut file).ok());
    head.and_then(|head| format::stated_version(&head))
        .is_some_and(|version| version > format::VERSION)
}

fn head_of(file: &mut File) -> io::Result<String> {
    Ok(encoding_rs::UTF_8
        .decode(&start_of(file, 64 << 10)?)
        .0
        .replace('\r', "\n"))
}

fn check_version(path: &Path, file: &mut File) -> Result<()> {
    let head = head_of(file).map_err(cannot_read(path))?;
    match format::stated_version(&head) {
        Some(version) if version > format::VERSION => Err(Error::new(
            format!(
                "{} has the format version {version}, newer than this solvelog's {}.",
                path.display(),
                format::VERSION
            ),
            "Upgrade solvelog to open it; the file is untouched.",
        )),
        _ if head.contains("changes") || head.contains("ops:") => Ok(()),
        _ => Err(Error::new(
            format!(
                "{}, line 1: this is not a solvelog log, or its start is lost.",
                path.display()
            ),
            "Check the path; `solvelog import FILE` reads spreadsheets, and `solvelog backup list` shows earlier copies.",
        )),
    }
}

fn start_of(file: &mut File, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn damaged(path: &Path, flaw: &Flaw) -> Error {
    Error::new(
        format!(
            "{} is damaged at line {}: {}.",
            path.display(),
            flaw.line,
            flaw.cause
        ),
        "It was not changed. With that file as the log, `solvelog check` lists all that is wrong, \
         and `solvelog check --repair` saves all that is whole.",
    )
}
