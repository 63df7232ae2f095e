//! Writes CSV that a spreadsheet program opens correctly.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};

use crate::exchange::formula::escape;

/// Excel takes a CSV file for UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const BUFFER_BYTES: usize = 64 * 1024;

/// A CSV writer that marks its output as UTF-8, and lets no cell run as a formula.
pub struct SheetWriter<W: Write> {
    csv: csv::Writer<W>,
}

impl<W: Write> SheetWriter<W> {
    /// Starts a sheet by writing the byte order mark.
    pub fn new(mut out: W) -> io::Result<Self> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let csv = WriterBuilder::new()
            .terminator(Terminator::CRLF)
            .flexible(true)
            .buffer_capacity(BUFFER_BYTES)
            .from_writer(out);
        Ok(Self { csv })
    }

    /// Writes one row.
    pub fn write_row(&mut self, cells: &[impl AsRef<str>]) -> io::Result<()> {
        for cell in cells {
            let text = escape(cell.as_ref());
            self.csv.write_field(text.as_bytes()).map_err(to_io_error)?;
        }
        // An empty record is the csv crate's way to end a row that was written field by field.
        self.csv.write_record(None::<&[u8]>).map_err(to_io_error)
    }

    /// Flushes the sheet. Dropping the writer flushes it too, but would hide a full disk.
    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }
}

/// Converts an error and keeps its kind, which the csv crate's own conversion drops. The caller
/// needs the kind to stay silent about a closed pipe.
fn to_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
