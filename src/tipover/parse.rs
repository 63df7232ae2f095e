//! Reads a board from either of its file forms, which docs/tipover.md describes.

use std::str::FromStr;

use encoding_rs::UTF_8;

use super::{
    board::Board,
    cell::{Cell, LONGEST_SIDE},
};
use crate::domain::{Error, Result, counted, quoted};

const HOW_TO_BEGIN: &str =
    "Begin with rows, columns, start row, start column, goal row and goal column: 6 6 0 0 5 5.";
const HOW_TO_GIVE_THE_START: &str = "Give the start's row and column on the second line: 0 0.";
const GOAL_MARK: &str = "*";
const FLOOR_MARK: &str = ".";

impl Board {
    /// Reads a board file, which is UTF-8 unless a byte order mark says that it is UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        // Bad bytes become U+FFFD, which is refused in the grid and harmless in the text after it.
        let (text, _encoding, _had_errors) = UTF_8.decode(bytes);
        text.parse()
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.replace("\r\n", "\n");
        let mut lines = lines_with_text(&text);
        let header = Header::read(&mut lines)?;
        let board = header.read_grid(&mut lines)?;
        header.check_on_crate(&board, "start", board.start)?;
        header.check_on_crate(&board, "goal", board.goal)?;
        Ok(board)
    }
}

/// A trimmed line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    /// Counts from 1, blank lines included.
    number: usize,
    text: &'a str,
}

fn lines_with_text(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.split(['\n', '\r'])
        .enumerate()
        .map(|(index, text)| Line {
            number: index + 1,
            text: text.trim(),
        })
        .filter(|line| !line.text.is_empty())
}

#[derive(Clone, Copy)]
struct Size {
    rows: u8,
    columns: u8,
}

impl Line<'_> {
    /// An error that names this line. `problem` is a clause without a full stop.
    fn error(self, problem: &str, next_step: &str) -> Error {
        Error::invalid(format!("Line {}: {problem}.", self.number), next_step)
    }

    /// The words of the line as numbers, or `None` if any of them is something else.
    fn numbers(self) -> Option<Vec<usize>> {
        let words = self.text.split_whitespace();
        words.map(|word| word.parse().ok()).collect()
    }

    fn checked_size(self, rows: usize, columns: usize) -> Result<Size> {
        Ok(Size {
            rows: self.checked_side("row", rows)?,
            columns: self.checked_side("column", columns)?,
        })
    }

    fn checked_side(self, noun: &str, length: usize) -> Result<u8> {
        match u8::try_from(length) {
            Ok(length @ 1..=LONGEST_SIDE) => Ok(length),
            _ => Err(self.error(
                &format!("a board cannot have {}", counted(length, noun)),
                &format!("Use 1 to {LONGEST_SIDE} {noun}s."),
            )),
        }
    }

    fn checked_cell(self, name: &str, row: usize, column: usize, size: Size) -> Result<Cell> {
        if let Ok(row) = u8::try_from(row)
            && let Ok(column) = u8::try_from(column)
            && row < size.rows
            && column < size.columns
        {
            return Ok(Cell::new(row, column));
        }
        let last_row = size.rows - 1;
        let last_column = size.columns - 1;
        Err(self.error(
            &format!("the {name}, at row {row} and column {column}, is off the board"),
            &format!("Use rows 0 to {last_row} and columns 0 to {last_column}."),
        ))
    }
}

#[derive(Clone, Copy)]
enum Form {
    /// One line of six numbers, then heights with spaces between.
    Common { goal: Cell },
    /// Two lines of two numbers, then one character for each cell, with the goal marked.
    Compact,
}

/// One cell of the grid, as the file gives it.
struct WrittenCell {
    height: u8,
    is_goal: bool,
}

impl Form {
    /// Splits a line of the grid into one word for each cell.
    fn words(self, text: &str) -> Vec<&str> {
        match self {
            Self::Common { .. } => text.split_whitespace().collect(),
            Self::Compact => text
                .matches(|character: char| !character.is_whitespace())
                .collect(),
        }
    }

    fn read_cell(self, word: &str) -> Option<WrittenCell> {
        let is_compact = matches!(self, Self::Compact);
        let height = match word.as_bytes() {
            [digit @ b'0'..=b'9'] => digit - b'0',
            _ if is_compact && word == FLOOR_MARK => 0,
            _ if is_compact && word == GOAL_MARK => 1,
            _ => return None,
        };
        Some(WrittenCell {
            height,
            is_goal: word == GOAL_MARK,
        })
    }

