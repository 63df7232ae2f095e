//! What fills most of a frame, text and borders, written straight into it. ratatui would
//! measure and split each text several times, and restyle a pane's inside.

use std::borrow::Cow;

use ratatui::{
    layout::{Alignment, Rect},
    style::Style,
    symbols::border,
    text::{Line, Span},
};

use super::fit;
use crate::tui::frame::{Frame, is_one_cell};

/// Draws the span on the first row of `area`, [`fit`] to its width.
pub fn text(frame: &mut Frame, area: Rect, span: &Span, alignment: Alignment) {
    let area = Rect {
        height: area.height.min(1),
        ..area
    }
    .intersection(frame.area());
    let room = usize::from(area.width);
    let (content, width) = match plain_width(&span.content) {
        Some(width) if width <= room => (Cow::from(&*span.content), Some(width)),
        _ => {
            let fitted = fit(&span.content, room);
            let width = plain_width(&fitted);
            (fitted.into(), width)
        }
    };
    match width {
        Some(width) => {
            let indent = if alignment == Alignment::Right {
                room - width
            } else {
                0
            };
            write(frame, area, indent, &content, span.style);
        }
        None => {
            let line = Line::from(Span::styled(content, span.style));
            frame.render_widget(line.alignment(alignment), area);
        }
    }
}

/// Draws the line in an area of one row. One that is cut says so, or a time of 5:42 would read as 5:4.
pub fn line(frame: &mut Frame, area: Rect, line: &Line) {
    let width: Option<usize> = line.iter().map(|span| plain_width(&span.content)).sum();
    if line.alignment.is_some() || width.is_none_or(|width| width > area.width.into()) {
        let cut = area
            .columns()
            .next_back()
            .filter(|_| line.width() > area.width.into());
        frame.render_widget(line, area);
        return frame.render_widget(Line::from("…"), cut.unwrap_or_default());
    }
    let mut indent = 0;
    for span in line {
        write(
            frame,
            area,
            indent,
            &span.content,
            line.style.patch(span.style),
        );
        indent += span.content.chars().count();
    }
}

fn write(frame: &mut Frame, area: Rect, indent: usize, text: &str, style: Style) {
    let ink = frame.ink(style);
    for (glyph, character) in frame.row(area).iter_mut().skip(indent).zip(text.chars()) {
        *glyph = ink(character);
    }
}

/// None unless each character is one cell.
fn plain_width(text: &str) -> Option<usize> {
    text.chars().try_fold(0, |width, character| {
        is_one_cell(character).then_some(width + 1)
    })
}

pub fn border(frame: &mut Frame, area: Rect, lines: border::Set, style: Style) {
    let (area, ink) = (area.intersection(frame.area()), frame.ink(style));
    let glyph_of = |symbol: &str| ink(symbol.chars().next().unwrap_or(' '));
    for place in area.rows() {
        let (left, between, right) = match place.y {
            y if y == area.top() => (lines.top_left, Some(lines.horizontal_top), lines.top_right),
            y if y + 1 == area.bottom() => (
                lines.bottom_left,
                Some(lines.horizontal_bottom),
                lines.bottom_right,
            ),
            _ => (lines.vertical_left, None, lines.vertical_right),
        };
        let [first, inside @ .., last] = frame.row(place) else {
            return;
        };
        (*first, *last) = (glyph_of(left), glyph_of(right));
        between
            .into_iter()
            .for_each(|symbol| inside.fill(glyph_of(symbol)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::{
        buffer::Buffer,
        widgets::{Block, BorderType},
    };

    use super::*;
    use crate::testing::seeded;

    const WINDOW: Rect = Rect::new(0, 0, 12, 6);

    fn drawn(draw: impl FnOnce(&mut Frame)) -> Buffer {
        let mut frame = Frame::blank(WINDOW.as_size());
        draw(&mut frame);
        frame.to_buffer(WINDOW)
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
                drawn(|frame| text(frame, area, &Span::styled(&content, style), alignment)),
                drawn(|frame| frame.render_widget(line, area))
            );
        }

        #[test]
        fn a_line_that_fits_is_what_ratatui_draws(
            [first, second] in prop::array::uniform2("[ab é■两]{0,3}"),
        ) {
            let spans = vec![Span::from(first), Span::styled(second, Style::new().red())];
            let whole = Line::from(spans).style(Style::new().blue().bold());
            prop_assume!(whole.width() > 0);
            let area = Rect::new(0, 1, whole.width() as u16, 1);
            prop_assert_eq!(
                drawn(|frame| line(frame, area, &whole)),
                drawn(|frame| frame.render_widget(&whole, area))
            );
        }

        #[test]
        fn a_border_is_what_ratatui_draws(
            (x, y, width, height) in (0..11_u16, 0..5_u16, 2..14_u16, 2..8_u16),
        ) {
            let (area, style) = (Rect::new(x, y, width, height), Style::new().red());
            let block = Block::bordered().border_type(BorderType::Thick).border_style(style);
            prop_assert_eq!(
                drawn(|frame| border(frame, area, border::THICK, style)),
                drawn(|frame| frame.render_widget(block, area))
            );
        }
    }
}
