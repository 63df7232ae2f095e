//! The parts that tabs and overlays are drawn from.

mod calendar;
mod fuzzy;
mod line_input;
mod list;
mod marks;
mod paint;
mod still;
mod text;

pub use calendar::draw_calendar;
pub use fuzzy::{Search, best_matches};
pub use line_input::LineInput;
pub use list::{Column, Cursor, List, Panes};
pub use marks::*;
use ratatui::{
    layout::{Alignment, Constraint, Margin, Rect},
    style::Style,
    symbols::border,
    text::{Line, Span},
    widgets::{Block, Clear, Padding},
};
pub use still::Still;
pub use text::{bar, fit, spark, wrapped};

use super::{context::UiContext, frame::Frame};

/// Draws a frame, thick where the keys go, and gives the room inside.
pub fn pane(frame: &mut Frame, area: Rect, title: &str, focused: bool, ui: &UiContext) -> Rect {
    let (lines, style) = if focused {
        (border::THICK, ui.theme.accent)
    } else {
        (border::ROUNDED, ui.theme.dim)
    };
    let title = format!(
        " {} ",
        fit(title, usize::from(area.width).saturating_sub(4))
    );
    let title = Span::styled(
        title,
        if focused {
            style.bold()
        } else {
            Style::reset().bold()
        },
    );
    paint::border(frame, area, lines, style);
    paint::text(
        frame,
        area.inner(Margin::new(1, 0)),
        &title,
        Alignment::Left,
    );
    Block::bordered().inner(area)
}

/// A pane for text, with a margin.
pub fn text_pane(frame: &mut Frame, area: Rect, title: &str, ui: &UiContext) -> Rect {
    padded(pane(frame, area, title, false, ui))
}

/// A pane of the given width and height over the middle of `area`.
pub fn popup(
    frame: &mut Frame,
    area: Rect,
    title: &str,
    (width, height): (u16, u16),
    ui: &UiContext,
) -> Rect {
    let area = area.centered(Constraint::Length(width), Constraint::Length(height));
    frame.render_widget(Clear, area);
    padded(pane(frame, area, title, true, ui))
}

pub fn padded(area: Rect) -> Rect {
    Block::new().padding(Padding::horizontal(1)).inner(area)
}

/// Text in one style, broken to the width.
pub fn paragraph(
    text: &str,
    style: Style,
    width: u16,
) -> impl Iterator<Item = Line<'static>> + use<> {
    wrapped(text, width.into())
        .into_iter()
        .map(move |line| Line::styled(line, style))
}

pub fn draw_lines<'a>(frame: &mut Frame, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines) {
        paint::line(frame, row, &line);
    }
}
