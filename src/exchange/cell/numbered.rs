//! A cell together with the line that it stands on.

use std::fmt;

use crate::domain::quoted;

/// A cell that an error can point to. It is shown like `"8/14" on line 3`.
#[derive(Clone, Copy, Debug)]
pub struct NumberedCell<'a> {
    /// The line of its row, from 1.
    pub line: usize,
    /// Its text, trimmed.
    pub text: &'a str,
}

impl fmt::Display for NumberedCell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on line {}", quoted(self.text), self.line)
    }
}

/// A column of these cells, from line 1 on.
#[cfg(test)]
pub fn column_of<'a>(cells: &[&'a str]) -> impl Iterator<Item = NumberedCell<'a>> + Clone {
    (1..)
        .zip(cells)
        .map(|(line, &text)| NumberedCell { line, text })
}
