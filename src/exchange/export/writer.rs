//! CSV that a spreadsheet program opens as it was meant.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};

use crate::exchange::formula::as_text;

/// Starts with the byte-order mark by which Excel knows UTF-8, and lets no cell run as a formula.
pub struct SheetWriter<W: Write>(csv::Writer<W>);

impl<W: Write> SheetWriter<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        let mut builder = WriterBuilder::new();
        builder
            .terminator(Terminator::CRLF)
            .flexible(true)
            .buffer_capacity(1 << 16);
        Ok(Self(builder.from_writer(out)))
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        for cell in cells {
            self.0
                .write_field(as_text(cell.as_ref()).as_bytes())
                .map_err(with_its_kind)?;
        }
        self.0.write_record(None::<&[u8]>).map_err(with_its_kind)
    }

    /// Dropping the writer would flush it too, but hide a full disk.
    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// The csv crate's own conversion hides a closed pipe, which is no error to report.
fn with_its_kind(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
