//! Reads a board from either file form.

use std::str::FromStr;

use encoding_rs::UTF_8;

use super::{Board, Cell, cells::LONGEST_SIDE};
use crate::domain::{Error, Result, counted, quoted};

const BEGIN_WITH: &str =
    "Begin with rows, columns, start row, start column, goal row and goal column: 6 6 0 0 5 5.";
const GOAL_MARK: &str = "*";

impl Board {
    /// Reads a file in UTF-8, or in UTF-16 with a byte order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        // What does not decode becomes U+FFFD: harmless in free text, and refused in the grid.
        let (text, ..) = UTF_8.decode(bytes);
        text.parse()
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines = (1..)
            .zip(text.split(['\n', '\r']))
            .map(|(number, text)| Line {
                number,
                text: text.trim(),
            })
            .filter(|line| !line.text.is_empty());
        let header = Header::read(&mut lines)?;
        let board = header.read_grid(&mut lines)?;
        header.check_footing(&board)?;
        Ok(board)
    }
}

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    fn refuse(self, cause: impl AsRef<str>, next_step: impl Into<String>) -> Error {
        Error::new(
            format!("Line {}: {}.", self.number, cause.as_ref()),
            next_step,
        )
    }

    fn numbers(self) -> Option<Vec<usize>> {
        self.text
            .split_whitespace()
            .map(|word| word.parse().ok())
            .collect()
    }

    fn size(self, rows: usize, columns: usize) -> Result<(u8, u8)> {
        Ok((self.side("row", rows)?, self.side("column", columns)?))
    }

    fn side(self, what: &str, length: usize) -> Result<u8> {
        u8::try_from(length)
            .ok()
            .filter(|it| (1..=LONGEST_SIDE).contains(it))
            .ok_or_else(|| {
                self.refuse(
                    format!("a board cannot have {}", counted(length, what)),
                    format!("Use 1 to {LONGEST_SIDE} {what}s."),
                )
            })
    }

    fn cell(self, what: &str, row: usize, column: usize, size: (u8, u8)) -> Result<Cell> {
        let (rows, columns) = size;
        match (u8::try_from(row), u8::try_from(column)) {
            (Ok(row), Ok(column)) if row < rows && column < columns => Ok(Cell::new(row, column)),
            _ => Err(self.refuse(
                format!("the {what}, at row {row} and column {column}, is off the board"),
                format!(
                    "Use rows 0 to {} and columns 0 to {}.",
                    rows - 1,
                    columns - 1
                ),
            )),
        }
    }
}

#[derive(Clone, Copy)]
enum Form {
    /// One line of six numbers, then heights with spaces between.
    Common { goal: Cell },
    /// Two lines of two numbers, then one character a cell, with the goal marked.
    Compact,
}

impl Form {
    fn words(self, text: &str) -> Vec<&str> {
        match self {
            Self::Common { .. } => text.split_whitespace().collect(),
            Self::Compact => text.matches(|c: char| !c.is_whitespace()).collect(),
        }
    }

    fn height(self, word: &str) -> Option<u8> {
        match (self, word.as_bytes()) {
            (_, [digit @ b'0'..=b'9']) => Some(digit - b'0'),
            (Self::Compact, b".") => Some(0),
            (Self::Compact, _) if word == GOAL_MARK => Some(1),
            _ => None,
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Common { .. } => "Write heights from 0 to 9, with spaces between.",
            Self::Compact => "Write . for the floor, 1 to 9 for a crate and * for the goal.",
        }
    }
}

