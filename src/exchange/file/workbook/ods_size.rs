//! Estimates the memory that an ods workbook needs. calamine lays each of its sheets out in full,
//! with every repeated cell copied and every gap filled.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::{allowance::Allowance, errors::damaged};
use crate::domain::Result;

/// What calamine takes for a cell, apart from its text.
const BYTES_PER_CELL: f64 = 64.0;
/// The most that a reference like `&amp;` can stand for.
const BYTES_PER_REFERENCE: f64 = 4.0;

/// Reads a workbook's `content.xml`, and refuses it as soon as it is seen to need too much memory.
pub fn check(content: impl Read, allowance: Allowance) -> Result<()> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut estimate = Estimate::new();
    let mut buffer = Vec::new();
    loop {
        allowance.check(estimate.total() as u64)?;
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => estimate.open(&tag),
            Event::End(tag) if tag.name().0 == "table:table-row" => estimate.close_row(),
            Event::Text(text) => estimate.add_text(text.trim().len() as f64),
            Event::GeneralRef(_) => estimate.add_text(BYTES_PER_REFERENCE),
            _ => {}
        }
    }
}

/// The size of what has been read so far. The counts are floats, so that none can overflow.
struct Estimate {
    /// The bytes of all text, and of the cells of the sheets before the current one.
    bytes: f64,
    /// The rows of the current sheet.
    rows: f64,
    /// The columns of the current row.
    columns: f64,
    /// The last column of the current sheet that holds a value.
    widest: f64,
    /// The cells in the rectangle that reaches every value of the current sheet.
    area: f64,
    row_repeats: f64,
    cell_repeats: f64,
}

impl Estimate {
    fn new() -> Self {
        Self {
            bytes: 0.0,
            rows: 0.0,
            columns: 0.0,
            widest: 0.0,
            area: 0.0,
            row_repeats: 1.0,
            cell_repeats: 1.0,
        }
    }

    fn total(&self) -> f64 {
        self.bytes + self.area * BYTES_PER_CELL
    }

    /// Counts text of the current cell, once for each copy of the cell.
    fn add_text(&mut self, length: f64) {
        self.bytes += length * self.row_repeats * self.cell_repeats;
    }

    fn open(&mut self, tag: &BytesStart) {
        match tag.name().0 {
            "table:table" => self.open_sheet(),
            "table:table-row" => self.open_row(tag),
            "table:table-cell" | "table:covered-table-cell" => self.open_cell(tag),
            // A run of spaces.
            "text:s" => self.add_text(repeats(tag, "text:c")),
            "text:p" | "text:tab" | "text:line-break" => self.add_text(1.0),
            _ => {}
        }
    }

    fn open_sheet(&mut self) {
        self.bytes = self.total();
        self.rows = 0.0;
        self.widest = 0.0;
        self.area = 0.0;
    }

    fn open_row(&mut self, tag: &BytesStart) {
        self.row_repeats = repeats(tag, "table:number-rows-repeated");
        self.rows += self.row_repeats;
        self.columns = 0.0;
    }

    fn open_cell(&mut self, tag: &BytesStart) {
        self.cell_repeats = repeats(tag, "table:number-columns-repeated");
        self.columns += self.cell_repeats;
        if tag.contains("value") || tag.contains("formula") {
            self.widest = self.widest.max(self.columns);
            self.area = self.rows * self.widest;
            self.add_text(tag.len() as f64);
        }
    }

    fn close_row(&mut self) {
        self.row_repeats = 1.0;
        self.cell_repeats = 1.0;
    }
}

/// The count in an attribute of `tag`, which is at least 1. One that cannot be read is taken to be
/// as large as it can be.
fn repeats(tag: &BytesStart, attribute: &str) -> f64 {
    let Ok(Some(attribute)) = tag.try_get_attribute(attribute) else {
        return 1.0;
    };
    let count: u32 = attribute.value.parse().unwrap_or(u32::MAX);
    f64::from(count.max(1))
}
