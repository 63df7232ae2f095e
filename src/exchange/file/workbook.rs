//! xlsx and ods. Each cell becomes the text that an unambiguous CSV file would have for it.

use std::{io::Cursor, panic};

use calamine::{Data, ExcelDateTime, Ods, Reader, SheetType, Xlsx};

use super::{
    content::{self, Content},
    package::{self, Kind, LARGEST_UNFOLDED, damaged, too_large},
    table::Table,
};
use crate::domain::Result;

pub fn open(bytes: &[u8]) -> Result<Content> {
    let open = || match package::inspect(bytes)? {
        Kind::Xlsx => Ok((xlsx(bytes)?, "xlsx")),
        Kind::Ods => Ok((ods(bytes)?, "ods")),
    };
    let (tables, kind) =
        panic::catch_unwind(open).unwrap_or_else(|_| Err(damaged("it is damaged")))?;
    Ok(Content {
        data: content::Data::Tables(tables),
        description: format!("The file is an {kind} workbook."),
    })
}

/// Cell by cell: a whole range would be as large as the rectangle around its farthest cell.
fn xlsx(bytes: &[u8]) -> Result<Vec<Table>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Sheets::default();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                sheets.put(
                    row as usize,
                    column as usize,
                    cell.get_value().clone().into(),
                )?;
            }
            sheets.end_sheet(sheet.name)?;
        }
    }
    Ok(sheets.finished)
}

fn ods(bytes: &[u8]) -> Result<Vec<Table>> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Sheets::default();
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheets.put(top as usize + row, left as usize + column, value.clone())?;
        }
        sheets.end_sheet(name)?;
    }
    Ok(sheets.finished)
}

/// Gathers cells, which come row by row, into tables.
#[derive(Default)]
struct Sheets {
    finished: Vec<Table>,
    table: Table,
    row: usize,
    cells: Vec<String>,
    /// One shared string can stand in any number of cells.
    unfolded: u64,
}

impl Sheets {
    fn put(&mut self, row: usize, column: usize, value: Data) -> Result<()> {
        const WIDEST: usize = 16_384;
        let text = as_text(value);
        if text.is_empty() {
            return Ok(());
        }
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        let gap = (column + 1).saturating_sub(self.cells.len());
        self.unfolded += (text.len() + gap * size_of::<String>()) as u64;
        if column >= WIDEST || self.unfolded > LARGEST_UNFOLDED {
            return Err(too_large());
        }
        self.cells.resize(self.cells.len() + gap, String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        self.table
            .push(self.row + 1, self.cells.iter().map(String::as_str))?;
        self.cells.clear();
        Ok(())
    }

    fn end_sheet(&mut self, name: String) -> Result<()> {
        self.end_row()?;
        self.table.name = Some(name);
        self.finished.push(std::mem::take(&mut self.table));
        Ok(())
    }
}

fn as_text(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::DateTime(serial) => date_or_duration(serial),
        Data::DurationIso(text) => match text.parse::<jiff::SignedDuration>() {
            Ok(duration) => clock(duration.as_secs_f64()),
            Err(_) => text,
        },
        other => other.to_string(),
    }
}

/// A time of day and a short duration are stored alike, as a date within the first days.
fn date_or_duration(serial: ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    let days = serial.as_f64();
    if serial.is_duration() || (0.0..2.0).contains(&days) {
        return clock(days * 86_400.0);
    }
    if !(0.0..LAST_DAY).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, second, _) = serial.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    if days.fract() == 0.0 {
        date
    } else {
        format!("{date} {hour:02}:{minute:02}:{second:02}")
    }
}

fn clock(seconds: f64) -> String {
    let sign = if seconds < 0.0 { "-" } else { "" };
    let millis = (seconds.abs() * 1000.0).round() as u64;
    let (hours, minutes, rest) = (millis / 3_600_000, millis / 60_000 % 60, millis % 60_000);
    let text = format!(
        "{sign}{hours}:{minutes:02}:{:02}.{:03}",
        rest / 1000,
        rest % 1000
    );
    text.trim_end_matches(".000").into()
}