/// What stands above the grid.
struct Header<'a> {
    form: Form,
    rows: u8,
    columns: u8,
    start: Cell,
    /// The header's last line, which gives the start.
    line: Line<'a>,
}

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self> {
        let first = lines
            .next()
            .ok_or_else(|| Error::new("The board is empty.", BEGIN_WITH))?;
        match first.numbers().as_deref() {
            Some(
                &[
                    rows,
                    columns,
                    start_row,
                    start_column,
                    goal_row,
                    goal_column,
                ],
            ) => {
                let size @ (rows, columns) = first.size(rows, columns)?;
                let start = first.cell("start", start_row, start_column, size)?;
                let goal = first.cell("goal", goal_row, goal_column, size)?;
                Ok(Self {
                    form: Form::Common { goal },
                    rows,
                    columns,
                    start,
                    line: first,
                })
            }
            Some(&[rows, columns]) => {
                const GIVE_START: &str = "Give the start's row and column on the second line: 0 0.";
                let size @ (rows, columns) = first.size(rows, columns)?;
                let missing = || first.refuse("nothing follows the size", GIVE_START);
                let line = lines.next().ok_or_else(missing)?;
                let Some(&[row, column]) = line.numbers().as_deref() else {
                    let cause = format!("{} is not a start", quoted(line.text));
                    return Err(line.refuse(cause, GIVE_START));
                };
                let start = line.cell("start", row, column, size)?;
                Ok(Self {
                    form: Form::Compact,
                    rows,
                    columns,
                    start,
                    line,
                })
            }
            _ => Err(first.refuse(
                format!("{} does not begin a board", quoted(first.text)),
                BEGIN_WITH,
            )),
        }
    }

    fn read_grid(&self, lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Board> {
        let &Self {
            form,
            rows,
            columns,
            start,
            mut line,
        } = self;
        let mut heights = [0; Cell::COUNT];
        let mut goal = match form {
            Form::Common { goal } => Some(goal),
            Form::Compact => None,
        };
        for row in 0..rows {
            line = lines.next().ok_or_else(|| {
                let cause = format!(
                    "the grid ends after {} of {rows}",
                    counted(row.into(), "row")
                );
                line.refuse(cause, "Add the missing rows, or correct the size.")
            })?;
            for (column, (word, height)) in (0..columns).zip(self.read_row(line)?) {
                let cell = Cell::new(row, column);
                heights[cell.index()] = height;
                if word == GOAL_MARK && goal.replace(cell).is_some() {
                    return Err(line.refuse("there is a second goal", "Keep only one *."));
                }
            }
        }
        if let Some(extra) = lines.next().filter(|&next| self.continues_grid(line, next)) {
            return Err(extra.refuse(
                format!("the grid goes on past its {}", counted(rows.into(), "row")),
                "Take the extra row out, or correct the size.",
            ));
        }
        let no_goal = || line.refuse("the grid ends without a goal", "Mark the goal with *.");
        Ok(Board {
            rows,
            columns,
            start,
            goal: goal.ok_or_else(no_goal)?,
            heights,
        })
    }

    /// Each cell's word, with the height that it stands for.
    fn read_row(&self, line: Line<'a>) -> Result<Vec<(&'a str, u8)>> {
        let read = |word| match self.form.height(word) {
            Some(height) => Ok((word, height)),
            None => Err(line.refuse(
                format!("{} is not a height", quoted(word)),
                self.form.advice(),
            )),
        };
        let row = self
            .form
            .words(line.text)
            .into_iter()
            .map(read)
            .collect::<Result<Vec<_>>>()?;
        if row.len() != usize::from(self.columns) {
            return Err(line.refuse(
                format!(
                    "the row has {}, not {}",
                    counted(row.len(), "cell"),
                    self.columns
                ),
                "Correct the row or the size.",
            ));
        }
        Ok(row)
    }

    /// Taken for free text, a row too many would silently make another puzzle.
    fn continues_grid(&self, last: Line, next: Line<'a>) -> bool {
        let only_heights = || {
            self.form
                .words(next.text)
                .iter()
                .all(|word| self.form.height(word).is_some())
        };
        self.read_row(next).is_ok() || (next.number == last.number + 1 && only_heights())
    }

    fn check_footing(&self, board: &Board) -> Result<()> {
        for (what, cell) in [("start", board.start), ("goal", board.goal)] {
            if board.height(cell) == 0 {
                let (row, column) = (cell.row(), cell.column());
                return Err(self.line.refuse(
                    format!("the {what}, at row {row} and column {column}, is on an empty cell"),
                    format!("Put the {what} on a crate. Rows and columns count from 0."),
                ));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMMON: &str = "2 4 0 0 1 3\n2 0 0 9\n0 0 1 1\n";

    #[test]
    fn both_forms_are_read_however_they_are_spaced() {
        for text in [
            COMMON,
            "\u{feff}2 4 0 0 1 3\r\n2 0 0 9\r\n0 0 1 1\r\n\r\n3/7 of the way\r\n",
            "2 4 0 0 1 3\r2 0 0 9\r0 0 1 1",
            "\n \n 2\t4 0  0 1 3 \n2\t0 0 9\n\n 0 0 1 1\n4 steps\n1 1 1 1",
            "2 4\n0 0\n2..9\n..1*\n\n12",
        ] {
            assert_eq!(
                text.parse::<Board>().unwrap().to_string(),
                COMMON,
                "{text:?}"
            );
        }
    }

    #[test]
    fn only_the_grid_has_to_decode() {
        let marked = || "\u{feff}".encode_utf16().chain(COMMON.encode_utf16());
        for bytes in [
            marked().flat_map(u16::to_le_bytes).collect(),
            marked().flat_map(u16::to_be_bytes).collect(),
            [COMMON.as_bytes(), b"caf\xe9"].concat(),
        ] {
            assert_eq!(Board::from_bytes(&bytes).unwrap().to_string(), COMMON);
        }
        assert!(Board::from_bytes(b"1 2 0 0 0 1\n1 \xe91").is_err());
    }

    #[test]
    fn a_refusal_names_the_line_and_the_cause() {
        for (text, cause) in [
            (" \n", "The board is empty."),
            (
                "\r\n1 2 0 0 0",
                "Line 2: \"1 2 0 0 0\" does not begin a board.",
            ),
            ("17 2 0 0 0 1", "Line 1: a board cannot have 17 rows."),
            ("1 0\n0 0", "Line 1: a board cannot have 0 columns."),
            (
                "1 2 0 0 0 256",
                "Line 1: the goal, at row 0 and column 256, is off the board.",
            ),
            (
                "1 2 0 0 0 1\n0 1",
                "Line 1: the start, at row 0 and column 0, is on an empty cell.",
            ),
            (
                "1 2 0 0 0 1\n1 0",
                "Line 1: the goal, at row 0 and column 1, is on an empty cell.",
            ),
            ("1 2 0 0 0 1\n1 10", "Line 2: \"10\" is not a height."),
            ("1 2 0 0 0 1\n1 1 0", "Line 2: the row has 3 cells, not 2."),
            (
                "2 2 0 0 0 1\n1 1\n",
                "Line 2: the grid ends after 1 row of 2.",
            ),
            (
                "1 2 0 0 0 1\n1 1\n0",
                "Line 3: the grid goes on past its 1 row.",
            ),
            (
                "1 2 0 0 0 1\n1 1\n\n0 2",
                "Line 4: the grid goes on past its 1 row.",
            ),
            ("1 2", "Line 1: nothing follows the size."),
            ("1 2\n1*", "Line 2: \"1*\" is not a start."),
            ("1 2\n0 0\n11", "Line 3: the grid ends without a goal."),
            ("1 2\n0 0\n**", "Line 3: there is a second goal."),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().cause(), cause);
        }
    }
}
