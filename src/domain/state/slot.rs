//! Typed indices into the tables of a [`State`]. They mean nothing to another state, so whatever
//! must outlive a replay holds an id.

use std::{marker::PhantomData, num::NonZeroU32, ops};

use super::{Attempt, Milestones, Pair, Player, Puzzle, PuzzleSet, State};

pub trait Slot: Copy {
    fn at(index: usize) -> Self;
    fn position(self) -> usize;
}

macro_rules! slot_type {
    ($slot:ident, $table:ident: $row:ty) => {
        /// One more than the index, so that an `Option` of it takes no more room.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $slot(NonZeroU32);

        impl $slot {
            /// Dense, from 0.
            pub fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl Slot for $slot {
            fn at(index: usize) -> Self {
                Self(NonZeroU32::MIN.saturating_add(index as u32))
            }

            fn position(self) -> usize {
                self.index()
            }
        }

        impl ops::Index<$slot> for State {
            type Output = $row;

            fn index(&self, slot: $slot) -> &$row {
                &self.$table[slot]
            }
        }
    };
}

slot_type!(PlayerSlot, players: Player);
slot_type!(PuzzleSlot, puzzles: Puzzle);
slot_type!(AttemptSlot, attempts: Attempt);
slot_type!(PairSlot, pairs: Pair);
slot_type!(MilestonesSlot, milestones: Milestones);
slot_type!(SetSlot, sets: PuzzleSet);

#[derive(Debug)]
pub struct Table<S, Row>(Vec<Row>, PhantomData<S>);

impl<S: Slot, Row> Table<S, Row> {
    pub fn push(&mut self, row: Row) -> S {
        self.0.push(row);
        S::at(self.0.len() - 1)
    }

    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, &Row)> + Clone {
        self.0
            .iter()
            .enumerate()
            .map(|(index, row)| (S::at(index), row))
    }
}

impl<S, Row> Default for Table<S, Row> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<S: Slot, Row> ops::Index<S> for Table<S, Row> {
    type Output = Row;

    fn index(&self, slot: S) -> &Row {
        &self.0[slot.position()]
    }
}

impl<S: Slot, Row> ops::IndexMut<S> for Table<S, Row> {
    fn index_mut(&mut self, slot: S) -> &mut Row {
        &mut self.0[slot.position()]
    }
}
