//! The pane that ranks the players.

use ratatui::{Frame, layout::Rect};

use crate::{
    domain::{PlayerSlot, grouped},
    insight::{Period, Placing, leaderboard},
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        tabs::common::width_of,
        widgets::{Column, List, PaneState, Row, bar, best_matches, cell, styled},
    },
};

/// From this width on, the pane has a longer gauge and a column for the puzzles solved.
const ROOMY: u16 = 56;

/// The players by their XP in the view's period.
#[derive(Default)]
pub struct Leaderboard {
    /// Every player, the most XP first.
    everyone: Memo<(CacheKey, Period), Vec<Placing>>,
    /// Those who match the view's filter, the best match first.
    shown: Memo<(CacheKey, Period, String), Vec<Placing>>,
}

impl Leaderboard {
    /// Catches up with the log, the period and the filter.
    pub fn refresh(&mut self, ui: &UiContext) {
        let state = ui.state();
        let period = ui.view.period;
        let filter = &ui.view.player_filter;
        self.everyone.update((ui.cache_key(), period), || {
            leaderboard(state, period, ui.today())
        });
        let key = (ui.cache_key(), period, filter.clone());
        self.shown.update(key, || {
            best_matches(filter, &self.everyone, |placing| {
                state[placing.player].name.as_str()
            })
        });
    }

    /// The rows, from the top.
    pub fn shown(&self) -> &[Placing] {
        &self.shown
    }

    /// Draws the pane.
    pub fn draw(&self, frame: &mut Frame, area: Rect, pane: PaneState, ui: &UiContext) {
        let is_roomy = area.width >= ROOMY;
        let gauge_width = if is_roomy { 16 } else { 6 };
        let mut columns = vec![
            Column::right("#", width_of(self.everyone.len())),
            Column::fill("player"),
            Column::right("XP", self.xp_width()),
            Column::right("Lv", 3),
            Column::left("next", gauge_width),
        ];
        if is_roomy {
            columns.push(Column::right("solved", 7));
        }
        let list = List {
            title: &title(ui),
            columns: &columns,
            if_empty: &if_empty(ui),
        };
        list.draw(frame, area, pane, ui, |index| {
            row(self.shown[index], gauge_width, ui)
        });
    }

    /// The width of the XP column. The longest figure is the first, or the last if that is negative.
    fn xp_width(&self) -> u16 {
        let ends = [self.everyone.first(), self.everyone.last()];
        ends.into_iter()
            .flatten()
            .map(|placing| width_of(grouped(placing.xp)))
            .fold(3, u16::max)
    }
}

/// The pane's title, with the period and the filter.
fn title(ui: &UiContext) -> String {
    let period = ui.view.period.phrase();
    match ui.view.player_filter.as_str() {
        "" => format!("Leaderboard · {period}"),
        filter => format!("Leaderboard · {period} · /{filter}"),
    }
}

/// Why no player is listed, and what to do about it.
fn if_empty(ui: &UiContext) -> String {
    if ui.state().player_count() == 0 {
        let key = ui.key(Action::AddPlayer);
        format!("No players yet. Press {key} to add one.")
    } else {
        let key = ui.key(Action::ClearFilter);
        format!("No player matches. Press {key} to clear the filter.")
    }
}

/// The cells of one player.
fn row(placing: Placing, gauge_width: u16, ui: &UiContext) -> Row {
    let state = ui.state();
    let player = &state[placing.player];
    let gauge = bar(state.settings.curve.progress(player.xp), gauge_width.into());
    vec![
        styled(placing.rank, ui.theme.dim),
        cell(format!("{}{}", player.name, role(placing.player, ui))),
        cell(grouped(placing.xp)),
        cell(state.level(placing.player)),
        styled(gauge, ui.theme.accent),
        cell(grouped(player.solved)),
    ]
}

/// What follows the name of a coach, or of the active player among others.
fn role(player: PlayerSlot, ui: &UiContext) -> &'static str {
    if ui.state()[player].is_coach() {
        " (coach)"
    } else if ui.me() == Some(player) && ui.state().player_count() > 1 {
        " (you)"
    } else {
        ""
    }
}
