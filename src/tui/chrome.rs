//! What frames every tab: the header, the footer, messages and the level-up.

use jiff::{SignedDuration, Timestamp};
use ratatui::{
    Frame,
    layout::{Constraint, Position, Rect},
    style::Stylize,
    text::{Line, Span},
    widgets::{Clear, Paragraph, Wrap},
};
use strum::IntoEnumIterator;

use super::{
    Mode,
    action::Action,
    context::{CacheKey, Message, UiContext},
    hint::Hint,
    memo::Memo,
    view::TabId,
    widgets::{bar, draw_lines, fit, popup, wrapped},
};
use crate::{
    domain::{Level, Now, grouped},
    insight::Streak,
};

const SMALLEST: (u16, u16) = (80, 24);
/// From this width on, tabs and player share one line.
const ONE_LINE_HEADER: u16 = 150;
const CELEBRATION: SignedDuration = SignedDuration::from_secs(3);

#[derive(Default)]
pub struct Chrome {
    streak: Memo<CacheKey, Streak>,
    tab_areas: Vec<Rect>,
    celebration: Option<(Level, Timestamp)>,
}

impl Chrome {
    pub fn refresh(&mut self, ui: &UiContext) {
        self.streak.update(ui.cache_key(), || {
            ui.me()
                .map(|me| Streak::of(ui.state(), me, &ui.session.now))
                .unwrap_or_default()
        });
        self.celebration.take_if(|(_, since)| {
            ui.session.now.instant.duration_since(*since).abs() > CELEBRATION
        });
    }

    pub fn celebrate(&mut self, level: Level, now: &Now) {
        self.celebration = Some((level, now.instant));
    }

    pub fn stop_celebrating(&mut self) {
        self.celebration = None;
    }

    pub fn is_celebrating(&self) -> bool {
        self.celebration.is_some()
    }

    pub fn tab_at(&self, at: Position) -> Option<TabId> {
        self.tab_areas
            .iter()
            .zip(TabId::iter())
            .find(|(area, _)| area.contains(at))
            .map(|(_, tab)| tab)
    }