    /// Reads a line of any number of cells.
    fn read_cells(self, line: Line) -> Result<Vec<WrittenCell>> {
        let mut cells = Vec::new();
        for word in self.words(line.text) {
            let Some(cell) = self.read_cell(word) else {
                let problem = format!("{} is not a height", quoted(word));
                return Err(line.error(&problem, self.how_to_write_cells()));
            };
            cells.push(cell);
        }
        Ok(cells)
    }

    fn how_to_write_cells(self) -> &'static str {
        match self {
            Self::Common { .. } => "Write heights from 0 to 9, with spaces between.",
            Self::Compact => "Write . for the floor, 1 to 9 for a crate and * for the goal.",
        }
    }
}

/// The line or lines above the grid.
struct Header<'a> {
    form: Form,
    size: Size,
    start: Cell,
    /// The header's last line, which gives the start.
    last_line: Line<'a>,
}

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Self> {
        let Some(line) = lines.next() else {
            return Err(Error::invalid("The board is empty.", HOW_TO_BEGIN));
        };
        match line.numbers().unwrap_or_default()[..] {
            [
                rows,
                columns,
                start_row,
                start_column,
                goal_row,
                goal_column,
            ] => {
                let size = line.checked_size(rows, columns)?;
                let start = line.checked_cell("start", start_row, start_column, size)?;
                let goal = line.checked_cell("goal", goal_row, goal_column, size)?;
                Ok(Self {
                    form: Form::Common { goal },
                    size,
                    start,
                    last_line: line,
                })
            }
            [rows, columns] => {
                let size = line.checked_size(rows, columns)?;
                match lines.next() {
                    Some(second_line) => Self::compact(size, second_line),
                    None => Err(line.error("nothing follows the size", HOW_TO_GIVE_THE_START)),
                }
            }
            _ => {
                let problem = format!("{} does not begin a board", quoted(line.text));
                Err(line.error(&problem, HOW_TO_BEGIN))
            }
        }
    }

    /// Finishes a header of the compact form, whose second line gives the start.
    fn compact(size: Size, line: Line<'a>) -> Result<Self> {
        let [row, column] = line.numbers().unwrap_or_default()[..] else {
            let problem = format!("{} is not a start", quoted(line.text));
            return Err(line.error(&problem, HOW_TO_GIVE_THE_START));
        };
        Ok(Self {
            form: Form::Compact,
            size,
            start: line.checked_cell("start", row, column, size)?,
            last_line: line,
        })
    }

    fn read_grid(&self, lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Board> {
        let mut board = Board::empty(self.size.rows, self.size.columns);
        let mut goal = match self.form {
            Form::Common { goal } => Some(goal),
            Form::Compact => None,
        };
        let mut line = self.last_line;
        for row in 0..self.size.rows {
            line = lines.next().ok_or_else(|| self.too_few_rows(line, row))?;
            for (column, written) in (0..).zip(self.read_row(line)?) {
                let cell = Cell::new(row, column);
                board.set_height(cell, written.height);
                if written.is_goal {
                    if goal.is_some() {
                        return Err(line.error("there is a second goal", "Keep only one *."));
                    }
                    goal = Some(cell);
                }
            }
        }
        if let Some(next_line) = lines.next() {
            self.check_grid_has_ended(line, next_line)?;
        }
        let Some(goal) = goal else {
            return Err(line.error("the grid ends without a goal", "Mark the goal with *."));
        };
        board.start = self.start;
        board.goal = goal;
        Ok(board)
    }

    fn read_row(&self, line: Line) -> Result<Vec<WrittenCell>> {
        let cells = self.form.read_cells(line)?;
        if cells.len() != usize::from(self.size.columns) {
            let found = counted(cells.len(), "cell");
            let problem = format!("the row has {found}, not {}", self.size.columns);
            return Err(line.error(&problem, "Correct the row or the size."));
        }
        Ok(cells)
    }

    fn too_few_rows(&self, last_line: Line, rows_read: u8) -> Error {
        let found = counted(usize::from(rows_read), "row");
        let problem = format!("the grid ends after {found} of {}", self.size.rows);
        last_line.error(&problem, "Add the missing rows, or correct the size.")
    }

    /// Refuses a line after the grid that looks like one more row. To take it for free text would
    /// silently make a different puzzle.
    fn check_grid_has_ended(&self, last_row: Line, next_line: Line) -> Result<()> {
        let Ok(cells) = self.form.read_cells(next_line) else {
            return Ok(());
        };
        let is_full_row = cells.len() == usize::from(self.size.columns);
        let follows_directly = next_line.number == last_row.number + 1;
        if is_full_row || follows_directly {
            let rows = counted(usize::from(self.size.rows), "row");
            return Err(next_line.error(
                &format!("the grid goes on past its {rows}"),
                "Take the extra row out, or correct the size.",
            ));
        }
        Ok(())
    }

    fn check_on_crate(&self, board: &Board, name: &str, cell: Cell) -> Result<()> {
        if board.height(cell) > 0 {
            return Ok(());
        }
        let row = cell.row();
        let column = cell.column();
        Err(self.last_line.error(
            &format!("the {name}, at row {row} and column {column}, is on an empty cell"),
            &format!("Put the {name} on a crate. Rows and columns count from 0."),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COMMON: &str = "2 4 0 0 1 3\n2 0 0 9\n0 0 1 1\n";

    #[track_caller]
    fn assert_reads_as_common(bytes: &[u8]) {
        let board = Board::from_bytes(bytes).unwrap();
        assert_eq!(board.to_string(), COMMON);
    }

    #[track_caller]
    fn cause_of_error(text: &str) -> String {
        text.parse::<Board>().unwrap_err().cause().to_owned()
    }

    #[test]
    fn both_forms_are_read_however_they_are_spaced() {
        assert_reads_as_common(COMMON.as_bytes());
        assert_reads_as_common(b"2 4 0 0 1 3\r\n2 0 0 9\r\n0 0 1 1\r\n\r\n3/7 of the way\r\n");
        assert_reads_as_common(b"2 4 0 0 1 3\r2 0 0 9\r0 0 1 1");
        assert_reads_as_common(b"\n \n 2\t4 0  0 1 3 \n2\t0 0 9\n\n 0 0 1 1\n4 steps\n1 1 1 1");
        assert_reads_as_common(b"2 4\n0 0\n2..9\n..1*\n\n12");
    }

    #[test]
    fn a_byte_order_mark_gives_the_encoding() {
        let marked = format!("\u{feff}{COMMON}");
        let little_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_reads_as_common(marked.as_bytes());
        assert_reads_as_common(&little_endian);
        assert_reads_as_common(&big_endian);
    }

    #[test]
    fn only_the_grid_has_to_decode() {
        assert_reads_as_common(&[COMMON.as_bytes(), b"caf\xe9"].concat());
        assert!(Board::from_bytes(b"1 2 0 0 0 1\n1 \xe91").is_err());
    }

    #[test]
    fn an_error_in_the_header_names_the_line_and_the_cause() {
        assert_eq!(cause_of_error(" \n"), "The board is empty.");
        assert_eq!(
            cause_of_error("\r\n1 2 0 0 0"),
            "Line 2: \"1 2 0 0 0\" does not begin a board."
        );
        assert_eq!(
            cause_of_error("17 2 0 0 0 1"),
            "Line 1: a board cannot have 17 rows."
        );
        assert_eq!(
            cause_of_error("1 0\n0 0"),
            "Line 1: a board cannot have 0 columns."
        );
        assert_eq!(cause_of_error("1 2"), "Line 1: nothing follows the size.");
        assert_eq!(cause_of_error("1 2\n1*"), "Line 2: \"1*\" is not a start.");
    }

    #[test]
    fn the_start_and_the_goal_must_be_on_crates() {
        assert_eq!(
            cause_of_error("1 2 0 0 0 256"),
            "Line 1: the goal, at row 0 and column 256, is off the board."
        );
        assert_eq!(
            cause_of_error("1 2 0 0 0 1\n0 1"),
            "Line 1: the start, at row 0 and column 0, is on an empty cell."
        );
        assert_eq!(
            cause_of_error("1 2 0 0 0 1\n1 0"),
            "Line 1: the goal, at row 0 and column 1, is on an empty cell."
        );
    }

    #[test]
    fn an_error_in_the_grid_names_the_line_and_the_cause() {
        assert_eq!(
            cause_of_error("1 2 0 0 0 1\n1 10"),
            "Line 2: \"10\" is not a height."
        );
        assert_eq!(
            cause_of_error("1 2 0 0 0 1\n1 1 0"),
            "Line 2: the row has 3 cells, not 2."
        );
        assert_eq!(
            cause_of_error("2 2 0 0 0 1\n1 1\n"),
            "Line 2: the grid ends after 1 row of 2."
        );
        assert_eq!(
            cause_of_error("1 2 0 0 0 1\n1 1\n0"),
            "Line 3: the grid goes on past its 1 row."
        );
        assert_eq!(
            cause_of_error("1 2 0 0 0 1\n1 1\n\n0 2"),
            "Line 4: the grid goes on past its 1 row."
        );
        assert_eq!(
            cause_of_error("1 2\n0 0\n11"),
            "Line 3: the grid ends without a goal."
        );
        assert_eq!(
            cause_of_error("1 2\n0 0\n**"),
            "Line 3: there is a second goal."
        );
    }
}
