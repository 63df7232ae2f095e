//! The top of the screen: the titles of the tabs, and the active player's level, streak and timer.

use ratatui::{
    Frame,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};
use strum::IntoEnumIterator;

use crate::{
    domain::{PlayerSlot, Rank, grouped},
    insight::{Streak, multipliers_in_force},
    store::Timer,
    tui::{
        action::Action,
        context::UiContext,
        launch::Mode,
        view::TabId,
        widgets::{bar, draw_line, fit, padded},
    },
};

/// From this width on, the tabs and the player share one line.
const ONE_LINE_WIDTH: u16 = 150;
/// The most columns that the player's name takes.
const NAME_WIDTH: usize = 18;
/// The columns of the gauge that shows the way to the next level.
const GAUGE_WIDTH: usize = 8;
/// The columns that are left for a timer.
const TIMER_WIDTH: usize = 24;
/// The columns that a timer takes besides its puzzle's name and its time: ` · ▶ ` and a space.
const TIMER_MARGIN: usize = 6;

/// Where the title of a tab was drawn.
pub struct TabTitle {
    /// The tab.
    pub tab: TabId,
    /// The cells of its title.
    pub area: Rect,
}

/// The rows that the header takes in a window of this width.
pub fn height(width: u16) -> u16 {
    if width >= ONE_LINE_WIDTH { 1 } else { 2 }
}

/// Draws the header for a player with this streak, and returns where the tabs are.
pub fn draw(frame: &mut Frame, area: Rect, streak: Streak, ui: &UiContext) -> Vec<TabTitle> {
    let mut tabs = Line::from(Span::styled(" solvelog ", ui.theme.accent.bold()));
    let mut titles = Vec::new();
    let is_signed_out = ui.mode == Mode::Kiosk && ui.me().is_none();
    if !is_signed_out {
        for tab in TabId::iter() {
            let title = tab_title(tab, ui);
            let area = Rect::new(tabs.width() as u16, area.y, title.width() as u16, 1);
            titles.push(TabTitle { tab, area });
            tabs.push_span(title);
        }
    }
    let tabs_width = tabs.width() as u16;
    draw_line(frame, area, tabs);

    if area.height == 1 {
        let width = area.width.saturating_sub(tabs_width);
        let beside = padded(Rect::new(tabs_width, area.y, width, 1));
        let status = status(beside.width.into(), streak, ui);
        frame.render_widget(status.right_aligned(), beside);
    } else {
        let below = padded(Rect::new(area.x, area.y + 1, area.width, 1));
        frame.render_widget(status(below.width.into(), streak, ui), below);
    }
    titles
}

/// The key and the name of a tab, highlighted if it is the one shown.
fn tab_title(tab: TabId, ui: &UiContext) -> Span<'static> {
    let label = tab.action().about().label;
    let text = match ui.keymap.keys(tab.action()).first() {
        Some(key) => format!(" {key} {label} "),
        None => format!(" {label} "),
    };
    let style = if tab == ui.view.tab {
        ui.theme.selected()
    } else {
        Style::new()
    };
    Span::styled(text, style)
}

/// How much the line about the player says. A narrow window gets the fullest form that fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    /// The name, the level, and only what asks for attention, in few words.
    Least,
    /// Also the XP and any streak.
    Figures,
    /// Also how long a multiplier holds.
    Spans,
    /// Also the gauge.
    Gauge,
    /// Also the rank.
    Rank,
}

/// Who is playing and how they are doing, within `width`.
fn status(width: usize, streak: Streak, ui: &UiContext) -> Line<'static> {
    let mut line = Line::default();
    if ui.mode == Mode::Demo {
        line.push_span(Span::styled("Generated sample · ", ui.theme.warn));
    }
    let Some(me) = ui.me() else {
        if ui.mode != Mode::Kiosk && ui.state().player_count() > 0 {
            let key = ui.key(Action::SwitchPlayer);
            let text = format!("Nobody is playing. Press {key} to choose a player.");
            line.push_span(Span::styled(text, ui.theme.dim));
        }
        return line;
    };

    let reserved = if ui.timer().is_some() { TIMER_WIDTH } else { 0 };
    let room = width.saturating_sub(line.width() + reserved);
    let about_player = |detail| {
        let mut about = name_and_level(me, detail, ui);
        about.extend(streak_and_multipliers(streak, detail, ui));
        about
    };
    let fuller = [Detail::Rank, Detail::Gauge, Detail::Spans, Detail::Figures];
    let fitting = fuller
        .into_iter()
        .map(about_player)
        .find(|about| about.width() <= room);
    line.extend(fitting.unwrap_or_else(|| about_player(Detail::Least)));

    if let Some(timer) = ui.timer() {
        let room = width.saturating_sub(line.width());
        line.push_span(" · ");
        line.push_span(timer_text(timer, room, ui));
    }
    line
}

/// The active player's name, level, rank, way to the next level, and XP.
fn name_and_level(me: PlayerSlot, detail: Detail, ui: &UiContext) -> Line<'static> {
    let state = ui.state();
    let player = &state[me];
    let level = state.level(me);
    let mut line = Line::from(fit(player.name.as_str(), NAME_WIDTH).bold());
    if ui.viewer().is_coach() {
        line.push_span(" (coach)");
    }
    line.push_span(format!(" · Lv {level}"));
    if detail >= Detail::Rank {
        line.push_span(format!(" {}", Rank::of(level)));
    }
    if detail >= Detail::Gauge {
        let gauge = bar(state.settings.curve.progress(player.xp), GAUGE_WIDTH);
        line.push_span(Span::styled(format!(" {gauge}"), ui.theme.accent));
    } else if detail >= Detail::Figures {
        line.push_span(" ·");
    }
    if detail >= Detail::Figures {
        line.push_span(format!(" {} XP", grouped(player.xp)));
    }
    line
}

/// The streak, with a warning if it ends today, and the multipliers that hold.
fn streak_and_multipliers(streak: Streak, detail: Detail, ui: &UiContext) -> Vec<Span<'static>> {
    let mut parts = Vec::new();
    let days = format!("{}-day streak", streak.current);
    if streak.ends_today && detail == Detail::Least {
        parts.push(Span::styled("streak ends today", ui.theme.warn.bold()));
    } else if streak.ends_today {
        parts.push(Span::styled(
            format!("{days} ends today"),
            ui.theme.warn.bold(),
        ));
    } else if streak.current > 0 && detail >= Detail::Figures {
        parts.push(Span::raw(days));
    }
    for (multiplier, span) in multipliers_in_force(ui.state(), ui.now()) {
        let span = if detail >= Detail::Spans { &span } else { "" };
        parts.push(Span::styled(
            format!("{multiplier}{span}"),
            ui.theme.good.bold(),
        ));
    }
    let with_separators = parts.into_iter().flat_map(|part| [Span::raw(" · "), part]);
    with_separators.collect()
}

/// A timer's puzzle and time. The puzzle's name is cut so that the time fits into `room`.
fn timer_text(timer: &Timer, room: usize, ui: &UiContext) -> Span<'static> {
    let is_running = timer.watch.is_running();
    let mark = if is_running { "▶" } else { "‖" };
    let mut time = timer.watch.elapsed(ui.now().instant).rounded().to_string();
    if !is_running {
        time.push_str(" paused");
    }
    let name_width = room.saturating_sub(time.len() + TIMER_MARGIN);
    let name = fit(timer.puzzle_name.as_str(), name_width);
    Span::styled(format!("{mark} {name} {time}"), ui.theme.warn.bold())
}
