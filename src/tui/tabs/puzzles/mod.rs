//! Puzzles by tier, with the selected one's statistics and attempts.

mod rows;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
};
use rows::{Rows, ShelfCount};

use super::{Selection, Tab, WIDE, puzzle_card};
use crate::{
    domain::{AttemptSlot, PuzzleSlot, Tag, grouped},
    insight::SolveTimes,
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        view::{Filters, SortBy, TierFilter},
        widgets::*,
    },
};

const SHELVES: usize = 0;
const PUZZLES: usize = 1;
const ATTEMPTS: usize = 2;

pub struct Puzzles {
    panes: Panes,
    rows: Rows,
    record: Memo<(CacheKey, Option<PuzzleSlot>), Record>,
}

#[derive(Default)]
struct Record {
    /// The active player's first, then newest first.
    attempts: Vec<AttemptSlot>,
    times: SolveTimes,
}

impl Record {
    fn of(puzzle: PuzzleSlot, ui: &UiContext) -> Self {
        let (state, me) = (ui.state(), ui.me());
        let mut attempts = state.attempts_at(puzzle);
        attempts.reverse();
        attempts.sort_by_key(|&slot| Some(state[slot].player) != me);
        Self {
            attempts,
            times: SolveTimes::at(state, puzzle),
        }
    }
}

impl Default for Puzzles {
    fn default() -> Self {
        Self {
            panes: Panes::focused_on(PUZZLES),
            rows: Rows::default(),
            record: Memo::default(),
        }
    }
}

impl Puzzles {
    fn puzzle(&self) -> Option<PuzzleSlot> {
        self.panes[PUZZLES].of(self.rows.shown()).copied()
    }

    fn shelf(&self) -> ShelfCount {
        self.panes[SHELVES]
            .of(self.rows.shelves())
            .copied()
            .unwrap_or_default()
    }

    fn count_width(&self) -> u16 {
        self.rows
            .shelves()
            .first()
            .map_or(0, |all| format!("{}/{}", all.solved, all.total).len())
            .max(5) as u16
    }

    fn draw_shelves(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let columns = [Column::fill(""), Column::right("", self.count_width())];
        List {
            title: "Tiers",
            columns: &columns,
            if_empty: "",
        }
        .draw(frame, area, self.panes.state(SHELVES), ui, |index| {
            let ShelfCount {
                shelf,
                solved,
                total,
            } = self.rows.shelves()[index];
            let style = if let TierFilter::Tier(tier) = shelf {
                ui.theme.tier(Some(tier))
            } else {
                Style::new()
            };
            vec![
                styled(shelf_name(shelf, ui), style),
                cell(format!("{solved}/{total}")),
            ]
        });
    }

    fn draw_puzzles(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let (state, order) = (ui.state(), ui.view.order);
        let title = |name: &str, by: SortBy| match (order.by == by, order.reversed) {
            (false, _) => name.to_owned(),
            (true, false) => format!("{name}↑"),
            (true, true) => format!("{name}↓"),
        };
        let mut columns = vec![
            Column::right(
                &title("id", SortBy::Id),
                state.last_puzzle_id().to_string().len().max(3) as u16,
            ),
            Column::fill(&title("name", SortBy::Name)),
            Column::left(&title("tier", SortBy::Tier), 5),
            Column::left(&title("status", SortBy::Status), 9),
            Column::right(&title("time", SortBy::Time), 7),
            Column::right(
                &title("solved", SortBy::SolveRate),
                2 * state.player_count().to_string().len().clamp(3, 4) as u16 + 1,
            ),
        ];

        columns.extend((area.width >= 100).then(|| Column::fill(" tags")));
        let (title, if_empty) = (self.title(ui), if_empty(ui));
        List {
            title: &title,
            columns: &columns,
            if_empty: &if_empty,
        }
        .draw(frame, area, self.panes.state(PUZZLES), ui, |index| {
            let (slot, puzzle) = (self.rows.shown()[index], &state[self.rows.shown()[index]]);
            let [status, time] = progress_cells(slot, ui);
            let solved = (puzzle.tally.attempted > 0).then(|| {
                cell(format!(
                    "{}/{}",
                    puzzle.tally.solved, puzzle.tally.attempted
                ))
            });
            let tags = styled(
                format!(
                    " {}",
                    puzzle
                        .tags
                        .iter()
                        .map(Tag::as_str)
                        .collect::<Vec<_>>()
                        .join(", ")
                ),
                ui.theme.dim,
            );
            vec![
                styled(puzzle.id, ui.theme.dim),
                cell(&puzzle.name),
                tier_cell(slot, ui),
                status,
                time,
                solved.unwrap_or_default(),
                tags,
            ]
        });
    }

