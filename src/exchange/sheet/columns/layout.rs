//! Where a sheet's header is, and which column holds what.

use super::{
    candidate::{Candidate, Candidates},
    content::Content,
    form::Form,
    header_row::header_index,
    mapping, roles,
};
use crate::{
    domain::{Error, quoted},
    exchange::{
        Mapping, Role,
        file::{MOST_COLUMNS, Row, Table},
    },
};

/// One column of a sheet, and how it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its header, which is empty if it has none.
    pub header: String,
    /// A few of its values, from the top down.
    pub samples: Vec<String>,
    /// What it holds. `None` if it is not read.
    pub role: Option<Role>,
    /// Whether the user chose that.
    pub(in crate::exchange::sheet) mapped: bool,
}

impl Column {
    fn from_candidate(candidate: &Candidate) -> Self {
        const SAMPLES: usize = 5;
        let samples = candidate.content.cells.iter().take(SAMPLES);
        Self {
            header: candidate.header.to_string(),
            samples: samples.map(|cell| cell.to_string()).collect(),
            role: candidate.role,
            mapped: candidate.mapped,
        }
    }
}

/// A table, with the role of each of its columns.
pub struct Layout<'a> {
    /// The whole table.
    pub table: &'a Table,
    /// The header, if the table has one.
    pub header: Option<Row<'a>>,
    /// The index of the first row under the header.
    pub body_start: usize,
    /// The columns, from left to right.
    pub columns: Vec<Column>,
    /// How literally the rows are taken.
    pub form: Form,
    /// What the user must settle before the rows can be read, if anything.
    pub question: Option<Error>,
}

impl<'a> Layout<'a> {
    /// Works out the layout from a sample of the rows. The user's `mappings` overrule the sheet.
    pub fn of(table: &'a Table, mappings: &[Mapping]) -> Self {
        let (header, body_start) = match header_index(table, mappings) {
            Some(index) => (table.row(index), index + 1),
            None => (None, 0),
        };
        let headers = column_headers(table, header, body_start);
        let form = Form::of(&headers);

        let mut candidates = Candidates {
            columns: Vec::new(),
        };
        for (index, header) in headers.into_iter().enumerate() {
            let content = Content::sample(table, body_start, index);
            candidates.columns.push(Candidate::new(header, content));
        }
        let mapped = mapping::apply(mappings, &mut candidates);
        let assigned = roles::assign(&mut candidates, form);
        Self {
            table,
            header,
            body_start,
            columns: candidates
                .columns
                .iter()
                .map(Column::from_candidate)
                .collect(),
            form,
            question: mapped.and(assigned).err(),
        }
    }

    /// The indices of all the columns that have `role`.
    pub fn columns_with(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&index| self.columns[index].role == Some(role))
    }

    /// The index of the first column that has `role`.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns_with(role).next()
    }

    /// The cell of `row` in the first column that has `role`. With no such column it is empty.
    pub fn cell<'row>(&self, row: Row<'row>, role: Role) -> &'row str {
        row.get(self.column(role))
    }

    /// Whether a column has `role`.
    pub fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    /// Whether the rows name puzzles, by a name or by a link.
    pub fn has_puzzles(&self) -> bool {
        self.has(Role::Puzzle) || self.has(Role::Link)
    }

    /// Whether a column can show that a row is an attempt at a puzzle.
    pub fn has_attempts(&self) -> bool {
        self.has_puzzles()
            && (self.has(Role::Outcome) || self.has(Role::Helped) || self.has(Role::Date))
    }

    /// The rows under the header.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        self.table.rows_from(self.body_start)
    }

    /// What messages call the column at `index`: its header in quotes, or else its number.
    pub fn label(&self, index: usize) -> String {
        match self.columns[index].header.as_str() {
            "" => format!("column {}", index + 1),
            header => quoted(header),
        }
    }

    /// Sentences that tell the user where the header is, which column became what, and which
    /// columns are not read.
    pub fn explanation(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        match self.header {
            Some(header) if self.body_start > 1 => sentences.push(format!(
                "The header is on line {}; what is above it is not read.",
                header.line
            )),
            Some(_) => {}
            None => sentences
                .push("There is no header, so the columns are known by their content.".to_string()),
        }
        let mut read = Vec::new();
        let mut unread = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let label = self.label(index);
            if let Some(role) = column.role {
                read.push(format!("{label} as {role}"));
            } else if !column.samples.is_empty() {
                unread.push(label);
            }
        }
        sentences.push(format!("Read: {}.", read.join(", ")));
        if !unread.is_empty() {
            sentences.push(format!("Not read: {}.", unread.join(", ")));
        }
        sentences
    }
}

/// The header of each column, or an empty text for a column that has none.
fn column_headers<'a>(table: &Table, header: Option<Row<'a>>, body_start: usize) -> Vec<&'a str> {
    let mut headers: Vec<&str> = match header {
        Some(row) => row.cells().take(MOST_COLUMNS).collect(),
        None => Vec::new(),
    };
    let body_width = table
        .sample_from(body_start)
        .map(Row::width)
        .max()
        .unwrap_or(0);
    headers.resize(body_width.clamp(headers.len(), MOST_COLUMNS), "");
    headers
}
