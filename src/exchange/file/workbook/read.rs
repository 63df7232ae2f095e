//! Reads each sheet of a workbook into a table.

use std::{io::Cursor, mem, panic};

use calamine::{Ods, Reader, SheetType, Xlsx};

use super::{
    allowance::Allowance,
    errors::damaged,
    package::{self, Kind},
    value::to_text,
};
use crate::{
    domain::Result,
    exchange::file::{
        content::{Content, Data},
        table::{MOST_COLUMNS, Table},
    },
};

/// Reads the xlsx or ods workbook in `bytes`.
pub fn open(bytes: &[u8]) -> Result<Content> {
    // A damaged file must be refused even if it makes a library panic.
    match panic::catch_unwind(|| read(bytes)) {
        Ok(content) => content,
        Err(_) => Err(damaged("it is damaged")),
    }
}

fn read(bytes: &[u8]) -> Result<Content> {
    let allowance = Allowance::for_file(bytes);
    let kind = package::inspect(bytes, allowance)?;
    let builder = TableBuilder::new(allowance);
    let tables = match kind {
        Kind::Xlsx => read_xlsx(bytes, builder)?,
        Kind::Ods => read_ods(bytes, builder)?,
    };
    Ok(Content {
        data: Data::Tables(tables),
        description: format!("The file is an {kind} workbook."),
    })
}

/// Reads cell by cell, since a whole range would be as large as the rectangle that reaches the
/// sheet's farthest cell.
fn read_xlsx(bytes: &[u8], mut builder: TableBuilder) -> Result<Vec<Table>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tables = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = to_text(cell.get_value().clone().into());
            builder.put(row as usize, column as usize, text)?;
        }
        tables.push(builder.finish_sheet(sheet.name)?);
    }
    Ok(tables)
}

fn read_ods(bytes: &[u8], mut builder: TableBuilder) -> Result<Vec<Table>> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut tables = Vec::new();
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let text = to_text(value.clone());
            builder.put(top as usize + row, left as usize + column, text)?;
        }
        tables.push(builder.finish_sheet(name)?);
    }
    Ok(tables)
}

/// Gathers the cells of a workbook, which come row by row, into one table after another.
struct TableBuilder {
    table: Table,
    /// The index, from 0, of the row that is being gathered.
    row: usize,
    /// The cells of that row.
    cells: Vec<String>,
    /// The bytes of all cells so far. The size of the archive does not bound them, since one shared
    /// string can stand in any number of cells.
    size: u64,
    allowance: Allowance,
}

impl TableBuilder {
    fn new(allowance: Allowance) -> Self {
        Self {
            table: Table::default(),
            row: 0,
            cells: Vec::new(),
            size: 0,
            allowance,
        }
    }

    fn put(&mut self, row: usize, column: usize, text: String) -> Result<()> {
        if text.is_empty() || column >= MOST_COLUMNS {
            return Ok(());
        }
        if row != self.row {
            self.finish_row()?;
            self.row = row;
        }
        let new_cells = (column + 1).saturating_sub(self.cells.len());
        self.size += (text.len() + new_cells * Table::BYTES_PER_CELL) as u64;
        self.allowance.check(self.size)?;
        self.cells
            .resize(self.cells.len() + new_cells, String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn finish_row(&mut self) -> Result<()> {
        let cells = self.cells.iter().map(String::as_str);
        self.table.push(self.row + 1, cells)?;
        self.cells.clear();
        Ok(())
    }

    fn finish_sheet(&mut self, name: String) -> Result<Table> {
        self.finish_row()?;
        let mut table = mem::take(&mut self.table);
        table.name = Some(name);
        Ok(table)
    }
}
