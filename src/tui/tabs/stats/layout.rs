//! Where the panes of the Stats tab go.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::tui::tabs::common::WIDE;

/// From this height on, there is room for two more charts and the badges.
const TALL: u16 = 40;
/// The width of the calendar's pane when it shows a whole year.
const CALENDAR_WIDTH: u16 = 113;
/// The height of the calendar's pane with its legend.
const CALENDAR_HEIGHT: u16 = 12;
/// The height of the table by tier when it has a row for every tier and for the unrated.
const BY_TIER_HEIGHT: u16 = 10;

/// The area of each pane.
pub struct Areas {
    /// The three lines at the top.
    pub summary: Rect,
    /// The calendar of solves.
    pub calendar: Rect,
    /// The chart of solves by week, if there is room for it.
    pub solves_by_week: Option<Rect>,
    /// The chart of XP over time.
    pub xp_over_time: Rect,
    /// The badges, if there is room for them.
    pub badges: Option<Rect>,
    /// The table of results by tier.
    pub by_tier: Rect,
    /// The chart of median times by tier, if there is room for it.
    pub median_by_tier: Option<Rect>,
    /// The table of results by tag.
    pub by_tag: Rect,
    /// The list of puzzles.
    pub puzzles: Rect,
}

impl Areas {
    /// Divides the tab's area into the summary, a row of charts and a row of tables.
    pub fn within(area: Rect) -> Self {
        let is_tall = area.height >= TALL;
        let charts_height = if is_tall { area.height * 2 / 5 + 4 } else { 10 };
        let [summary, charts, tables] = area.layout(&Layout::vertical([
            Constraint::Length(3),
            Constraint::Length(charts_height),
            Constraint::Fill(1),
        ]));
        let [calendar, xp_over_time] = charts.layout(&Layout::horizontal([
            Constraint::Length((area.width.saturating_mul(11) / 20).min(CALENDAR_WIDTH)),
            Constraint::Fill(1),
        ]));
        let shares = if area.width >= WIDE {
            [1, 1, 1]
        } else {
            [26, 28, 26]
        };
        let [by_tier, by_tag, puzzles] =
            tables.layout(&Layout::horizontal(Constraint::from_fills(shares)));
        let mut areas = Self {
            summary,
            calendar,
            solves_by_week: None,
            xp_over_time,
            badges: None,
            by_tier,
            median_by_tier: None,
            by_tag,
            puzzles,
        };
        if is_tall {
            areas.solves_by_week = Some(split_off_below(&mut areas.calendar, CALENDAR_HEIGHT));
            areas.badges = Some(split_off_below(&mut areas.xp_over_time, CALENDAR_HEIGHT));
            areas.median_by_tier = Some(split_off_below(&mut areas.by_tier, BY_TIER_HEIGHT));
        }
        areas
    }
}

/// Shortens `area` to `height` rows, and returns the rows below them.
fn split_off_below(area: &mut Rect, height: u16) -> Rect {
    let [kept, below] = area.layout(&Layout::vertical([
        Constraint::Length(height),
        Constraint::Fill(1),
    ]));
    *area = kept;
    below
}
