//! The heat map of solves: a column for each week, up to today.

use std::collections::BTreeMap;

use ratatui::{
    Frame,
    layout::Rect,
    text::{Line, Span},
};

use super::{draw_lines, styled};
use crate::{domain::Day, tui::context::UiContext};

const LABELS: [&str; 7] = ["Mo", "  ", "We", "  ", "Fr", "  ", "Su"];
/// Size says it, as well as colour.
const MARKS: [&str; 5] = ["·", "▂", "▄", "▆", "█"];

pub fn draw_calendar(frame: &mut Frame, area: Rect, solves: &BTreeMap<Day, u32>, ui: &UiContext) {
    let weeks = (i32::from(area.width) - 2) / 2;
    let weeks = weeks.clamp(1, 53);
    // An old history is shown where it is, rather than as an empty calendar.
    let latest = solves.last_key_value().map(|(day, _)| *day);
    let last = latest
        .filter(|&day| ui.today() - day >= 7 * (weeks - 1))
        .unwrap_or(ui.today());
    let first = last.monday() - 7 * (weeks - 1);
    let most = solves
        .range(first..)
        .map(|(_, count)| *count)
        .max()
        .unwrap_or(0)
        .max(4);

    let mut months = String::from("   ");
    for week in 0..weeks {
        let (monday, column) = ((first + 7 * week).date(), 3 + 2 * week as usize);
        if monday.day() <= 7 && months.len() < column + 1 {
            let needs_year = monday.month() == 1 || (last != ui.today() && months.len() <= 3);
            let form = if needs_year { "%b'%y " } else { "%b " };
            months = format!("{months:column$}{}", monday.strftime(form));
        }
    }
    // A month that starts in the last column has no room for its name.
    while months.trim_end().len() > area.width.into() {
        months.truncate(months.trim_end().rfind(' ').unwrap_or(0));
    }
    let mark = |day: Day| match solves.get(&day) {
        _ if day > last => Span::raw(""),
        Some(&count) => styled(
            format!(" {}", MARKS[(count * 4).div_ceil(most).min(4) as usize]),
            ui.theme.good,
        ),
        None => styled(format!(" {}", MARKS[0]), ui.theme.dim),
    };
    let days = (0..).zip(LABELS).map(|(weekday, label)| {
        std::iter::once(styled(label, ui.theme.dim))
            .chain((0..weeks).map(|week| mark(first + 7 * week + weekday)))
            .collect()
    });
    let legend = Line::styled(
        format!(
            "   {} none  {} few  {} {most} solves",
            MARKS[0], MARKS[1], MARKS[4]
        ),
        ui.theme.dim,
    );
    draw_lines(
        frame,
        area,
        std::iter::once(Line::styled(months.trim_end(), ui.theme.dim))
            .chain(days)
            .chain([Line::default(), legend]),
    );
}
