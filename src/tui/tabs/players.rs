//! The leaderboard, with the selected player's XP log and attempts.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Span,
};

use super::{Selection, Tab, WIDE};
use crate::{
    domain::{AttemptSlot, PlayerSlot, XpItem, grouped},
    insight::{Period, Placing, leaderboard},
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        widgets::*,
    },
};

const BOARD: usize = 0;
const XP_LOG: usize = 1;
const ATTEMPTS: usize = 2;

#[derive(Default)]
pub struct Players {
    panes: Panes,
    /// One for each period.
    boards: [Memo<CacheKey, Vec<Placing>>; 3],
    shown: Memo<(CacheKey, Period, String), Vec<Placing>>,
    record: Memo<(CacheKey, Option<PlayerSlot>), Record>,
}

/// Both newest first.
#[derive(Default)]
struct Record {
    xp_log: Vec<XpItem>,
    attempts: Vec<AttemptSlot>,
}

impl Record {
    fn of(player: PlayerSlot, ui: &UiContext) -> Self {
        let state = ui.state();
        let mut attempts: Vec<_> = state.attempts_by(player).map(|(slot, _)| slot).collect();
        state.sort_by_play(&mut attempts);
        let mut xp_log = state.xp_items(player);
        attempts.reverse();
        xp_log.reverse();
        Self { xp_log, attempts }
    }
}

impl Players {
    fn player(&self) -> Option<PlayerSlot> {
        self.panes[BOARD]
            .of(&self.shown)
            .map(|placing| placing.player)
    }

    fn draw_board(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let (state, view, roomy) = (ui.state(), &ui.view, area.width >= 56);
        let filter = if view.player_filter.is_empty() {
            String::new()
        } else {
            format!(" · /{}", view.player_filter)
        };
        let board = &self.boards[view.period as usize];
        let digits = |number: Option<i64>| grouped(number.unwrap_or(0)).len() as u16;
        let xp_width = digits(board.first().map(|it| it.xp))
            .max(digits(board.last().map(|it| it.xp)))
            .max(3);
        let bar_width = if roomy { 16 } else { 6 };
        let mut columns = vec![
            Column::right("#", board.len().to_string().len() as u16),
            Column::fill("player"),
            Column::right("XP", xp_width),
            Column::right("Lv", 3),
            Column::left("next", bar_width),
        ];
        columns.extend(roomy.then(|| Column::right("solved", 7)));
        let if_empty = match state.player_count() {
            0 => format!(
                "No players yet. Press {} to add one.",
                ui.key(Action::AddPlayer)
            ),
            _ => format!(
                "No player matches. Press {} to clear the filter.",
                ui.key(Action::ClearFilter)
            ),
        };
        let list = List {
            title: &format!("Leaderboard · {}{filter}", view.period.phrase()),
            columns: &columns,
            if_empty: &if_empty,
        };
        list.draw(frame, area, self.panes.state(BOARD), ui, |index| {
            let Placing {
                rank,
                player: slot,
                xp,
            } = self.shown[index];
            let player = &state[slot];
            let role = if player.is_coach() {
                " (coach)"
            } else if ui.me() == Some(slot) && state.player_count() > 1 {
                " (you)"
            } else {
                ""
            };
            let progress = Span::styled(
                bar(state.settings.curve.progress(player.xp), bar_width.into()),
                ui.theme.accent,
            );
            let name = format!("{}{role}", player.name).into();
            vec![
                styled(rank, ui.theme.dim),
                name,
                grouped(xp).into(),
                cell(state.level(slot)),
                progress,
                grouped(player.solved).into(),
            ]
        });
    }

