//! Rows of text cells, all in one string: a million rows cost little more than their bytes.

use crate::{
    domain::{Error, Result, grouped},
    exchange::Place,
};

const MOST_ROWS: usize = 10_000_000;
const MOST_CELLS: usize = 120_000_000;

#[derive(Debug, Default)]
pub struct Table {
    /// The sheet's name. Delimited text has none.
    pub name: Option<String>,
    pub semicolons: bool,
    text: String,
    cell_ends: Vec<u32>,
    rows: Vec<RowStart>,
}

#[derive(Clone, Copy, Debug)]
struct RowStart {
    line: u32,
    first_cell: u32,
}

impl Table {
    /// Adds a row, unless it is blank.
    pub fn push<'a>(&mut self, line: usize, cells: impl Iterator<Item = &'a str>) -> Result<()> {
        let (start, first_cell) = (self.text.len(), self.cell_ends.len());
        let narrow = |number: usize| u32::try_from(number).map_err(|_| too_many());
        for cell in cells {
            self.text.push_str(cell);
            self.cell_ends.push(narrow(self.text.len())?);
        }
        if self.text[start..].trim_start().is_empty() {
            self.text.truncate(start);
            self.cell_ends.truncate(first_cell);
        } else {
            self.rows.push(RowStart {
                line: narrow(line)?,
                first_cell: narrow(first_cell)?,
            });
        }
        if self.rows.len() > MOST_ROWS || self.cell_ends.len() > MOST_CELLS {
            return Err(too_many());
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Only in text can a stray separator push cells into the wrong columns.
    pub fn is_delimited(&self) -> bool {
        self.name.is_none()
    }

    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        let RowStart { line, first_cell } = *self.rows.get(index)?;
        let next = self.rows.get(index + 1);
        let (before, ends) = self.cell_ends
            [..next.map_or(self.cell_ends.len(), |next| next.first_cell as usize)]
            .split_at(first_cell as usize);
        let start = before.last().copied().unwrap_or(0);
        Some(Row {
            line: line as usize,
            text: &self.text,
            start,
            ends,
        })
    }

    pub fn rows_from(&self, first: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        (first..self.len()).filter_map(|index| self.row(index))
    }

    /// A few hundred rows, spread over the table from `first` on.
    pub fn sample_from(&self, first: usize) -> impl Iterator<Item = Row<'_>> + Clone {
        let step = self.len() / 500 + 1;
        (first..self.len())
            .step_by(step)
            .filter_map(|index| self.row(index))
    }
}

fn too_many() -> Error {
    let (rows, cells) = (grouped(MOST_ROWS), grouped(MOST_CELLS));
    let cause = format!("The sheet is past the limit of {rows} rows or {cells} cells.");
    Error::new(cause, "Import it in parts.")
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl<'a> Row<'a> {
    pub fn place(self) -> Place {
        Place::Line(self.line)
    }

    pub fn width(self) -> usize {
        self.ends.len()
    }

    /// With its spaces. Past the end of the row, cells are empty.
    pub fn raw(self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else {
            return "";
        };
        let start = column
            .checked_sub(1)
            .map_or(self.start, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.raw(column).trim()
    }

    /// The cell of a column that the sheet may not have.
    pub fn get(self, column: Option<usize>) -> &'a str {
        column.map_or("", |column| self.cell(column))
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }
}
