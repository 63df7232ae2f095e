//! The two things that fill most of a frame, text in columns and borders, written straight into its
//! cells. ratatui would measure and split each text several times, and restyle a pane's inside.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Alignment, Rect},
    style::Style,
    symbols::border,
    text::{Line, Span},
    widgets::Widget,
};

use super::fit;

/// Draws the span on the first row of `area`, [`fit`] to its width.
pub fn text(buffer: &mut Buffer, area: Rect, span: &Span, alignment: Alignment) {
    let (area, content) =
        (Rect { height: area.height.min(1), ..area }.intersection(buffer.area), &*span.content);
    let width = content.chars().try_fold(0, |width, c| is_one_cell(c).then_some(width + 1));
    let Some(slack) = width.and_then(|width| usize::from(area.width).checked_sub(width)) else {
        let line = Line::from(Span::styled(fit(content, area.width.into()), span.style));
        return line.alignment(alignment).render(area, buffer);
    };
    let indent = if alignment == Alignment::Right { slack } else { 0 };
    for (cell, character) in row(buffer, area).iter_mut().skip(indent).zip(content.chars()) {
        cell.set_char(character).set_style(span.style);
    }
}

/// Whether it is printable, one column wide, and joins none of its like.
fn is_one_cell(character: char) -> bool {
    matches!(character, ' '..='~' | '·' | 'À'..='ſ' | 'А'..='я' | '─'..='◼' | '✓' | '✗')
}

pub fn border(buffer: &mut Buffer, area: Rect, lines: border::Set<'static>, style: Style) {
    let area = area.intersection(buffer.area);
    let cell_of = |symbol| Cell::new(symbol).set_style(style).clone();
    for place in area.rows() {
        let (left, between, right) = match place.y {
            y if y == area.top() => (lines.top_left, Some(lines.horizontal_top), lines.top_right),
            y if y + 1 == area.bottom() => {
                (lines.bottom_left, Some(lines.horizontal_bottom), lines.bottom_right)
            }
            _ => (lines.vertical_left, None, lines.vertical_right),
        };
        let [first, inside @ .., last] = row(buffer, place) else { return };
        (*first, *last) = (cell_of(left), cell_of(right));
        between.into_iter().for_each(|symbol| inside.fill(cell_of(symbol)));
    }
}

/// The cells of an area of one row that lies within the buffer.
pub(super) fn row(buffer: &mut Buffer, area: Rect) -> &mut [Cell] {
    if area.is_empty() {
        return &mut [];
    }
    let start = buffer.index_of(area.x, area.y);
    &mut buffer.content[start..][..area.width.into()]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::widgets::{Block, BorderType};
    use unicode_segmentation::UnicodeSegmentation;
    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::{domain::printable, testing::seeded};

    const WINDOW: Rect = Rect::new(0, 0, 12, 6);

    fn drawn(draw: impl FnOnce(&mut Buffer)) -> Buffer {
        let mut buffer = Buffer::empty(WINDOW);
        draw(&mut buffer);
        buffer
    }

    #[test]
    fn what_is_taken_for_one_cell_is_one() {
        for character in ('\0'..=char::MAX).filter(|&it| is_one_cell(it)) {
            let pair = String::from_iter([character; 2]);
            assert_eq!((pair.width(), pair.graphemes(true).count()), (2, 2), "{character:?}");
            assert_eq!(printable(&pair), pair);
        }
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn text_is_what_ratatui_draws(
            content in "[ab é■✓两\u{308}\u{fe0f}\x1b]{0,6}",
            (x, y, width) in (0..14_u16, 0..7_u16, 0..9_u16),
            alignment in prop::sample::select(&[Alignment::Left, Alignment::Right][..]),
        ) {
            let (area, style) = (Rect::new(x, y, width, 1), Style::new().red());
            let fitted = fit(&content, area.intersection(WINDOW).width.into());
            let line = Line::from(Span::styled(fitted, style)).alignment(alignment);
            prop_assert_eq!(
                drawn(|buffer| text(buffer, area, &Span::styled(&content, style), alignment)),
                drawn(|buffer| line.render(area, buffer))
            );
        }

        #[test]
        fn a_border_is_what_ratatui_draws(
            (x, y, width, height) in (0..11_u16, 0..5_u16, 2..14_u16, 2..8_u16),
        ) {
            let (area, style) = (Rect::new(x, y, width, height), Style::new().red());
            let block = Block::bordered().border_type(BorderType::Thick).border_style(style);
            prop_assert_eq!(
                drawn(|buffer| border(buffer, area, border::THICK, style)),
                drawn(|buffer| block.render(area, buffer))
            );
        }
    }
}
