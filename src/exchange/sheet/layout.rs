//! Where a sheet's header is, and which column holds what.

use super::{
    WIDEST,
    content::{Content, Kind},
    header::{DEEPEST_HEADER, Meaning, find_header, meaning, plain_role},
    roles::{Candidate, Columns},
};
use crate::{
    domain::{Error, loose, quoted},
    exchange::{
        Mapping, Role,
        file::{Row, Table},
        options::ColumnRef,
    },
};

/// How literally a sheet is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Somebody's own columns, with headings, totals and several spellings of a name.
    Free,
    /// The documented columns: each name and each row is meant as it stands.
    Plain,
    /// The plain form as a log writes it, where nothing at all is left to interpretation.
    Export,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Empty if it has none.
    pub header: String,
    /// Its first few values.
    pub samples: Vec<String>,
    pub role: Option<Role>,
    pub(super) mapped: bool,
}

pub struct Layout<'a> {
    pub table: &'a Table,
    pub header: Option<Row<'a>>,
    /// The index of the first row under the header.
    pub body: usize,
    pub columns: Vec<Column>,
    pub form: Form,
    /// What the user must settle before the rows can be read.
    pub question: Option<Error>,
}

impl<'a> Layout<'a> {
    pub fn of(table: &'a Table, mappings: &[Mapping]) -> Self {
        let header_index = header_index(table, mappings);
        let header = header_index.and_then(|index| table.row(index));
        let body = header_index.map_or(0, |index| index + 1);
        let width = table
            .sample_from(body)
            .chain(header)
            .map(Row::width)
            .max()
            .unwrap_or(0);
        let headers: Vec<_> = (0..width.min(WIDEST))
            .map(|index| header.map_or("", |row| row.cell(index)))
            .collect();
        let candidate =
            |(index, header)| Candidate::new(header, Content::sample(table, body, index));
        let mut columns = Columns(headers.iter().copied().enumerate().map(candidate).collect());

        let mut question = None;
        for mapping in mappings {
            match position(&mapping.column, &headers) {
                Some(index) => impose(&mut columns.0, index, mapping.role),
                None => question = Some(no_such_column(&mapping.column, &headers)),
            }
        }
        let form = form(&headers);
        if form != Form::Free {
            for (index, header) in headers.iter().enumerate() {
                // Outside an export, `counts` may as well be a tally.
                let role =
                    plain_role(header).filter(|it| *it != Role::Counts || form == Form::Export);
                if !columns.0[index].mapped && columns.0.iter().all(|other| other.role != role) {
                    columns.0[index].role = role;
                }
            }
        }
        let question = question.or(columns.assign());

        let column = |(candidate, header): (Candidate, &str)| Column {
            header: header.into(),
            samples: candidate
                .content
                .cells
                .iter()
                .take(5)
                .map(|cell| cell.to_string())
                .collect(),
            role: candidate.role,
            mapped: candidate.mapped,
        };
        let columns = columns.0.into_iter().zip(headers).map(column).collect();
        Self {
            table,
            header,
            body,
            columns,
            form,
            question,
        }
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |index| self.columns[*index].role == Some(role))
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.all(role).next()
    }

    pub fn has(&self, role: Role) -> bool {
        self.column(role).is_some()
    }

    pub fn has_puzzles(&self) -> bool {
        self.has(Role::Puzzle) || self.has(Role::Link)
    }

    pub fn has_attempts(&self) -> bool {
        self.has_puzzles()
            && [Role::Outcome, Role::Helped, Role::Date]
                .into_iter()
                .any(|it| self.has(it))
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + Clone + use<'a> {
        self.table.rows_from(self.body)
    }

    pub fn label(&self, index: usize) -> String {
        match self.columns[index].header.as_str() {
            "" => format!("column {}", index + 1),
            header => quoted(header),
        }
    }

    /// Which column became what, and which were passed over.
    pub fn explanation(&self) -> Vec<String> {
        let (mut read, mut unread) = (Vec::new(), Vec::new());
        for (index, column) in self.columns.iter().enumerate() {
            let label = self.label(index);
            match column.role {
                Some(role) => read.push(format!("{label} as {role}")),
                None if column.samples.is_empty() => {}
                None => unread.push(label),
            }
        }
        let header = match self.header {
            Some(row) if self.body > 1 => Some(format!(
                "The header is on line {}; what is above it is not read.",
                row.line
            )),
            Some(_) => None,
            None => Some("There is no header, so the columns are known by their content.".into()),
        };
        let unread = (!unread.is_empty()).then(|| format!("Not read: {}.", unread.join(", ")));
        [header, Some(format!("Read: {}.", read.join(", "))), unread]
            .into_iter()
            .flatten()
            .collect()
    }
}

