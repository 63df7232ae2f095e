//! A puzzle as it is set up, before the first move.

use std::fmt;

use super::{Cell, Direction};
use crate::domain::{BoardText, Error, Result};

/// Standing crates, a start and a goal. Both of those are on crates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    /// By [`Cell::index`]; 0 is the floor.
    pub(super) heights: [u8; Cell::COUNT],
}

impl Board {
    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    pub(super) fn height(&self, cell: Cell) -> u8 {
        self.heights[cell.index()]
    }

    /// Where the crates stand, the goal aside.
    pub(super) fn crates(&self) -> impl Iterator<Item = Cell> + Clone {
        self.cells()
            .filter(|&cell| self.height(cell) > 0 && cell != self.goal)
    }

    /// How many cells lie between this one and the edge.
    pub(super) fn room(&self, cell: Cell, direction: Direction) -> u8 {
        let (row, column) = (cell.row(), cell.column());
        [row, self.rows - 1 - row, column, self.columns - 1 - column][direction as usize]
    }
}

/// The common file form, each line ended by a line feed.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            rows,
            columns,
            start,
            goal,
            ..
        } = self;
        write!(f, "{rows} {columns} {} {} ", start.row(), start.column())?;
        writeln!(f, "{} {}", goal.row(), goal.column())?;
        self.cells().try_for_each(|cell| {
            let gap = if cell.column() + 1 == *columns {
                '\n'
            } else {
                ' '
            };
            write!(f, "{}{gap}", self.height(cell))
        })
    }
}

impl TryFrom<&BoardText> for Board {
    type Error = Error;

    fn try_from(text: &BoardText) -> Result<Self> {
        text.as_str().parse()
    }
}

impl TryFrom<&Board> for BoardText {
    type Error = Error;

    fn try_from(board: &Board) -> Result<Self> {
        board.to_string().parse()
    }
}