    fn title(&self, ui: &UiContext) -> String {
        let (state, filters, count) = (ui.state(), &ui.view.filters, self.shelf());
        let narrowed = [
            filters
                .set
                .and_then(|id| state.set_slot(id))
                .map(|set| state[set].name.to_string()),
            filters.status.phrase().map(String::from),
            filters.tag.as_ref().map(|tag| format!("#{tag}")),
            Some(format!("/{}", filters.text)).filter(|_| !filters.text.is_empty()),
        ];
        let narrowed: Vec<_> = narrowed.into_iter().flatten().collect();
        let shelf = shelf_name(count.shelf, ui);
        if narrowed.is_empty() {
            format!(
                "{shelf} · {} of {} solved",
                grouped(count.solved),
                grouped(count.total)
            )
        } else {
            format!(
                "{shelf} · {} · {} shown",
                narrowed.join(" · "),
                grouped(self.rows.shown().len())
            )
        }
    }

    /// The card gives way to the whole note of an attempt while the keys are in that list.
    fn draw_details(&mut self, frame: &mut Frame, [card, attempts]: [Rect; 2], ui: &UiContext) {
        let (state, selection) = (ui.state(), self.selection(ui));
        match (
            selection.attempt.and_then(|slot| readable_note(slot, ui)),
            selection.puzzle,
        ) {
            (Some(note), _) => {
                let inner = text_pane(frame, card, "Note", ui);
                draw_lines(
                    frame,
                    inner,
                    paragraph(note.as_str(), Style::new(), inner.width),
                );
            }
            (None, Some(slot)) => {
                let inner = text_pane(frame, card, state[slot].name.as_str(), ui);
                draw_lines(
                    frame,
                    inner,
                    puzzle_card::lines(slot, &self.record.times, inner.width, ui),
                );
            }
            (None, None) => _ = text_pane(frame, card, "Puzzle", ui),
        }
        let [solved, timer] = [Action::Solved, Action::Timer].map(|action| ui.key(action));
        let if_empty = selection.puzzle.map(|_| {
            format!("None yet. Press {solved} to log a solve, or {timer} to start the timer.")
        });
        let list = List {
            title: "Attempts",
            columns: &attempt_columns(),
            if_empty: &if_empty.unwrap_or_default(),
        };
        list.draw(frame, attempts, self.panes.state(ATTEMPTS), ui, |index| {
            let attempt = self.record.attempts[index];
            attempt_row(attempt, &state[state[attempt].player].name, ui)
        });
    }
}

fn shelf_name(shelf: TierFilter, ui: &UiContext) -> &'static str {
    match shelf {
        TierFilter::All => "All",
        TierFilter::Tier(tier) => tier.name(),
        TierFilter::NoTier if ui.state().settings.hide_tiers => "Unknown",
        TierFilter::NoTier => "Unrated",
    }
}

