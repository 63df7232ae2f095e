//! What to do now: open sets, reviews that are due, and untried puzzles.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
};

use super::{Selection, Tab, WIDE, no_player, puzzle_card};
use crate::{
    domain::{PlayerSlot, PuzzleSlot, SetSlot, Status, chance, grouped},
    insight::{Reviews, SetProgress, SolveTimes, suggestions},
    store::Version,
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        widgets::*,
    },
};

#[derive(Default)]
pub struct Today {
    panes: Panes,
    agenda: Memo<(CacheKey, Option<Version>), Agenda>,
}

#[derive(Default)]
struct Agenda {
    title: String,
    tasks: Vec<Task>,
}

struct Task {
    kind: Kind,
    puzzle: PuzzleSlot,
    reason: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Set(SetSlot),
    Review,
    Try(&'static str),
}

impl Agenda {
    fn of(me: PlayerSlot, ui: &UiContext) -> Self {
        let (state, reviews) = (ui.state(), Reviews::of(ui.state(), me, ui.today()));
        let sets = SetProgress::open(state, me).into_iter().filter_map(
            |SetProgress {
                 set,
                 solved,
                 total,
                 next,
             }| {
                let due = state[set]
                    .due
                    .map(|due| format!(", {}", SetProgress::deadline(due, ui.today())))
                    .unwrap_or_default();
                Some(Task {
                    kind: Kind::Set(set),
                    puzzle: next?,
                    reason: format!("{}: {solved} of {total} solved{due}", state[set].name),
                })
            },
        );
        let waiting = if reviews.waiting > 0 {
            format!(", {} waiting for later days", grouped(reviews.waiting))
        } else {
            String::new()
        };
        let title = format!(
            "Today · reviews: {} due, {} done{waiting}",
            reviews.due.len(),
            reviews.done
        );
        let due = reviews.due.into_iter().map(|review| Task {
            kind: Kind::Review,
            puzzle: review.puzzle,
            reason: review.reason,
        });
        let untried = ui
            .model()
            .map(|model| suggestions(state, model, me))
            .unwrap_or_default();
        let untried = untried.into_iter().map(|it| Task {
            kind: Kind::Try(it.challenge.phrase()),
            puzzle: it.puzzle,
            reason: it.reason,
        });
        Self {
            title,
            tasks: sets.chain(untried).chain(due).collect(),
        }
    }
}

impl Today {
    fn task(&self) -> Option<&Task> {
        self.panes[0].of(&self.agenda.tasks)
    }
}

impl Tab for Today {
    fn refresh(&mut self, ui: &UiContext) {
        self.agenda
            .update((ui.cache_key(), ui.model_version()), || {
                ui.me().map(|me| Agenda::of(me, ui)).unwrap_or_default()
            });
        match ui.view.to_do {
            Some(id) => {
                let wanted = ui.state().puzzle_slot(id);
                self.panes[0].follow(&self.agenda.tasks, |item| Some(item.puzzle) == wanted);
            }
            None => self.panes[0].reset(self.agenda.tasks.len()),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let (state, theme) = (ui.state(), &ui.theme);
        let [list, details] = if area.width >= WIDE {
            area.layout(&Layout::horizontal([
                Constraint::Fill(5),
                Constraint::Fill(2),
            ]))
        } else {
            area.layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(7),
            ]))
        };
        let [add, starter] = [Action::AddPuzzle, Action::StarterPack].map(|action| ui.key(action));
        let if_empty = match ui.me() {
            None => no_player(ui),
            Some(_) if ui.model().is_none() => "Measuring…".into(),
            Some(_) => format!(
                "Nothing is due, and no puzzle is untried. Press {add} to add one, or {starter} for 60 TipOver boards."
            ),
        };
        let name = Column::left("puzzle", (list.width / 4).min(40));
        let columns = [
            Column::left("", 9),
            name,
            Column::left("", 2),
            Column::right("chance", 6),
            Column::right("about", 7),
            Column::fill(" why"),
        ];
        let title = if ui.me().is_some() {
            &self.agenda.title
        } else {
            "Today"
        };
        List {
            title,
            columns: &columns,
            if_empty: &if_empty,
        }
        .draw(frame, list, self.panes.state(0), ui, |index| {
            let Task {
                kind,
                puzzle,
                reason,
            } = &self.agenda.tasks[index];
            let kind = match kind {
                _ if ui
                    .timer()
                    .is_some_and(|timer| timer.puzzle == state[*puzzle].uid) =>
                {
                    progress_cells(*puzzle, ui)[0].clone()
                }
                Kind::Set(_) => styled("set", theme.accent),
                Kind::Review => styled("review", theme.warn),
                Kind::Try(challenge) => styled(challenge, theme.good),
            };
            // The model speaks of first attempts only.
            let first_try = ui
                .me()
                .filter(|&me| state.status(me, *puzzle) == Status::NotAttempted);
            let forecast = ui
                .model()
                .zip(first_try)
                .map(|(model, me)| model.forecast(me, *puzzle));
            let (chance, time) = (
                forecast.map(|it| cell(chance(it.chance))),
                forecast.and_then(|it| it.median_time),
            );
            vec![
                kind,
                cell(&state[*puzzle].name),
                tier_cell(*puzzle, ui),
                chance.unwrap_or_default(),
                time_cell(time),
                cell(format!(" {reason}")),
            ]
        });
        let inner = text_pane(
            frame,
            details,
            self.task()
                .map_or("Puzzle", |task| state[task.puzzle].name.as_str()),
            ui,
        );
        if let Some(task) = self.task() {
            let times = SolveTimes::at(state, task.puzzle);
            let reason = paragraph(&task.reason, Style::new().bold(), inner.width);
            draw_lines(
                frame,
                inner,
                reason.chain(puzzle_card::lines(task.puzzle, &times, inner.width, ui)),
            );
        }
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    fn selection(&self, _: &UiContext) -> Selection {
        let set = self.task().and_then(|task| {
            if let Kind::Set(set) = task.kind {
                Some(set)
            } else {
                None
            }
        });
        Selection {
            puzzle: self.task().map(|task| task.puzzle),
            set,
            ..Selection::default()
        }
    }

    fn actions(&self, _: &UiContext) -> Vec<Action> {
        use Action::*;
        let review = self
            .task()
            .filter(|task| task.kind == Kind::Review)
            .map(|_| ToggleReview);
        [
            &[Play, Timer, Solved, Abandoned],
            review.as_slice(),
            &[OpenLink, ShowPuzzle],
        ]
        .concat()
    }

    fn remember(&self, ui: &mut UiContext) {
        // Until the suggestions are in, the remembered one may be among them.
        if ui.model().is_some() || self.panes[0].index() > 0 {
            ui.view.to_do = self.task().map(|task| ui.state()[task.puzzle].uid);
        }
    }

    fn needs_model(&self) -> bool {
        true
    }
}
