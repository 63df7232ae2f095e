//! A set of cells, stored as bits.

use std::{
    array, iter,
    ops::{BitAnd, BitOr, Sub},
};

use super::cell::{Cell, LONGEST_SIDE};

const CELLS_PER_WORD: usize = u64::BITS as usize;
const WORDS: usize = Cell::COUNT / CELLS_PER_WORD;
/// The bits of a word that are in the first column, one for each of its four rows.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
const LAST_COLUMN: u64 = FIRST_COLUMN << (LONGEST_SIDE - 1);
/// The distance in bits from the first row of a word to its last.
const THREE_ROWS: u8 = 3 * LONGEST_SIDE;

/// A set of cells. `|` is the union, `&` the intersection and `-` the difference.
///
/// Each cell is one bit, in reading order, and each word holds four rows. This makes a position
/// cheap to copy and to hash, and finds the neighbours of a whole set in a few shifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    words: [u64; WORDS],
}

impl CellSet {
    /// Whether the cell is in the set.
    pub fn contains(&self, cell: Cell) -> bool {
        self.words[word_of(cell)] & bit_of(cell) != 0
    }

    /// Adds the cell, if the set lacks it.
    pub fn insert(&mut self, cell: Cell) {
        self.words[word_of(cell)] |= bit_of(cell);
    }

    /// Removes the cell, if the set has it.
    pub fn remove(&mut self, cell: Cell) {
        self.words[word_of(cell)] &= !bit_of(cell);
    }

    /// Whether the set has no cells.
    pub fn is_empty(&self) -> bool {
        self.words == [0; WORDS]
    }

    /// The first cell in reading order.
    pub fn first(&self) -> Option<Cell> {
        let word = self.words.iter().position(|&bits| bits != 0)?;
        let index = word * CELLS_PER_WORD + self.words[word].trailing_zeros() as usize;
        u8::try_from(index).ok().map(Cell::from_index)
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut remaining = self;
        iter::from_fn(move || {
            let cell = remaining.first()?;
            remaining.remove(cell);
            Some(cell)
        })
    }

    /// These cells together with those that are one step from any of them.
    pub fn with_neighbours(self) -> Self {
        let mut words = self.words;
        for (index, word) in self.words.into_iter().enumerate() {
            let right = (word & !LAST_COLUMN) << 1;
            let left = (word & !FIRST_COLUMN) >> 1;
            let down = word << LONGEST_SIDE;
            let up = word >> LONGEST_SIDE;
            words[index] |= right | left | down | up;

            // The first and last rows of a word have neighbours in the adjacent words.
            if index > 0 {
                words[index - 1] |= word << THREE_ROWS;
            }
            if index + 1 < WORDS {
                words[index + 1] |= word >> THREE_ROWS;
            }
        }
        Self { words }
    }

    /// These cells together with all of `ground` that a walk from them can reach.
    pub fn flood(self, ground: Self) -> Self {
        let mut reached = self;
        loop {
            let gained = reached.with_neighbours() & (ground - reached);
            if gained.is_empty() {
                return reached;
            }
            reached = reached | gained;
        }
    }
}

fn word_of(cell: Cell) -> usize {
    cell.index() / CELLS_PER_WORD
}

fn bit_of(cell: Cell) -> u64 {
    1 << (cell.index() % CELLS_PER_WORD)
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        let mut set = Self::default();
        set.insert(cell);
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let words = array::from_fn(|index| self.words[index] | other.words[index]);
        Self { words }
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        let words = array::from_fn(|index| self.words[index] & other.words[index]);
        Self { words }
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let words = array::from_fn(|index| self.words[index] & !other.words[index]);
        Self { words }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_cell() -> impl Iterator<Item = Cell> {
        (0..=u8::MAX).map(Cell::from_index)
    }

    fn distance(from: Cell, to: Cell) -> u8 {
        from.row().abs_diff(to.row()) + from.column().abs_diff(to.column())
    }

    #[test]
    fn the_neighbours_of_a_cell_never_wrap_around_an_edge() {
        for cell in every_cell() {
            let found: Vec<Cell> = CellSet::from(cell).with_neighbours().cells().collect();
            let expected: Vec<Cell> = every_cell()
                .filter(|&other| distance(cell, other) <= 1)
                .collect();
            assert_eq!(found, expected, "{cell:?}");
        }
    }
}
