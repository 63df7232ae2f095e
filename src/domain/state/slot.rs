//! Tables, and the typed indices that address their rows.
//!
//! A slot is valid only in the state that gave it out, so whatever must outlive a replay holds an
//! id instead.

use std::{
    marker::PhantomData,
    ops::{Index, IndexMut},
};

/// The index of a row in one kind of [`Table`].
pub(super) trait Slot: Copy {
    /// The slot of the row at `index`.
    fn from_index(index: usize) -> Self;

    /// The index of the row.
    fn to_index(self) -> usize;
}

/// Defines a [`Slot`] type.
macro_rules! slot_type {
    ($(#[$doc:meta])* $slot:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $slot(u32);

        impl $slot {
            /// The index of the row, counted from 0 in the order in which rows were added.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Slot for $slot {
            fn from_index(index: usize) -> Self {
                Self(index as u32)
            }

            fn to_index(self) -> usize {
                self.index()
            }
        }
    };
}

slot_type! {
    /// Addresses a player in one state.
    PlayerSlot
}
slot_type! {
    /// Addresses a puzzle in one state.
    PuzzleSlot
}
slot_type! {
    /// Addresses an attempt in one state. Slots rise in the order of recording.
    AttemptSlot
}
slot_type! {
    /// Addresses an award in one state.
    AwardSlot
}
slot_type! {
    /// Addresses a pair of a player and a puzzle in one state.
    PairSlot
}
slot_type! {
    /// Addresses a set of puzzles in one state.
    SetSlot
}

/// A list of rows that only grows, indexed by slots of the type `S`.
#[derive(Debug)]
pub(super) struct Table<S, Row> {
    rows: Vec<Row>,
    slot_type: PhantomData<S>,
}

impl<S: Slot, Row> Table<S, Row> {
    /// Appends a row and returns its slot.
    pub fn push(&mut self, row: Row) -> S {
        let slot = S::from_index(self.rows.len());
        self.rows.push(row);
        slot
    }

    /// The rows, oldest first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The rows with their slots, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, &Row)> + Clone {
        self.rows
            .iter()
            .enumerate()
            .map(|(index, row)| (S::from_index(index), row))
    }
}

impl<S, Row> Default for Table<S, Row> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            slot_type: PhantomData,
        }
    }
}

impl<S: Slot, Row> Index<S> for Table<S, Row> {
    type Output = Row;

    fn index(&self, slot: S) -> &Row {
        &self.rows[slot.to_index()]
    }
}

impl<S: Slot, Row> IndexMut<S> for Table<S, Row> {
    fn index_mut(&mut self, slot: S) -> &mut Row {
        &mut self.rows[slot.to_index()]
    }
}
