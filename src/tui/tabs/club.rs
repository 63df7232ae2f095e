//! Sets, and for the selected one the grid of players by puzzles.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
};

use super::{Selection, Tab};
use crate::{
    domain::{PlayerSlot, PuzzleSlot, SetSlot, State, Status, counted},
    insight::{Grid, SetProgress},
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        widgets::*,
    },
};

const SETS: usize = 0;
const GRID: usize = 1;

#[derive(Default)]
pub struct Club {
    panes: Panes,
    sets: Vec<SetSlot>,
    grid: Memo<(CacheKey, Option<SetSlot>), Grid>,
    stragglers: Stragglers,
    column: Cursor,
}

/// Sentences about the grid's players.
#[derive(Default)]
struct Stragglers {
    stuck: String,
    not_started: Option<String>,
}

impl Stragglers {
    const MOST_NAMED: usize = 100;

    fn of(grid: &Grid, state: &State) -> Self {
        let stuck = grid.stuck().into_iter().take(Self::MOST_NAMED);
        let stuck: Vec<_> = stuck
            .map(|(slot, count)| format!("{} ({count})", state[slot].name))
            .collect();
        let idle: Vec<_> = grid
            .not_started()
            .take(Self::MOST_NAMED)
            .map(|slot| state[slot].name.as_str())
            .collect();
        Self {
            stuck: if stuck.is_empty() {
                "Nobody is stuck.".into()
            } else {
                format!("Stuck: {}", stuck.join(", "))
            },
            not_started: (!idle.is_empty()).then(|| format!("Not started: {}", idle.join(", "))),
        }
    }
}

impl Club {
    fn set(&self) -> Option<SetSlot> {
        self.panes[SETS].of(&self.sets).copied()
    }

    fn cell(&self) -> Option<(PlayerSlot, PuzzleSlot)> {
        let (row, column) = (
            self.panes[GRID].of(&self.grid.rows)?,
            self.column.of(&self.grid.columns)?,
        );
        Some((row.0, column.0)).filter(|_| self.panes.focus() == GRID)
    }

    fn draw_grid(&mut self, frame: &mut Frame, area: Rect, set: SetSlot, ui: &UiContext) {
        let (state, grid, selected) = (ui.state(), &*self.grid, self.cell());
        let name_width = (area.width / 5).clamp(12, 28);
        let room = area.width.saturating_sub(name_width + 11);
        let width = (room / grid.columns.len().clamp(1, 999) as u16).clamp(9, 20) - 1;
        let visible = self.column.window(usize::from(room / (width + 1)));
        let more = (visible.len() < grid.columns.len()).then(|| {
            format!(
                " · puzzles {} to {} of {}",
                visible.start + 1,
                visible.end,
                grid.columns.len()
            )
        });
        let due = state[set]
            .due
            .map(|due| format!(" · {}", SetProgress::deadline(due, ui.today())));
        let title = format!(
            "{}{}{}",
            state[set].name,
            due.unwrap_or_default(),
            more.unwrap_or_default()
        );
        let puzzles = &grid.columns[visible];
        let headings = puzzles
            .iter()
            .map(|&(slot, _)| Column::left(state[slot].name.as_str(), width));
        let columns: Vec<_> = [
            Column::left("player", name_width),
            Column::right("solved", 6),
        ]
        .into_iter()
        .chain(headings)
        .collect();
        let [puzzles_tab, toggle] =
            [Action::Puzzles, Action::ToggleInSet].map(|action| ui.key(action));
        let if_empty = format!(
            "No players or no puzzles yet. On the Puzzles tab ({puzzles_tab}), {toggle} puts a puzzle in a set."
        );

        let inner = pane(frame, area, &title, self.panes.focus() == GRID, ui);
        List {
            title: &title,
            columns: &columns,
            if_empty: &if_empty,
        }
        .draw_rows(
            frame,
            inner,
            PaneState {
                cursor: &mut self.panes[GRID],
                focused: false,
            },
            ui,
            |index| {
                let (player, counts) = grid.rows[index];
                let cells = puzzles.iter().map(|&(puzzle, _)| {
                    let mut status = brief_status_cell(player, puzzle, ui);
                    if grid.is_late(state, player, puzzle) {
                        status.content = status.content.replacen(' ', "!", 1).into();
                    }
                    if selected == Some((player, puzzle)) {
                        styled(
                            format!("{:1$}", status.content, width.into()),
                            ui.theme.selected(),
                        )
                    } else {
                        status
                    }
                });
                let solved = styled(
                    format!("{}/{}", counts.solved, grid.columns.len()),
                    ui.theme.dim,
                );
                [cell(&state[player].name), solved]
                    .into_iter()
                    .chain(cells)
                    .collect()
            },
        );
    }

