//! The two panes about the selected player: the XP log and the attempts.

use ratatui::{Frame, layout::Rect, text::Span};

use crate::{
    domain::{AttemptSlot, PlayerSlot, State, XpEntry, XpItem},
    tui::{
        action::Action,
        context::UiContext,
        tabs::attempt_list::{AttemptList, Subject},
        widgets::{Column, List, PaneState, Row, cell, day_cell},
    },
};

/// From this width on, the XP log has a wider column for its sums.
const ROOMY: u16 = 60;

/// What one player has done. The default is the record of nobody.
#[derive(Default)]
pub struct Record {
    /// Whose record it is.
    player: Option<PlayerSlot>,
    /// What they earned XP for, newest first.
    pub xp_log: Vec<XpItem>,
    /// Their attempts, newest first.
    pub attempts: Vec<AttemptSlot>,
}

impl Record {
    /// Gathers a player's record.
    pub fn of(player: PlayerSlot, state: &State) -> Self {
        let mut xp_log = state.xp_items(player);
        xp_log.reverse();
        let mut attempts = state.attempts_in_play_order(player);
        attempts.reverse();
        Self {
            player: Some(player),
            xp_log,
            attempts,
        }
    }

    /// Draws the pane of the XP log.
    pub fn draw_xp_log(&self, frame: &mut Frame, area: Rect, pane: PaneState, ui: &UiContext) {
        let title = match self.player {
            Some(player) => format!("XP log · {}", ui.state()[player].name),
            None => "XP log".to_owned(),
        };
        let sum_width = if area.width >= ROOMY { 24 } else { 16 };
        let list = List {
            title: &title,
            columns: &[
                Column::right("", 6),
                Column::fill(""),
                Column::right("", sum_width),
            ],
            if_empty: &how_to_earn_xp(ui),
        };
        list.draw(frame, area, pane, ui, |index| {
            self.xp_row(self.xp_log[index], ui).unwrap_or_default()
        });
    }

    /// Draws the pane of the attempts.
    pub fn draw_attempts(&self, frame: &mut Frame, area: Rect, pane: PaneState, ui: &UiContext) {
        let list = AttemptList {
            attempts: &self.attempts,
            subject: Subject::Puzzle,
            if_empty: "Solves and abandons are listed here.",
        };
        list.draw(frame, area, pane, ui);
    }

    /// The cells of one entry of the XP log.
    fn xp_row(&self, item: XpItem, ui: &UiContext) -> Option<Row> {
        let player = self.player?;
        let entry = ui.state().xp_entry(player, item)?;
        Some(vec![
            day_cell(entry.date, ui),
            cell(ui.viewer().xp_reason(player, &entry)),
            sum_cell(&entry, ui),
        ])
    }
}

/// How an entry's XP came about, in the colour of its tier if it is a solve.
fn sum_cell(entry: &XpEntry, ui: &UiContext) -> Span<'static> {
    let viewer = ui.viewer();
    let Some(sum) = viewer.xp_formula(entry) else {
        return Span::styled("tier hidden", ui.theme.dim);
    };
    let style = if entry.solve().is_some() {
        ui.theme.tier(viewer.paid_tier(entry))
    } else {
        ui.theme.accent
    };
    Span::styled(sum, style)
}

/// What an empty XP log says.
fn how_to_earn_xp(ui: &UiContext) -> String {
    let key = ui.key(Action::Entry);
    format!("No XP yet. Press {key} to log a solve.")
}
