//! Tables of text, without borders.

use comfy_table::{CellAlignment, presets};

use crate::domain::{Elapsed, printable};

/// The heading of a column, and how its cells are aligned.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    /// For text.
    Left(&'a str),
    /// For numbers.
    Right(&'a str),
}

/// A table of `N` columns.
pub struct Table<const N: usize>(comfy_table::Table);

impl<const N: usize> Table<N> {
    /// A table with no rows yet.
    pub fn new(columns: [Column; N]) -> Self {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING);
        table.set_header(columns.map(|(Column::Left(heading) | Column::Right(heading))| heading));
        for (drawn, column) in table.column_iter_mut().zip(columns) {
            drawn.set_padding((0, 2));
            if let Column::Right(_) = column {
                drawn.set_cell_alignment(CellAlignment::Right);
            }
        }
        Self(table)
    }

    /// Adds a row. A line break in a cell becomes a space, so that each row stays one line.
    pub fn add_row(&mut self, cells: [String; N]) {
        self.0
            .add_row(cells.map(|cell| printable(&cell).into_owned()));
    }

    /// The lines of the table, or `if_empty` if it has no rows.
    pub fn text_or(&self, if_empty: &str) -> String {
        if self.0.is_empty() {
            return if_empty.to_owned();
        }
        self.0.trim_fmt() + "\n"
    }
}

/// A value, or a dash if it is unknown.
pub fn or_dash(value: Option<impl ToString>) -> String {
    match value {
        Some(value) => value.to_string(),
        None => "-".to_owned(),
    }
}

/// A time to the second, or a dash if it is unknown.
pub fn time_or_dash(time: Option<Elapsed>) -> String {
    or_dash(time.map(Elapsed::rounded))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_and_combining_marks_align() {
        let mut table = Table::new([Column::Left("name"), Column::Right("xp")]);
        for row in [["李雷", "5"], ["Zoe\u{308}", "120"], ["🙂", "7"]] {
            table.add_row(row.map(String::from));
        }
        assert_eq!(
            table.text_or(""),
            "name   xp\n李雷    5\nZoe\u{308}   120\n🙂      7\n"
        );
    }
}
