//! The parts that tabs and overlays are drawn from.

mod calendar;
mod fuzzy;
mod line_input;
mod list;
mod marks;
mod text;

pub use calendar::draw_calendar;
pub use fuzzy::best_matches;
pub use line_input::LineInput;
pub use list::{Column, Cursor, List, Panes};
pub use marks::*;
use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    text::{Line, Span},
    widgets::{Block, BorderType, Clear, Padding},
};
pub use text::{bar, fit, spark, wrapped};

use super::desk::Desk;

/// Draws a frame, thick where the keys go, and gives the room inside.
pub fn pane(frame: &mut Frame, area: Rect, title: &str, focused: bool, desk: &Desk) -> Rect {
    let (kind, style) = if focused {
        (BorderType::Thick, desk.theme.accent)
    } else {
        (BorderType::Rounded, desk.theme.dim)
    };
    let title = format!(" {} ", fit(title, usize::from(area.width).saturating_sub(4)));
    let title = Span::styled(
        title,
        if focused { style.bold() } else { ratatui::style::Style::reset().bold() },
    );
    let block = Block::bordered().border_type(kind).border_style(style).title(title);
    frame.render_widget(&block, area);
    block.inner(area)
}

/// A pane for text, with a margin.
pub fn text_pane(frame: &mut Frame, area: Rect, title: &str, desk: &Desk) -> Rect {
    padded(pane(frame, area, title, false, desk))
}

/// A pane of the given width and height over the middle of `area`.
pub fn popup(
    frame: &mut Frame,
    area: Rect,
    title: &str,
    (width, height): (u16, u16),
    desk: &Desk,
) -> Rect {
    let area = area.centered(Constraint::Length(width), Constraint::Length(height));
    frame.render_widget(Clear, area);
    padded(pane(frame, area, title, true, desk))
}

pub fn padded(area: Rect) -> Rect {
    Block::new().padding(Padding::horizontal(1)).inner(area)
}

/// Text in one style, broken to the width.
pub fn paragraph(
    text: &str,
    style: ratatui::style::Style,
    width: u16,
) -> impl Iterator<Item = Line<'static>> + use<> {
    wrapped(text, width.into()).into_iter().map(move |line| Line::styled(line, style))
}

/// A line that is cut says so, or a time of 5:42 would read as 5:4.
pub fn draw_lines<'a>(frame: &mut Frame, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        let cut = row.columns().next_back().filter(|_| line.width() > row.width.into());
        frame.render_widget(line, row);
        frame.render_widget(Line::from("…"), cut.unwrap_or_default());
    }
}
