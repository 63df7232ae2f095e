//! Drawing text, one line to a row.

use ratatui::{
    Frame,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::text::{cut_with_ellipsis, wrapped};
use crate::domain::printable;

/// Text in one style, broken into lines no wider than `width`.
pub fn paragraph(
    text: &str,
    style: Style,
    width: u16,
) -> impl Iterator<Item = Line<'static>> + use<> {
    wrapped(text, width.into())
        .into_iter()
        .map(move |line| Line::styled(line, style))
}

/// Draws text in one style, broken to the width of `area`.
pub fn draw_paragraph(frame: &mut Frame, area: Rect, text: &str, style: Style) {
    draw_lines(frame, area, paragraph(text, style, area.width));
}

/// Draws as many of the lines as `area` has rows, each as [`draw_line`] does.
pub fn draw_lines<'a>(frame: &mut Frame, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        draw_line(frame, row, line);
    }
}

/// Draws a line on the first row of `area`, with stand-ins for what is not printable.
///
/// A line that is cut ends in `…`, or a time of 5:42 would read as 5:4.
pub fn draw_line(frame: &mut Frame, area: Rect, mut line: Line) {
    for span in &mut line.spans {
        span.content = printable(&span.content).into_owned().into();
    }
    let width = usize::from(area.width);
    if line.width() > width {
        line.spans = cut_spans(line.spans, width);
    }
    frame.render_widget(line, area);
}

/// Cuts spans that are together wider than `width`, and ends them in `…`.
fn cut_spans(spans: Vec<Span>, width: usize) -> Vec<Span> {
    let mut kept = Vec::new();
    let mut room = width;
    for span in spans {
        // A span that fills the room exactly would leave none for the ellipsis.
        if span.width() >= room {
            let text = cut_with_ellipsis(&span.content, room);
            kept.push(Span::styled(text, span.style));
            break;
        }
        room -= span.width();
        kept.push(span);
    }
    kept
}

#[cfg(test)]
mod tests {
    use ratatui::{Terminal, backend::TestBackend};

    use super::*;

    #[track_caller]
    fn assert_drawn(spans: &[&str], width: u16, expected: &str) {
        let line: Line = spans.iter().copied().collect();
        let mut terminal = Terminal::new(TestBackend::new(width, 1)).unwrap();
        terminal
            .draw(|frame| draw_line(frame, frame.area(), line))
            .unwrap();
        terminal.backend().assert_buffer_lines([expected]);
    }

    #[test]
    fn a_line_ends_in_an_ellipsis_only_if_it_is_cut() {
        assert_drawn(&["in ", "5:42"], 7, "in 5:42");
        assert_drawn(&["in ", "5:42"], 6, "in 5:…");
        assert_drawn(&["in ", "5:42"], 4, "in …");
        assert_drawn(&["in ", "5:42"], 3, "in…");
        assert_drawn(&["两数之和"], 6, "两数… ");
    }

    #[test]
    fn control_characters_are_drawn_as_stand_ins() {
        assert_drawn(&["a\x1b[2J", "\u{202e}b"], 7, "a␛[2J\u{fffd}b");
    }
}