fn if_empty(ui: &UiContext) -> String {
    if ui.state().puzzle_count() > 0 {
        return format!(
            "No puzzle fits. Press {} to clear the filters.",
            ui.key(Action::ClearFilter)
        );
    }
    let [add, import, starter] =
        [Action::AddPuzzle, Action::Import, Action::StarterPack].map(|action| ui.key(action));
    format!(
        "No puzzles yet.\n\n{add}  adds one, by name or by link\n{import}  imports a spreadsheet or a site's history\n{starter}  adds 60 TipOver boards to play right here"
    )
}

impl Tab for Puzzles {
    fn refresh(&mut self, ui: &UiContext) {
        self.rows.refresh(ui);
        self.panes[SHELVES].follow(self.rows.shelves(), |count| {
            count.shelf == ui.view.filters.tier
        });
        match ui.view.puzzle {
            Some(id) => {
                let wanted = ui.state().puzzle_slot(id);
                self.panes[PUZZLES].follow(&self.rows.shown(), |item| Some(*item) == wanted);
            }
            None => self.panes[PUZZLES].reset(self.rows.shown().len()),
        }
        let puzzle = self.puzzle();
        self.record
            .update((ui.cache_key(), puzzle), || match puzzle {
                Some(puzzle) => Record::of(puzzle, ui),
                None => Record::default(),
            });
        self.panes[ATTEMPTS].resize(self.record.attempts.len());
        self.panes.fall_back_to(PUZZLES);
        self.panes.rewind_after(PUZZLES);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let shelves_width = Constraint::Length(self.count_width() + 14);
        let [shelves, puzzles, card, attempts] = if area.width >= WIDE {
            let [shelves, puzzles, details] = area.layout(&Layout::horizontal([
                shelves_width,
                Constraint::Fill(2),
                Constraint::Fill(1),
            ]));
            let [card, attempts] = details.layout(&Layout::vertical([
                Constraint::Length(14),
                Constraint::Fill(1),
            ]));
            [shelves, puzzles, card, attempts]
        } else {
            let [top, details] = area.layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(8),
            ]));
            let [shelves, puzzles] =
                top.layout(&Layout::horizontal([shelves_width, Constraint::Fill(1)]));
            let [card, attempts] = details.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
            [shelves, puzzles, card, attempts]
        };
        self.draw_shelves(frame, shelves, ui);
        self.draw_puzzles(frame, puzzles, ui);
        self.draw_details(frame, [card, attempts], ui);
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    fn selection(&self, _: &UiContext) -> Selection {
        let attempt = self.panes[ATTEMPTS]
            .of(&self.record.attempts)
            .copied()
            .filter(|_| self.panes.focus() == ATTEMPTS);
        Selection {
            puzzle: self.puzzle(),
            attempt,
            ..Selection::default()
        }
    }

    fn actions(&self, ui: &UiContext) -> Vec<Action> {
        use Action::*;
        let clear = (ui.view.filters != Filters::default()).then_some(ClearFilter);
        let first: &[Action] = if ui.state().puzzle_count() == 0 {
            &[AddPuzzle, Import, StarterPack]
        } else {
            &[]
        };
        let on_attempt: &[Action] = if self.panes.focus() == ATTEMPTS {
            &[EditAttempt, DeleteAttempt]
        } else {
            &[]
        };
        let rest = [
            Play,
            Solved,
            Abandoned,
            Timer,
            AddPuzzle,
            Filter,
            Undo,
            EditPuzzle,
            DeletePuzzle,
            OpenLink,
            Sort,
            ByStatus,
            ByTag,
            BySet,
            ToggleInSet,
            Reverse,
            JoinPuzzles,
            ToggleReview,
        ];
        [first, on_attempt, clear.as_slice(), &rest].concat()
    }

    fn remember(&self, ui: &mut UiContext) {
        let puzzle = self.puzzle().map(|slot| ui.state()[slot].uid);
        let (view, shelf) = (&mut ui.view, self.shelf().shelf);
        view.puzzle = puzzle.filter(|_| view.filters.tier == shelf);
        view.filters.tier = shelf;
    }

    fn needs_model(&self) -> bool {
        true
    }
}