fn header_index(table: &Table, mappings: &[Mapping]) -> Option<usize> {
    let top = || table.rows_from(0).take(DEEPEST_HEADER);
    let is_mapped = |cell: &str| {
        let names_it = |name: &str| name.parse::<usize>().is_err() && loose(name) == loose(cell);
        mappings
            .iter()
            .any(|it| matches!(&it.column, ColumnRef::Typed(name) if names_it(name)))
    };
    let by_mapping = || top().position(|row| row.filled().take(WIDEST).any(is_mapped));
    let by_content = || {
        let index = top().position(|row| row.filled().count() > 1)?;
        stands_out(table, index).then_some(index)
    };
    match find_header(table) {
        Some((index, 2..)) => Some(index),
        // One known word may as well be a title, or the name of a puzzle in a list with no header.
        Some((index, _)) => {
            let fills = |row: Row| row.filled().count();
            let is_title = table.row(index).map(fills) == Some(1) && by_content().is_some();
            let is_top = top()
                .take(index)
                .all(|row| fills(row) <= 2 && !has_values(row));
            by_mapping()
                .or((is_top && !is_title).then_some(index))
                .or_else(by_content)
        }
        None => by_mapping().or_else(by_content),
    }
}

fn has_values(row: Row) -> bool {
    row.filled()
        .any(|cell| matches!(Kind::of(cell), Kind::Link | Kind::Tier | Kind::Outcome))
}

/// Words in an unknown language are a header if they stand above numbers, dates or links.
fn stands_out(table: &Table, index: usize) -> bool {
    let Some(row) = table.row(index) else {
        return false;
    };
    let above_values = |column| {
        let kind = Content::sample(table, index + 1, column).kind;
        !row.cell(column).is_empty() && kind.is_some_and(|kind| kind != Kind::Text)
    };
    row.filled().all(|cell| Kind::of(cell) == Kind::Text)
        && (0..row.width().min(WIDEST)).any(above_values)
}

fn form(headers: &[&str]) -> Form {
    let has = |role| {
        headers
            .iter()
            .any(|header| plain_role(header) == Some(role))
    };
    // A second name for the puzzle, or an outcome in other words, shows a sheet of somebody's own.
    let is_plain = |header: &&str| match meaning(header) {
        _ if plain_role(header).is_some() => true,
        Meaning::Claims { role, .. } => !matches!(role, Role::Puzzle | Role::Outcome),
        Meaning::Name => false,
        Meaning::Decoy | Meaning::Unknown => true,
    };
    match has(Role::Puzzle) && headers.iter().all(is_plain) {
        true if has(Role::PuzzleKeys) => Form::Export,
        true => Form::Plain,
        false => Form::Free,
    }
}

fn position(column: &ColumnRef, headers: &[&str]) -> Option<usize> {
    let index = match column {
        ColumnRef::Index(index) => Some(*index),
        ColumnRef::Typed(name) => (headers.iter().position(|header| header == name))
            .or_else(|| {
                headers
                    .iter()
                    .position(|header| loose(header) == loose(name))
            })
            .or_else(|| name.parse::<usize>().ok()?.checked_sub(1)),
    };
    index.filter(|index| *index < headers.len())
}

fn impose(columns: &mut [Candidate], index: usize, role: Option<Role>) {
    if !role.is_some_and(Role::takes_many_columns) {
        columns
            .iter_mut()
            .filter(|other| other.role == role)
            .for_each(|other| other.role = None);
    }
    (columns[index].role, columns[index].mapped) = (role, true);
}

fn no_such_column(column: &ColumnRef, headers: &[&str]) -> Error {
    let name = match column {
        ColumnRef::Index(index) => (index + 1).to_string(),
        ColumnRef::Typed(name) => quoted(name),
    };
    let named: Vec<_> = headers
        .iter()
        .filter(|it| !it.is_empty())
        .map(|it| quoted(it))
        .collect();
    let or_header = if named.is_empty() {
        String::new()
    } else {
        format!(", or one of {}", named.join(", "))
    };
    Error::new(
        format!("The sheet has no column {name}."),
        format!(
            "Give --map a number from 1 to {}{or_header}.",
            headers.len()
        ),
    )
}
