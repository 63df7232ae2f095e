//! One picture of the dashboard.
//!
//! It stands in for ratatui's frame and terminal, whose cells are five times as large: in a large
//! window, filling, comparing and sending those takes most of the 2 ms that a move may take.

mod glyph;
mod repaint;

use glyph::Palette;
pub use glyph::{Glyph, is_one_cell};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::Style,
    widgets::Widget,
};
pub use repaint::Shown;

#[derive(Default)]
pub struct Frame {
    /// Hidden for none.
    pub cursor: Option<Position>,
    area: Rect,
    glyphs: Vec<Glyph>,
    palette: Palette,
}

impl Frame {
    /// Glyphs that were copied from it before stay good.
    pub fn clear(&mut self, size: Size) {
        (self.area, self.cursor) = (size.into(), None);
        self.glyphs.clear();
        self.glyphs.resize(self.area.area() as usize, Glyph::BLANK);
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The glyphs in the first row of `area` that lie within the frame.
    pub fn row(&mut self, area: Rect) -> &mut [Glyph] {
        let area = area.intersection(self.area);
        if area.is_empty() {
            return &mut [];
        }
        let start = self.index_of(area.as_position());
        &mut self.glyphs[start..][..area.width.into()]
    }

    /// Makes glyphs of characters that are each [one cell](is_one_cell).
    pub fn ink(&mut self, style: Style) -> impl Fn(char) -> Glyph + use<> {
        let pen = self.palette.pen(style);
        move |character| {
            debug_assert!(is_one_cell(character), "{character:?}");
            Glyph::plain(character).with(pen)
        }
    }

    /// Gives the first row of `area` this style in place of its own.
    pub fn restyle(&mut self, area: Rect, style: Style) {
        let pen = self.palette.pen(style);
        self.row(area)
            .iter_mut()
            .for_each(|glyph| *glyph = glyph.with(pen));
    }

    pub fn render_widget(&mut self, widget: impl Widget, area: Rect) {
        let mut buffer = self.to_buffer(area);
        widget.render(area, &mut buffer);
        for (at, cell) in buffer.area.positions().zip(&buffer.content) {
            let index = self.index_of(at);
            self.glyphs[index] = self.palette.glyph_of(cell);
        }
    }

    /// The part of `area` that lies within the frame.
    pub fn to_buffer(&self, area: Rect) -> Buffer {
        let area = area.intersection(self.area);
        let cell_at = |at| self.palette.cell_of(self.glyphs[self.index_of(at)]);
        Buffer {
            area,
            content: area.positions().map(cell_at).collect(),
        }
    }

    fn index_of(&self, Position { x, y }: Position) -> usize {
        usize::from(y) * usize::from(self.area.width) + usize::from(x)
    }
}

#[cfg(test)]
impl Frame {
    pub fn blank(size: Size) -> Self {
        let mut frame = Self::default();
        frame.clear(size);
        frame
    }
}
