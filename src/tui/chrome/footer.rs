//! The bottom line of the screen, which shows the keys that work right now.

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use crate::tui::{hint::Hint, theme::Theme, widgets::draw_line};

/// Draws as many of the hints as fit. The last is always among them, since it leads to the rest.
pub fn draw_hints(frame: &mut Frame, area: Rect, hints: &[Hint], theme: &Theme) {
    let Some((last, others)) = hints.split_last() else {
        return;
    };
    let last = hint_text(last, theme);
    let room = usize::from(area.width).saturating_sub(last.width());
    let mut line = Line::default();
    for hint in others {
        let text = hint_text(hint, theme);
        if line.width() + text.width() > room {
            break;
        }
        line.extend(text);
    }
    line.extend(last);
    draw_line(frame, area, line);
}

/// The key and the label of one hint, with a space on either side.
fn hint_text(hint: &Hint, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!(" {}", hint.key), theme.accent.bold()),
        Span::raw(format!(" {} ", hint.label)),
    ])
}
