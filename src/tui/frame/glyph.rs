//! A cell of the screen in eight bytes, and the tables that make it so small.

use compact_str::CompactString;
use foldhash::fast::RandomState;
use indexmap::IndexSet;
use ratatui::{
    buffer::{Cell, CellWidth},
    style::{Color, Modifier, Style},
};

/// Whether it is printable, one column wide, and joins none of its like.
pub fn is_one_cell(character: char) -> bool {
    matches!(character,
        ' '..='~' | '·' | 'À'..='ſ' | 'А'..='я' | '…' | '←'..='↓' | '─'..='◼' | '✓' | '✗' | '⠀'..='⣿')
}

/// Means something only with the palette that it was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// A character of one cell, or from [`FIRST_CLUSTER`] on a place among the palette's clusters.
    symbol: u32,
    pub(super) pen: Pen,
}

const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

impl Glyph {
    pub const BLANK: Self = Self::plain(' ');

    pub(super) const fn plain(character: char) -> Self {
        Self {
            symbol: character as u32,
            pen: Pen::PLAIN,
        }
    }

    /// Spaces that look the same are the same, so that they are not sent again.
    pub(super) fn with(self, pen: Pen) -> Self {
        let is_blank = self.symbol == Self::BLANK.symbol && !pen.shows_on_space();
        if is_blank {
            Self::BLANK
        } else {
            Self { pen, ..self }
        }
    }

    /// None for a cluster.
    pub(super) fn character(self) -> Option<char> {
        char::from_u32(self.symbol)
    }

    pub(super) fn looks_right_in(self, pen: Pen) -> bool {
        self.pen == pen || self == Self::BLANK && !pen.shows_on_space()
    }
}

/// A place among the palette's styles, and in the lowest bit whether that style shows on a space.
/// With no padding, rows of glyphs are filled and compared much faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pen(u32);

impl Pen {
    pub const PLAIN: Self = Self(0);

    fn new(index: usize, shows_on_space: bool) -> Self {
        Self((index as u32) << 1 | u32::from(shows_on_space))
    }

    fn index(self) -> usize {
        self.0 as usize >> 1
    }

    fn shows_on_space(self) -> bool {
        self.0 & 1 == 1
    }
}

/// Every style drawn so far, and every symbol that is more than a character of one cell.
pub(super) struct Palette {
    styles: IndexSet<Style, RandomState>,
    clusters: IndexSet<CompactString, RandomState>,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            styles: IndexSet::from_iter([Style::new()]),
            clusters: IndexSet::default(),
        }
    }
}

impl Palette {
    pub fn pen(&mut self, style: Style) -> Pen {
        let [fg, bg] = [style.fg, style.bg].map(|it| it.filter(|&it| it != Color::Reset));
        let add_modifier = style.add_modifier - style.sub_modifier;
        let style = Style {
            fg,
            bg,
            add_modifier,
            ..Style::new()
        };
        if style == Style::new() {
            return Pen::PLAIN;
        }
        let shows_on_space =
            bg.is_some() || !(Modifier::BOLD | Modifier::ITALIC).contains(add_modifier);
        Pen::new(self.styles.insert_full(style).0, shows_on_space)
    }

    pub fn style(&self, pen: Pen) -> Style {
        self.styles[pen.index()]
    }

    /// None for a character of one cell.
    pub fn cluster(&self, glyph: Glyph) -> Option<&str> {
        Some(&self.clusters[glyph.symbol.checked_sub(FIRST_CLUSTER)? as usize])
    }

    pub fn width(&self, glyph: Glyph) -> usize {
        self.cluster(glyph)
            .map_or(1, |cluster| cluster.cell_width().max(1).into())
    }

    pub fn glyph_of(&mut self, cell: &Cell) -> Glyph {
        let pen = self.pen(cell.style());
        match cell
            .symbol()
            .parse()
            .ok()
            .filter(|&character| is_one_cell(character))
        {
            Some(character) => Glyph::plain(character).with(pen),
            None => {
                let (index, _) = self.clusters.insert_full(cell.symbol().into());
                Glyph {
                    symbol: FIRST_CLUSTER + index as u32,
                    pen,
                }
            }
        }
    }

    pub fn cell_of(&self, glyph: Glyph) -> Cell {
        let mut cell = Cell::EMPTY;
        if let Some(cluster) = self.cluster(glyph) {
            cell.set_symbol(cluster);
        } else if let Some(character) = glyph.character().filter(|&it| it != ' ') {
            cell.set_char(character);
        }
        cell.set_style(self.style(glyph.pen));
        cell
    }
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;

    use super::*;
    use crate::domain::printable;

    #[test]
    fn what_is_taken_for_one_cell_is_one() {
        for character in ('\0'..=char::MAX).filter(|&it| is_one_cell(it)) {
            let pair = String::from_iter([character; 2]);
            assert_eq!(
                (pair.cell_width(), pair.graphemes(true).count()),
                (2, 2),
                "{character:?}"
            );
            assert_eq!(printable(&pair), pair);
        }
    }

    #[test]
    fn a_cell_comes_back_from_its_glyph() {
        let mut palette = Palette::default();
        for symbol in ["a", "⣿", "两", "e\u{308}", "👩‍👩‍👧‍👦", "\u{10ffff}"] {
            for style in [
                Style::new(),
                Style::new().red().bold(),
                Style::new().on_blue(),
            ] {
                let cell = Cell::default().set_symbol(symbol).set_style(style).clone();
                let glyph = palette.glyph_of(&cell);
                assert_eq!(palette.cell_of(glyph), cell);
            }
        }
    }
}
