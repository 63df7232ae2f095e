//! An open log file, and the ways to read it. Nothing here writes.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek},
    path::Path,
};

use encoding_rs::{Encoding, UTF_8};

use super::{
    disk::{BUFFER_SIZE, cannot_read},
    format::{self, Body, Document, Flaw, Salvaged, Scan, VERSION},
};
use crate::domain::{Error, ErrorKind, Result};

/// The most bytes that a log may have.
pub const LARGEST_FILE: u64 = 2 << 30;

/// The most bytes of a file in another layout or encoding, whose text is held whole in memory.
const LARGEST_DOCUMENT: u64 = 128 << 20;

/// How many bytes at the start of a file are searched for its version.
const START_LENGTH: u64 = 64 << 10;

/// A file that is open for reading, and may be a log.
pub struct Source<'a> {
    /// Its path, for messages.
    path: &'a Path,
    /// The file itself.
    file: File,
    /// Its size when it was opened.
    length: u64,
}

/// What parsing a file as one RON document gave.
pub enum Parsed {
    /// It is a sound log.
    Sound(Document),
    /// It is not.
    Flawed(Flaw),
    /// It is too large for that parser, or no text.
    Unjudged,
}

/// The text of a file, or of its start.
struct Decoded {
    /// The text, with a replacement character for each malformed sequence.
    text: String,
    /// UTF-8, unless a byte order mark said otherwise.
    encoding: &'static Encoding,
    /// Whether any bytes were malformed.
    is_malformed: bool,
}

impl<'a> Source<'a> {
    /// Opens a file, unless it is one that no reader should go into. A missing file is `None`.
    pub fn open(path: &'a Path) -> Result<Option<Self>> {
        // This is asked first, since opening a named pipe would wait for a writer.
        let metadata = match path.metadata() {
            Ok(metadata) => metadata,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(cannot_read(path)(error)),
        };
        if !metadata.is_file() {
            return Err(Error::invalid(
                format!("{} is not a file.", path.display()),
                "Give the path of the log itself.",
            ));
        }
        let length = metadata.len();
        if length > LARGEST_FILE {
            return Err(Error::invalid(
                format!("{} is larger than the limit of 2 GiB.", path.display()),
                "Check that it is the right file.",
            ));
        }
        let file = File::open(path).map_err(cannot_read(path))?;
        Ok(Some(Self { path, file, length }))
    }

    /// As [`Source::open`], but a missing file is an error.
    pub fn open_existing(path: &'a Path) -> Result<Self> {
        Self::open(path)?.ok_or_else(|| {
            let cause = format!("There is no file {}.", path.display());
            Error::not_found(cause, "Check the path.")
        })
    }

    /// The path of the file.
    pub fn path(&self) -> &Path {
        self.path
    }

    /// Whether the file has no bytes.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Reads the file as far as it is in the usual layout.
    pub fn scan(&mut self) -> Result<Scan> {
        self.rewind()?;
        Scan::whole(&mut self.file).map_err(cannot_read(self.path))
    }

    /// Reads only the lines after `body`. Returns `None` if the file does not start with that.
    pub fn scan_after(&mut self, version: u64, body: &Body) -> Result<Option<Scan>> {
        self.rewind()?;
        let cannot_read = cannot_read(self.path);
        if !body.is_start_of(&mut self.file).map_err(&cannot_read)? {
            return Ok(None);
        }
        let scan = Scan::after(version, body.clone(), &mut self.file).map_err(&cannot_read)?;
        Ok(Some(scan))
    }

    /// Parses the file as one RON document, in any layout.
    pub fn parse(&mut self) -> Result<Parsed> {
        if self.length > LARGEST_DOCUMENT {
            return Ok(Parsed::Unjudged);
        }
        let decoded = self.decode(LARGEST_DOCUMENT)?;
        if decoded.is_malformed {
            return Ok(Parsed::Unjudged);
        }
        match format::read_document(&decoded.text) {
            Ok(document) => Ok(Parsed::Sound(document)),
            Err(flaw) => Ok(Parsed::Flawed(flaw)),
        }
    }

    /// Reads all that is whole in a damaged file. Stops early once `enough` flaws are found.
    pub fn salvage(&mut self, enough: usize) -> Result<Salvaged> {
        let cannot_read = cannot_read(self.path);
        if self.length <= LARGEST_DOCUMENT {
            let decoded = self.decode(LARGEST_DOCUMENT)?;
            // Malformed UTF-8 is damage, and only the bytes can show on which lines it is.
            if !decoded.is_malformed || decoded.encoding != UTF_8 {
                return format::salvage(decoded.text.as_bytes(), enough).map_err(cannot_read);
            }
        }
        self.rewind()?;
        let bytes = BufReader::with_capacity(BUFFER_SIZE, &self.file);
        format::salvage(bytes, enough).map_err(cannot_read)
    }

    /// The format version that the start of the file states, whatever else is wrong with it.
    pub fn stated_version(&mut self) -> Result<Option<u64>> {
        Ok(format::stated_version(&self.decode(START_LENGTH)?.text))
    }

    /// Fails if the start of the file shows that it is of a newer version, or no log at all.
    pub fn check_start(&mut self) -> Result<()> {
        let start = self.decode(START_LENGTH)?.text;
        let path = self.path.display();
        if let Some(version) = format::stated_version(&start)
            && version > VERSION
        {
            return Err(Error::of_kind(
                ErrorKind::NewerFormat,
                format!(
                    "{path} has the format version {version}, newer than this solvelog's {VERSION}."
                ),
                "Upgrade solvelog to open it; the file is untouched.",
            ));
        }
        if !start.contains("changes") && !start.contains("ops:") {
            return Err(Error::of_kind(
                ErrorKind::Damaged,
                format!("{path}, line 1: this is not a solvelog log, or its start is lost."),
                "Check the path; `solvelog import FILE` reads spreadsheets, and `solvelog backup list` shows earlier copies.",
            ));
        }
        Ok(())
    }

    /// The text of the first `length` bytes.
    fn decode(&mut self, length: u64) -> Result<Decoded> {
        self.rewind()?;
        let mut bytes = Vec::new();
        let read = Read::by_ref(&mut self.file)
            .take(length)
            .read_to_end(&mut bytes);
        read.map_err(cannot_read(self.path))?;
        let (text, encoding, is_malformed) = UTF_8.decode(&bytes);
        // ron ends a comment only at a line feed, and an editor may have ended all lines with CR.
        let text = if text.contains('\n') {
            text.into_owned()
        } else {
            text.replace('\r', "\n")
        };
        Ok(Decoded {
            text,
            encoding,
            is_malformed,
        })
    }

    /// Goes back to the start of the file.
    fn rewind(&mut self) -> Result<()> {
        self.file.rewind().map_err(cannot_read(self.path))
    }
}