    /// Gives the room that is left for the tab, unless the window is too small for any.
    pub fn draw_header(&mut self, frame: &mut Frame, ui: &UiContext) -> Option<Rect> {
        let (area, theme) = (frame.area(), &ui.theme);
        self.tab_areas.clear();
        if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
            let text = format!(
                "Window too small: {}×{}. solvelog needs {}×{}.",
                area.width, area.height, SMALLEST.0, SMALLEST.1
            );
            frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
            return None;
        }
        let mut line = Line::from(Span::styled(" solvelog ", theme.accent.bold()));
        let is_signed_out = ui.mode == Mode::Kiosk && ui.me().is_none();
        for tab in TabId::iter().filter(|_| !is_signed_out) {
            let key = ui
                .keymap
                .keys(tab.action())
                .first()
                .map(|key| format!("{key} "))
                .unwrap_or_default();
            let style = if tab == ui.view.tab {
                theme.selected()
            } else {
                Default::default()
            };
            let title = Span::styled(format!(" {key}{} ", tab.action().about().label), style);
            self.tab_areas
                .push(Rect::new(line.width() as u16, 0, title.width() as u16, 1));
            line.push_span(title);
        }
        let lines = if area.width >= ONE_LINE_HEADER { 1 } else { 2 };
        let taken = if lines == 1 { line.width() as u16 } else { 0 };
        draw_lines(frame, area, [line]);
        let room = Rect::new(
            taken + 1,
            lines - 1,
            area.width.saturating_sub(taken + 2),
            1,
        )
        .intersection(area);
        let status = self.status(ui, room.width.into());
        frame.render_widget(
            if lines == 1 {
                status.right_aligned()
            } else {
                status
            },
            room,
        );
        Some(Rect::new(0, lines, area.width, area.height - lines - 1))
    }

    fn status(&self, ui: &UiContext, width: usize) -> Line<'static> {
        let (state, theme) = (ui.state(), &ui.theme);
        let mut line = Line::default();
        if ui.mode == Mode::Demo {
            line.push_span(Span::styled("Generated sample · ", theme.warn));
        }
        let Some(me) = ui.me() else {
            let can_choose = ui.mode != Mode::Kiosk && state.player_count() > 0;
            let text = format!(
                "Nobody is playing. Press {} to choose a player.",
                ui.key(Action::SwitchPlayer)
            );
            line.extend(can_choose.then(|| Span::styled(text, theme.dim)));
            return line;
        };
        let role = if ui.session.actor.coach(state).is_some() {
            " (coach)"
        } else {
            ""
        };
        line.extend([
            fit(state[me].name.as_str(), 18).bold(),
            format!("{role} · Lv {} ", state.level(me)).into(),
            Span::styled(
                bar(state.settings.curve.progress(state[me].xp), 8),
                theme.accent,
            ),
            format!(" {} XP", grouped(state[me].xp)).into(),
        ]);
        let streak = Span::from(format!(" · {}-day streak", self.streak.current));
        let room_for_timer = if ui.timer().is_some() { 24 } else { 0 };
        if self.streak.current > 0 && line.width() + streak.width() + room_for_timer <= width {
            line.push_span(streak);
        }
        if let Some(timer) = ui.timer() {
            let time = timer.watch.elapsed(ui.session.now.instant).rounded();
            let (mark, time) = if timer.watch.is_running() {
                ("▶", time.to_string())
            } else {
                ("‖", format!("{time} paused"))
            };
            let name = fit(
                timer.puzzle_name.as_str(),
                width.saturating_sub(line.width() + time.len() + 6),
            );
            line.extend([
                " · ".into(),
                Span::styled(format!("{mark} {name} {time}"), theme.warn.bold()),
            ]);
        }
        line
    }

    /// Hints are dropped from the end to fit, but the last stays: it leads to the rest.
    pub fn draw_footer(&self, frame: &mut Frame, hints: &[Hint], ui: &UiContext) {
        let (area, theme) = (frame.area(), &ui.theme);
        let width_of = |Hint { key, label }: &Hint| Span::from(key).width() + label.len() + 3;
        let mut room = usize::from(area.width).saturating_sub(hints.last().map_or(0, width_of));
        let fitting = hints
            .iter()
            .take(hints.len().saturating_sub(1))
            .take_while(|hint| {
                room.checked_sub(width_of(hint))
                    .inspect(|&left| room = left)
                    .is_some()
            });
        let spans = fitting.chain(hints.last()).flat_map(|Hint { key, label }| {
            [
                Span::styled(format!(" {key}"), theme.accent.bold()),
                format!(" {label} ").into(),
            ]
        });
        draw_lines(
            frame,
            Rect::new(0, area.height - 1, area.width, 1),
            [spans.collect()],
        );
        draw_message(frame, ui);
        if let Some((level, _)) = self.celebration {
            let inner = popup(frame, area, "Level up", (34, 7), ui);
            let lines = vec![
                Line::from("★ ★ ★"),
                Line::from(format!("Level {level} reached")).bold(),
                Line::from("★ ★ ★"),
            ];
            frame.render_widget(
                Paragraph::new(lines).centered().style(theme.warn),
                inner.centered_vertically(Constraint::Length(3)),
            );
        }
    }
}

/// Above the footer, on as many lines as it takes.
fn draw_message(frame: &mut Frame, ui: &UiContext) {
    let (area, theme) = (frame.area(), &ui.theme);
    let (text, style) = match (&ui.message, ui.session.store.trouble()) {
        (Some(Message::Refused(refusal)), _) | (_, Some(refusal)) => {
            (format!("✗ {refusal}"), theme.bad)
        }
        (Some(Message::Notice(notice)), _) => (format!("! {notice}"), theme.warn),
        (Some(Message::Done(done)), _) => (format!("✓ {done}"), theme.good),
        (None, None) => return,
    };
    let lines: Vec<_> = wrapped(&text, usize::from(area.width) - 2)
        .into_iter()
        .take(6)
        .map(|line| Line::from(format!(" {line}")))
        .collect();
    let place = Rect::new(
        0,
        area.height - 1 - lines.len() as u16,
        area.width,
        lines.len() as u16,
    );
    frame.render_widget(Clear, place);
    frame.render_widget(Paragraph::new(lines).style(style.reversed()), place);
}
