//! The details of a list's selected row and of its two neighbours, so that a move finds them ready.

use crate::tui::{
    desk::{Desk, Outlook},
    jobs::Memo,
};

const KEPT: usize = 3;

pub struct Nearby<Item, Details> {
    /// Each at its row modulo [`KEPT`].
    kept: [Memo<(Outlook, Option<Item>), Details>; KEPT],
    selected: usize,
}

/// What is shown beside a row. The default is for none.
pub trait DetailsOf<Item>: Default {
    fn of(item: Item, desk: &Desk) -> Self;
}

impl<Item, Details: Default> Default for Nearby<Item, Details> {
    fn default() -> Self {
        Self { kept: Default::default(), selected: 0 }
    }
}

impl<Item: Copy + PartialEq, Details: DetailsOf<Item>> Nearby<Item, Details> {
    pub fn select(&mut self, row: usize, item: Option<Item>, desk: &Desk) {
        self.selected = row;
        self.prepare(row, item, desk);
    }

    pub fn look_ahead(&mut self, item_in: impl Fn(usize) -> Option<Item>, desk: &Desk) {
        for row in [self.selected + 1].into_iter().chain(self.selected.checked_sub(1)) {
            self.prepare(row, item_in(row), desk);
        }
    }

    fn prepare(&mut self, row: usize, item: Option<Item>, desk: &Desk) {
        let work = || item.map(|item| Details::of(item, desk)).unwrap_or_default();
        self.kept[row % KEPT].update((desk.outlook(), item), work);
    }
}

impl<Item, Details> std::ops::Deref for Nearby<Item, Details> {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.kept[self.selected % KEPT]
    }
}
