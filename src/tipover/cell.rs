//! A place on a board.

/// The most rows, and the most columns, that a board can have.
pub const LONGEST_SIDE: u8 = 16;

/// A place on a board. Rows and columns count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The number of cells on the largest board.
    pub(super) const COUNT: usize = LONGEST_SIDE as usize * LONGEST_SIDE as usize;

    /// The cell at this row and column, both of which must be below [`LONGEST_SIDE`].
    pub(super) fn new(row: u8, column: u8) -> Self {
        Self(row * LONGEST_SIDE + column)
    }

    /// The cell that has this [`index`](Self::index).
    pub(super) fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// The cell's number in reading order on the largest board, which is below [`Self::COUNT`].
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / LONGEST_SIDE
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % LONGEST_SIDE
    }
}
