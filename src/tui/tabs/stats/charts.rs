//! The charts of the Stats tab.

use ratatui::{
    Frame,
    layout::Rect,
    symbols::Marker,
    widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType},
};

use crate::{
    domain::{Tier, grouped},
    insight::Activity,
    tui::{action::Action, context::UiContext, widgets::*},
};

pub fn xp_over_time(frame: &mut Frame, area: Rect, activity: &Activity, ui: &UiContext) {
    let (inner, days) = (
        text_pane(frame, area, "XP over time", ui),
        &activity.xp_by_day,
    );
    let Some((&(first, _), &(last, total))) = days.first().zip(days.last()) else {
        let text = format!(
            "Solves with a date draw a line here. Press {} to log one.",
            ui.key(Action::Solved)
        );
        return draw_lines(frame, inner, paragraph(&text, ui.theme.dim, inner.width));
    };
    let (start, end) = (first - 1, last.max(ui.today()));
    // Level between the days with a change, so that a pause shows as one.
    let steps = days.iter().scan(activity.undated_xp, |before, &(day, xp)| {
        Some([(day - 1, std::mem::replace(before, xp)), (day, xp)])
    });
    let totals: Vec<_> = steps.flatten().chain([(end, total)]).collect();
    let (low, high) = totals
        .iter()
        .fold((0, 1), |(low, high), &(_, xp)| (xp.min(low), xp.max(high)));
    let points: Vec<_> = totals
        .iter()
        .map(|&(day, xp)| (f64::from(day - start), xp as f64))
        .collect();
    let line = Dataset::default()
        .marker(Marker::Braille)
        .graph_type(GraphType::Line)
        .style(ui.theme.accent)
        .data(&points);
    let axis = |bounds, labels: [String; 2]| {
        Axis::default()
            .bounds(bounds)
            .labels(labels)
            .style(ui.theme.dim)
    };
    let form = if end - start > 300 { "%b %Y" } else { "%-d %b" };
    let days = axis(
        [0.0, f64::from(end - start)],
        [start, end].map(|day| day.date().strftime(form).to_string()),
    );
    let xp = axis([low as f64, high as f64], [low, high].map(grouped));
    frame.render_widget(Chart::new(vec![line]).x_axis(days).y_axis(xp), inner);
}

/// As many weeks as fit, up to this one, each under the day of the month of its Monday.
pub fn solves_by_week(frame: &mut Frame, area: Rect, activity: &Activity, ui: &UiContext) {
    let inner = text_pane(frame, area, "Solves by week", ui);
    let bar = |weeks_ago: u16| {
        let monday = ui.today().monday() - 7 * i32::from(weeks_ago);
        let solves: u32 = activity
            .solves_by_day
            .range(monday..monday + 7)
            .map(|(_, count)| count)
            .sum();
        let label = monday
            .date()
            .strftime(if monday.date().day() <= 7 {
                "%b"
            } else {
                "%-d"
            })
            .to_string();
        Bar::with_label(label, solves.into())
            .style(ui.theme.good)
            .value_style(ui.theme.good.reversed())
    };
    let bars: Vec<_> = (0..(inner.width + 1) / 4).rev().map(bar).collect();
    frame.render_widget(
        BarChart::vertical(bars)
            .bar_width(3)
            .label_style(ui.theme.dim),
        inner,
    );
}

pub fn median_by_tier(frame: &mut Frame, area: Rect, activity: &Activity, ui: &UiContext) {
    let inner = text_pane(frame, area, "Median time by tier", ui);
    let bars = activity.by_tier.iter().map(|&(tier, breakdown)| {
        let (style, seconds) = (
            ui.theme.tier(tier),
            breakdown.median.map_or(0.0, |time| time.seconds().ceil()),
        );
        let bar = Bar::with_label(tier.map_or("--", Tier::code), seconds as u64).style(style);
        bar.text_value(time_cell(breakdown.median).to_string())
            .value_style(style.reversed())
    });
    let width = (inner.width / activity.by_tier.len().max(1) as u16)
        .saturating_sub(1)
        .max(1);
    frame.render_widget(
        BarChart::vertical(bars.collect::<Vec<_>>()).bar_width(width),
        inner,
    );
}
