//! A part of the screen that is drawn once, and then copied until what it shows changes.

use ratatui::layout::Rect;

use crate::tui::{
    frame::{Frame, Glyph},
    jobs::Memo,
};

pub struct Still<Key>(Memo<(Key, Rect), Vec<Vec<Glyph>>>);

impl<Key> Default for Still<Key> {
    fn default() -> Self {
        Self(Memo::default())
    }
}

impl<Key: PartialEq> Still<Key> {
    /// `draw` must stay within `area`, and depend on nothing that `key` does not cover.
    pub fn show(&mut self, frame: &mut Frame, area: Rect, key: Key, draw: impl FnOnce(&mut Frame)) {
        let area = area.intersection(frame.area());
        let is_fresh = self.0.update((key, area), || {
            draw(frame);
            area.rows().map(|place| frame.row(place).to_vec()).collect()
        });
        if is_fresh {
            return;
        }
        for (place, glyphs) in area.rows().zip(self.0.iter()) {
            frame.row(place).copy_from_slice(glyphs);
        }
    }
}
