//! A puzzle as it is set up, before the first move.

use std::fmt;

use super::{cell::Cell, direction::Direction};

/// A grid of standing crates, with a start and a goal that are both on crates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: u8,
    columns: u8,
    /// Where the tipper starts.
    pub(super) start: Cell,
    /// Where the tipper must get to.
    pub(super) goal: Cell,
    /// Indexed by [`Cell::index`].
    heights: [u8; Cell::COUNT],
}

impl Board {
    /// A board with no crates, whose start and goal are at the top left. The caller must put both
    /// on crates.
    pub(super) fn empty(rows: u8, columns: u8) -> Self {
        Self {
            rows,
            columns,
            start: Cell::new(0, 0),
            goal: Cell::new(0, 0),
            heights: [0; Cell::COUNT],
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> u8 {
        self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    /// The height of the crate that starts on this cell, or 0 for the floor.
    pub(super) fn height(&self, cell: Cell) -> u8 {
        self.heights[cell.index()]
    }

    /// Stands a crate on the cell, or clears the cell if `height` is 0.
    pub(super) fn set_height(&mut self, cell: Cell, height: u8) {
        self.heights[cell.index()] = height;
    }

    /// The cells that start with a crate, apart from the goal, in reading order.
    pub(super) fn crates(&self) -> impl Iterator<Item = Cell> {
        self.cells()
            .filter(|&cell| self.height(cell) > 0 && cell != self.goal)
    }

    /// The cell that is `distance` steps away, or `None` if that is off the board.
    pub(super) fn cell_toward(
        &self,
        from: Cell,
        direction: Direction,
        distance: u8,
    ) -> Option<Cell> {
        let mut row = from.row();
        let mut column = from.column();
        match direction {
            Direction::Up => row = row.checked_sub(distance)?,
            Direction::Down => row = row.checked_add(distance)?,
            Direction::Left => column = column.checked_sub(distance)?,
            Direction::Right => column = column.checked_add(distance)?,
        }
        if row < self.rows && column < self.columns {
            Some(Cell::new(row, column))
        } else {
            None
        }
    }
}

/// Writes the common file form, with a line feed after each line.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.rows, self.columns)?;
        write!(f, "{} {} ", self.start.row(), self.start.column())?;
        writeln!(f, "{} {}", self.goal.row(), self.goal.column())?;
        for cell in self.cells() {
            if cell.column() + 1 == self.columns {
                writeln!(f, "{}", self.height(cell))?;
            } else {
                write!(f, "{} ", self.height(cell))?;
            }
        }
        Ok(())
    }
}
