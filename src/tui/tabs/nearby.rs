//! The details of a list's selected row and of its two neighbours, so that a move finds them ready.

use crate::tui::{
    context::{CacheKey, UiContext},
    jobs::Memo,
};

const KEPT: usize = 3;

pub struct Nearby<Item, Details> {
    /// Each at its row modulo [`KEPT`].
    kept: [Memo<(CacheKey, Option<Item>), Details>; KEPT],
    selected: usize,
}

/// What is shown beside a row. The default is for none.
pub trait DetailsOf<Item>: Default {
    fn of(item: Item, ui: &UiContext) -> Self;
}

impl<Item, Details: Default> Default for Nearby<Item, Details> {
    fn default() -> Self {
        Self {
            kept: Default::default(),
            selected: 0,
        }
    }
}

impl<Item: Copy + PartialEq, Details: DetailsOf<Item>> Nearby<Item, Details> {
    pub fn select(&mut self, row: usize, item: Option<Item>, ui: &UiContext) {
        self.selected = row;
        self.prepare(row, item, ui);
    }

    pub fn look_ahead(&mut self, item_in: impl Fn(usize) -> Option<Item>, ui: &UiContext) {
        for row in [self.selected + 1]
            .into_iter()
            .chain(self.selected.checked_sub(1))
        {
            self.prepare(row, item_in(row), ui);
        }
    }

    fn prepare(&mut self, row: usize, item: Option<Item>, ui: &UiContext) {
        let work = || item.map(|item| Details::of(item, ui)).unwrap_or_default();
        self.kept[row % KEPT].update((ui.cache_key(), item), work);
    }
}

impl<Item, Details> std::ops::Deref for Nearby<Item, Details> {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.kept[self.selected % KEPT]
    }
}