    fn draw_record(
        &mut self,
        frame: &mut Frame,
        [xp_area, attempts_area]: [Rect; 2],
        ui: &UiContext,
    ) {
        let (state, player) = (ui.state(), self.player());
        let first_steps = match state.puzzle_count() {
            0 => format!(
                "No XP yet. Go to the Puzzles tab ({}) and add a puzzle.",
                ui.key(Action::Puzzles)
            ),
            _ => format!(
                "No XP yet. Press {} to log a solve.",
                ui.key(Action::Solved)
            ),
        };
        let title = player.map_or("XP log".into(), |slot| {
            format!("XP log · {}", state[slot].name)
        });
        let columns = [
            Column::right("", 6),
            Column::fill(""),
            Column::right("", if xp_area.width < 60 { 16 } else { 24 }),
        ];
        List {
            title: &title,
            columns: &columns,
            if_empty: &first_steps,
        }
        .draw(frame, xp_area, self.panes.state(XP_LOG), ui, |index| {
            let entry = player.and_then(|player| state.xp_entry(player, self.record.xp_log[index]));
            let cells = entry.map(|entry| {
                let style = entry
                    .solve()
                    .map_or(ui.theme.accent, |(_, tier)| ui.theme.tier(tier));
                let may_read =
                    player.is_some_and(|player| ui.session.actor.may_read_notes(state, player));
                let reason = if may_read || entry.solve().is_some() {
                    entry.reason(state)
                } else {
                    entry.source().into()
                };
                vec![
                    day_cell(entry.date, ui),
                    Span::from(reason),
                    Span::styled(entry.sum(), style),
                ]
            });
            cells.unwrap_or_default()
        });
        let list = List {
            title: "Attempts",
            columns: &attempt_columns(),
            if_empty: "Solves and abandons are listed here.",
        };
        list.draw(
            frame,
            attempts_area,
            self.panes.state(ATTEMPTS),
            ui,
            |index| {
                let attempt = self.record.attempts[index];
                attempt_row(attempt, &state[state[attempt].puzzle].name, ui)
            },
        );
    }
}

impl Tab for Players {
    fn refresh(&mut self, ui: &UiContext) {
        let (state, view, outlook) = (ui.state(), &ui.view, ui.cache_key());
        let board = &mut self.boards[view.period as usize];
        board.update(outlook, || leaderboard(state, view.period, ui.today()));
        self.shown
            .update((outlook, view.period, view.player_filter.clone()), || {
                best_matches(&view.player_filter, board, |it| {
                    state[it.player].name.as_str()
                })
            });
        match ui.view.player {
            Some(id) => {
                let wanted = ui.state().player_slot(id);
                self.panes[BOARD].follow(&self.shown, |item| Some(item.player) == wanted);
            }
            None => self.panes[BOARD].reset(self.shown.len()),
        }
        let player = self.player();
        self.record
            .update((ui.cache_key(), player), || match player {
                Some(player) => Record::of(player, ui),
                None => Record::default(),
            });
        self.panes[XP_LOG].resize(self.record.xp_log.len());
        self.panes[ATTEMPTS].resize(self.record.attempts.len());
        self.panes.fall_back_to(BOARD);
        self.panes.rewind_after(BOARD);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let [board, xp_log, attempts] = if area.width >= WIDE + 40 {
            area.layout(&Layout::horizontal([Constraint::Fill(1); 3]))
        } else {
            let [board, record] = area.layout(&Layout::horizontal([
                Constraint::Fill(3),
                Constraint::Fill(4),
            ]));
            let [xp_log, attempts] = record.layout(&Layout::vertical([Constraint::Fill(1); 2]));
            [board, xp_log, attempts]
        };
        self.draw_board(frame, board, ui);
        self.draw_record(frame, [xp_log, attempts], ui);
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    fn selection(&self, ui: &UiContext) -> Selection {
        let attempt = match (
            self.panes.focus(),
            self.panes[XP_LOG].of(&self.record.xp_log),
        ) {
            (XP_LOG, Some(XpItem::Solve(attempt))) => Some(*attempt),
            (ATTEMPTS, _) => self.panes[ATTEMPTS].of(&self.record.attempts).copied(),
            _ => None,
        };
        Selection {
            player: self.player(),
            puzzle: attempt.map(|slot| ui.state()[slot].puzzle),
            attempt,
            ..Selection::default()
        }
    }

    fn actions(&self, ui: &UiContext) -> Vec<Action> {
        use Action::*;
        let clear = (!ui.view.player_filter.is_empty()).then_some(ClearFilter);
        let own: &[Action] = match self.panes.focus() {
            BOARD => &[
                AddPlayer,
                Solved,
                SwitchPlayer,
                Award,
                EditPlayer,
                ShowStats,
                Period,
                Filter,
                DeletePlayer,
                JoinPlayers,
            ],
            _ => &[EditAttempt, DeleteAttempt, ShowPuzzle, Award, AddPlayer],
        };
        clear.into_iter().chain(own.iter().copied()).collect()
    }

    fn remember(&self, ui: &mut UiContext) {
        ui.view.player = self.player().map(|slot| ui.state()[slot].id);
    }
}
