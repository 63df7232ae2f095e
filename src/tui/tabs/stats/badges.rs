//! The pane of the badges, which a tall window has room for.

use ratatui::{Frame, layout::Rect, text::Line};

use crate::{
    insight::Badge,
    tui::{
        context::UiContext,
        widgets::{badge_row, cell, draw_lines, fit, text_pane},
    },
};

/// Draws as many of the badges as fit, each with its day or the way to it.
pub fn draw(frame: &mut Frame, area: Rect, badges: &[Badge], ui: &UiContext) {
    let inner = text_pane(frame, area, "Badges", ui);
    let mut lines = Vec::new();
    for badge in badges {
        let Ok([name, about, standing]) = <[_; 3]>::try_from(badge_row(badge, &ui.theme)) else {
            continue;
        };
        let room = usize::from(inner.width).saturating_sub(name.width() + standing.width() + 2);
        let middle = format!(" {:room$} ", fit(&about.content, room));
        lines.push(Line::from(vec![
            name,
            cell(middle).style(about.style),
            standing,
        ]));
    }
    draw_lines(frame, inner, lines);
}
