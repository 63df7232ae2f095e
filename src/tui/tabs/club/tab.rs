//! The Club tab's layout, list of sets, selection and actions.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
};

use super::{
    findings::Findings,
    grid::{GridCell, GridPane},
};
use crate::{
    domain::SetSlot,
    insight::Grid,
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        tabs::tab::{Selection, Tab},
        widgets::{Column, Cursor, List, Panes, cell},
    },
};

/// The pane of the sets.
const SETS: usize = 0;
/// The pane of the grid, whose cursor is on a player.
const GRID: usize = 1;

/// The actions while the sets have the keys.
const ON_A_SET: &[Action] = &[
    Action::AddSet,
    Action::EditSet,
    Action::DeleteSet,
    Action::ExportGrid,
    Action::ShowPuzzle,
];

/// The actions while the grid has the keys.
const ON_A_CELL: &[Action] = &[
    Action::EditAttempt,
    Action::DeleteAttempt,
    Action::Solved,
    Action::Award,
    Action::ExportGrid,
    Action::ShowPuzzle,
    Action::AddSet,
];

/// The Club tab.
#[derive(Default)]
pub struct Club {
    /// The cursors of the sets and of the grid's rows.
    panes: Panes,
    /// The cursor of the grid's columns.
    column: Cursor,
    /// Every set.
    sets: Vec<SetSlot>,
    /// The grid of the selected set.
    grid: Memo<(CacheKey, Option<SetSlot>), Grid>,
    /// That grid in words.
    findings: Memo<(CacheKey, Option<SetSlot>), Findings>,
}

impl Club {
    /// The selected set.
    fn set(&self) -> Option<SetSlot> {
        self.panes[SETS].of(&self.sets).copied()
    }

    /// The selected cell, while the grid has the keys.
    fn cell(&self) -> Option<GridCell> {
        let &(player, _) = self.panes.focused_item(GRID, &self.grid.rows)?;
        let &(puzzle, _) = self.column.of(&self.grid.columns)?;
        Some(GridCell { player, puzzle })
    }

    /// Draws the list of sets.
    fn draw_sets(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let key = ui.key(Action::AddSet);
        let list = List {
            title: "Sets",
            columns: &[Column::fill("")],
            if_empty: &format!(
                "No sets yet. A set is a list of puzzles, such as a week's homework. \
                 Press {key} to add one."
            ),
        };
        list.draw(frame, area, self.panes.state(SETS), ui, |index| {
            vec![cell(&ui.state()[self.sets[index]].name)]
        });
    }

    /// Draws the grid of the selected set.
    fn draw_grid(&mut self, frame: &mut Frame, area: Rect, set: SetSlot, ui: &UiContext) {
        let pane = GridPane {
            set,
            grid: &self.grid,
            selected: self.cell(),
        };
        pane.draw(frame, area, self.panes.state(GRID), &mut self.column, ui);
    }
}

impl Tab for Club {
    fn refresh(&mut self, ui: &UiContext) {
        let state = ui.state();
        self.sets = state.sets().map(|(slot, _)| slot).collect();
        match ui.view.set {
            Some(id) => {
                let wanted = state.set_slot(id);
                self.panes[SETS].follow(&self.sets, |&set| Some(set) == wanted);
            }
            None => self.panes[SETS].reset(self.sets.len()),
        }

        let set = self.set();
        let key = (ui.cache_key(), set);
        self.grid.update(key, || match set {
            Some(set) => Grid::of(state, set),
            None => Grid::default(),
        });
        self.findings
            .update(key, || Findings::of(&self.grid, state));

        self.column.resize(self.grid.columns.len());
        let row_count = if self.grid.columns.is_empty() {
            0
        } else {
            self.grid.rows.len()
        };
        self.panes[GRID].resize(row_count);
        self.panes.fall_back_to(SETS);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let Some(set) = self.set() else {
            self.draw_sets(frame, area, ui);
            return;
        };
        let [lists, findings] = area.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(6),
        ]));
        let [sets, grid] = lists.layout(&Layout::horizontal([
            Constraint::Length((area.width / 5).min(32)),
            Constraint::Fill(1),
        ]));
        self.draw_sets(frame, sets, ui);
        self.draw_grid(frame, grid, set, ui);
        self.findings
            .draw(frame, findings, &self.grid, self.cell(), ui);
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
        let mut selection = Selection {
            set: self.set(),
            ..Selection::default()
        };
        if let Some(GridCell { player, puzzle }) = self.cell() {
            selection.player = Some(player);
            selection.puzzle = Some(puzzle);
            selection.attempt = ui.state().attempts_between(player, puzzle).last().copied();
        }
        selection
    }

    fn actions(&self, _ui: &UiContext) -> Vec<Action> {
        match self.panes.focus() {
            SETS => ON_A_SET.to_vec(),
            _ => ON_A_CELL.to_vec(),
        }
    }

    fn remember(&self, ui: &mut UiContext) {
        ui.view.set = self.set().map(|set| ui.state()[set].id);
    }
}