    fn draw_findings(&self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let (state, inner) = (ui.state(), text_pane(frame, area, "Who needs help", ui));
        let stops = self.grid.stops_most().map(|(slot, count)| {
            format!(
                "Stops most: {} ({})",
                state[slot].name,
                counted(count, "player")
            )
        });
        let selected = self.cell().map(|(player, puzzle)| {
            let status = match state.status(player, puzzle) {
                Status::NotAttempted => "not attempted".into(),
                _ => format!(
                    "{}{}, {}",
                    status_cell(Some(player), puzzle, ui),
                    if self.grid.is_late(state, player, puzzle) {
                        " after it was due"
                    } else {
                        ""
                    },
                    counted(state.attempts_between(player, puzzle).len(), "attempt")
                ),
            };
            format!("{} at {}: {status}", state[player].name, state[puzzle].name)
        });
        let Stragglers { stuck, not_started } = &self.stragglers;
        let lines = [
            (selected.as_deref(), Style::new().bold()),
            (stops.as_deref(), ui.theme.warn),
            (Some(stuck.as_str()), Style::new()),
            (not_started.as_deref(), ui.theme.dim),
        ];
        draw_lines(
            frame,
            inner,
            lines
                .into_iter()
                .flat_map(|(text, style)| paragraph(text.unwrap_or_default(), style, inner.width)),
        );
    }
}

impl Tab for Club {
    fn refresh(&mut self, ui: &UiContext) {
        let state = ui.state();
        self.sets = state.sets().map(|(slot, _)| slot).collect();
        match ui.view.set {
            Some(id) => {
                let wanted = ui.state().set_slot(id);
                self.panes[SETS].follow(&self.sets, |item| Some(*item) == wanted);
            }
            None => self.panes[SETS].reset(self.sets.len()),
        }
        let set = self.set();
        let is_new = self.grid.update((ui.cache_key(), set), || {
            set.map(|set| Grid::of(state, set)).unwrap_or_default()
        });
        if is_new {
            self.stragglers = Stragglers::of(&self.grid, state);
        }
        self.column.resize(self.grid.columns.len());
        self.panes[GRID].resize(if self.grid.columns.is_empty() {
            0
        } else {
            self.grid.rows.len()
        });
        self.panes.fall_back_to(SETS);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let [top, findings] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(6),
        ]));
        let [sets, grid] = top.layout(&Layout::horizontal([
            Constraint::Length((area.width / 5).min(32)),
            Constraint::Fill(1),
        ]));
        let if_empty = format!(
            "No sets yet. A set is a list of puzzles, such as a week's homework. Press {} to add one.",
            ui.key(Action::AddSet)
        );
        let list = List {
            title: "Sets",
            columns: &[Column::fill("")],
            if_empty: &if_empty,
        };
        let place = if self.sets.is_empty() { area } else { sets };
        list.draw(frame, place, self.panes.state(SETS), ui, |index| {
            vec![cell(&ui.state()[self.sets[index]].name)]
        });
        if let Some(set) = self.set() {
            self.draw_grid(frame, grid, set, ui);
            self.draw_findings(frame, findings, ui);
        }
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    /// In the grid, left and right move from cell to cell.
    fn go(&mut self, action: Action) {
        match (self.panes.focus(), action) {
            (GRID, Action::Right) => self.column.shift(1),
            (GRID, Action::Left) if self.column.index() > 0 => self.column.shift(-1),
            _ => self.panes.go(action),
        }
    }

    fn selection(&self, ui: &UiContext) -> Selection {
        let attempt = self
            .cell()
            .and_then(|(player, puzzle)| ui.state().attempts_between(player, puzzle).pop());
        let (player, puzzle) = self.cell().unzip();
        Selection {
            player,
            puzzle,
            attempt,
            set: self.set(),
            tag: None,
        }
    }

    fn actions(&self, _: &UiContext) -> Vec<Action> {
        use Action::*;
        match self.panes.focus() {
            SETS => vec![AddSet, EditSet, DeleteSet, ExportGrid, ShowPuzzle],
            _ => vec![
                EditAttempt,
                DeleteAttempt,
                Solved,
                Award,
                ExportGrid,
                ShowPuzzle,
                AddSet,
            ],
        }
    }

    fn remember(&self, ui: &mut UiContext) {
        ui.view.set = self.set().map(|slot| ui.state()[slot].id);
    }
}
