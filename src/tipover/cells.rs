//! Places on the largest grid, and sets of them as bits.

use std::{
    array,
    ops::{BitAnd, BitOr, Sub},
};

use super::Direction;

/// The most rows, and the most columns, of a board.
pub const LONGEST_SIDE: u8 = 16;

/// A place on a board. Rows and columns count from 0, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(super) const COUNT: usize = (LONGEST_SIDE as usize).pow(2);

    /// Both numbers are below [`LONGEST_SIDE`].
    pub(super) fn new(row: u8, column: u8) -> Self {
        Self(row * LONGEST_SIDE + column)
    }

    pub fn row(self) -> u8 {
        self.0 / LONGEST_SIDE
    }

    pub fn column(self) -> u8 {
        self.0 % LONGEST_SIDE
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// Meaningful only short of the edge, which the board knows and a cell does not.
    pub(super) fn toward(self, direction: Direction, distance: u8) -> Self {
        const SIDE: i8 = LONGEST_SIDE.cast_signed();
        let stride = [-SIDE, SIDE, -1, 1][direction as usize];
        Self(
            self.0
                .wrapping_add(stride.cast_unsigned().wrapping_mul(distance)),
        )
    }
}

/// A set of cells, four rows to a word, so that a whole frontier moves in a few shifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; 4]);

const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
const LAST_COLUMN: u64 = FIRST_COLUMN << (LONGEST_SIDE - 1);

/// `FIRST[n]` is the first `n` cells in reading order.
static FIRST: [Cells; Cell::COUNT + 1] = {
    let mut table = [Cells([0; 4]); Cell::COUNT + 1];
    let mut n = 0;
    while n < Cell::COUNT {
        table[n + 1] = table[n];
        table[n + 1].0[n / 64] |= 1 << (n % 64);
        n += 1;
    }
    table
};

impl Cells {
    /// From one cell to another in the same row or column, both included. It has no loop, because
    /// a search spends much of its time here.
    pub fn line(one: Cell, other: Cell) -> Self {
        let (first, last) = (one.min(other), one.max(other));
        let columns = (2 << last.column()) - (1 << first.column());
        (FIRST[last.index() + 1] - FIRST[first.index()]) & Self([columns * FIRST_COLUMN; 4])
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// These cells and their neighbours.
    pub fn spread(self) -> Self {
        const THREE_ROWS: u8 = 3 * LONGEST_SIDE;
        let [a, b, c, d] = self.0;
        let (above, below) = ([0, a, b, c], [b, c, d, 0]);
        Self(array::from_fn(|i| {
            let word = self.0[i];
            let sideways = (word & !LAST_COLUMN) << 1 | (word & !FIRST_COLUMN) >> 1;
            let down = word << LONGEST_SIDE | above[i] >> THREE_ROWS;
            let up = word >> LONGEST_SIDE | below[i] << THREE_ROWS;
            word | sideways | down | up
        }))
    }

    /// All of `ground` that is joined to these cells.
    #[inline]
    pub fn flood(mut self, ground: Self) -> Self {
        loop {
            let gained = self.spread() & (ground - self);
            if gained.is_empty() {
                return self;
            }
            self = self | gained;
        }
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        FIRST[cell.index() + 1] - FIRST[cell.index()]
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::default(), |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = ReadingOrder;

    fn into_iter(self) -> ReadingOrder {
        ReadingOrder(self)
    }
}

pub struct ReadingOrder(Cells);

impl Iterator for ReadingOrder {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let Self(Cells(words)) = self;
        let (index, word) = words.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = Cell(index as u8 * 64 + word.trailing_zeros() as u8);
        *word &= *word - 1;
        Some(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_spreads_to_its_neighbours_and_never_round_an_edge() {
        let all = || (0..=u8::MAX).map(Cell);
        for cell in all() {
            let near = |other: &Cell| {
                cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) <= 1
            };
            assert!(
                Cells::from(cell)
                    .spread()
                    .into_iter()
                    .eq(all().filter(near)),
                "{cell:?}"
            );
        }
    }
}
