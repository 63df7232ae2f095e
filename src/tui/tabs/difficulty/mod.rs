//! Labelled against measured difficulty.

mod boards;
mod chart;

use boards::BoardFeatures;
use chart::Chart;
use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
};

use super::{Selection, Tab};
use crate::{
    domain::{PuzzleSlot, chance, grouped},
    insight::{Calibration, Verdict},
    store::Version,
    tui::{
        action::Action,
        context::{CacheKey, UiContext},
        memo::Memo,
        theme::Theme,
        widgets::*,
    },
};

const MEASURED: usize = 0;
const UNTESTED: usize = 1;

#[derive(Default)]
pub struct Difficulty {
    panes: Panes,
    lists: Memo<Basis, [Vec<PuzzleSlot>; 2]>,
    chart: Chart,
    boards: BoardFeatures,
}

/// What the player sees of the log, and which fit of the model.
type Basis = (CacheKey, Option<Version>);

fn basis(ui: &UiContext) -> Basis {
    (ui.cache_key(), ui.model_version())
}

fn lists(model: &Calibration, ui: &UiContext) -> [Vec<PuzzleSlot>; 2] {
    let state = ui.state();
    let is_shown = |slot: &PuzzleSlot| {
        state[*slot].is_present() && ui.session.actor.may_see_tier(state, *slot)
    };
    let unrated = state
        .puzzles()
        .filter(|(_, it)| it.tally.attempted >= Verdict::TESTERS_NEEDED && it.first_tier.is_none());
    let measured = model
        .by_doubt()
        .iter()
        .copied()
        .chain(unrated.map(|(slot, _)| slot));
    [
        measured.filter(is_shown).collect(),
        model
            .needing_testers()
            .iter()
            .copied()
            .filter(|&slot| state[slot].is_present())
            .collect(),
    ]
}

fn verdict_style(verdict: Option<Verdict>, theme: &Theme) -> Style {
    match verdict {
        Some(Verdict::Wrong) => theme.bad,
        Some(Verdict::Suspect) => theme.warn,
        Some(Verdict::Ok) => theme.good,
        Some(Verdict::TooFew) | None => theme.dim,
    }
}

impl Difficulty {
    fn puzzle(&self) -> Option<PuzzleSlot> {
        self.panes[self.panes.focus()]
            .of(self.lists.get(self.panes.focus())?)
            .copied()
    }

    fn draw_measured(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        model: &Calibration,
        ui: &UiContext,
    ) {
        let mut columns = vec![
            Column::fill("puzzle"),
            Column::left("tier", 7),
            Column::left("verdict", 7),
        ];
        if area.width >= 70 {
            columns.extend([
                Column::right("doubt", 5),
                Column::right("testers", 8),
                Column::right("difficulty (90%)", 21),
            ]);
        }
        let if_empty = match ui.state().settings.hide_tiers {
            true => "None that you have attempted has enough testers.".into(),
            false => format!(
                "Too few: a verdict needs {} players' attempts. Press {} to log one.",
                Verdict::TESTERS_NEEDED,
                ui.key(Action::Solved)
            ),
        };
        let list = List {
            title: "Most likely mislabelled",
            columns: &columns,
            if_empty: &if_empty,
        };
        list.draw(frame, area, self.panes.state(MEASURED), ui, |index| {
            let (slot, it) = (
                self.lists[MEASURED][index],
                model.assess(self.lists[MEASURED][index]),
            );
            let (label, better) = (
                tier_cell(slot, ui),
                it.better_than(ui.state()[slot].tier)
                    .map(|tier| format!(" → {}", tier.code())),
            );
            vec![
                cell(&ui.state()[slot].name),
                styled(
                    format!("{label}{}", better.unwrap_or_default()),
                    label.style,
                ),
                styled(
                    it.verdict.map_or("unrated", Verdict::phrase),
                    verdict_style(it.verdict, &ui.theme),
                ),
                it.mislabel_chance
                    .map_or_else(Span::default, |it| cell(chance(it))),
                cell(grouped(it.testers)),
                cell(it.difficulty),
            ]
        });
    }

    fn draw_untested(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        model: &Calibration,
        ui: &UiContext,
    ) {
        let columns = [Column::fill(""), Column::right("", 16)];
        let list = List {
            title: "Need more testers",
            columns: &columns,
            if_empty: "None do.",
        };
        list.draw(frame, area, self.panes.state(UNTESTED), ui, |index| {
            let (slot, testers) = (
                self.lists[UNTESTED][index],
                model.assess(self.lists[UNTESTED][index]).testers,
            );
            let count = if testers < Verdict::TESTERS_NEEDED {
                format!("{testers} of {}", Verdict::TESTERS_NEEDED)
            } else {
                format!("{testers}, still unsure")
            };
            vec![cell(&ui.state()[slot].name), styled(count, ui.theme.dim)]
        });
    }
}

impl Tab for Difficulty {
    fn refresh(&mut self, ui: &UiContext) {
        self.lists.update(basis(ui), || {
            ui.model().map(|model| lists(model, ui)).unwrap_or_default()
        });
        match ui.view.doubted {
            Some(id) => {
                let wanted = ui.state().puzzle_slot(id);
                self.panes[MEASURED].follow(&self.lists[MEASURED], |item| Some(*item) == wanted);
            }
            None => self.panes[MEASURED].reset(self.lists[MEASURED].len()),
        }
        self.panes[UNTESTED].resize(self.lists[UNTESTED].len());
        self.panes.fall_back_to(MEASURED);
        self.boards.refresh(ui);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, ui: &UiContext) {
        let Some(model) = ui.model() else {
            let inner = text_pane(frame, area, "Difficulty", ui);
            return draw_lines(
                frame,
                inner,
                paragraph("Measuring…", ui.theme.dim, inner.width),
            );
        };
        let heights = [
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(2),
            Constraint::Length((area.height / 4).max(6)),
        ];
        let [labels, middle, sentence, bottom] = area.layout(&Layout::vertical(heights));
        let halves = Layout::horizontal([Constraint::Fill(1); 2]);
        let ([measured, chart], [untested, boards]) =
            (middle.layout(&halves), bottom.layout(&halves));

        let summary = match ui.state().settings.hide_tiers
            && ui.session.actor.coach(ui.state()).is_none()
        {
            true => format!(
                "Tiers are hidden, so this shows only the puzzles that you have attempted. A coach sees all, or press {} to turn hide-tiers off.",
                ui.key(Action::Settings)
            ),
            false => model.labels_sentence(),
        };
        draw_lines(
            frame,
            padded(labels),
            paragraph(&summary, Style::new(), padded(labels).width),
        );
        self.draw_measured(frame, measured, model, ui);
        let puzzle = self
            .puzzle()
            .filter(|&slot| ui.session.actor.may_see_tier(ui.state(), slot));
        self.chart
            .draw(frame, chart, model, &self.lists[MEASURED], puzzle, ui);
        let text = puzzle.map(|slot| {
            format!(
                "{}: {}",
                fit(ui.state()[slot].name.as_str(), 40),
                model.puzzle_sentence(slot)
            )
        });
        draw_lines(
            frame,
            padded(sentence),
            paragraph(
                &text.unwrap_or_default(),
                Style::new().bold(),
                padded(sentence).width,
            ),
        );
        self.draw_untested(frame, untested, model, ui);
        self.boards.draw(frame, boards, ui);
    }

    fn panes(&mut self) -> &mut Panes {
        &mut self.panes
    }

    fn selection(&self, _: &UiContext) -> Selection {
        Selection {
            puzzle: self.puzzle(),
            ..Selection::default()
        }
    }

    fn actions(&self, _: &UiContext) -> Vec<Action> {
        vec![
            Action::AcceptTier,
            Action::ShowPuzzle,
            Action::EditPuzzle,
            Action::Undo,
            Action::Settings,
        ]
    }

    fn remember(&self, ui: &mut UiContext) {
        let cursor = &self.panes[MEASURED];
        // On the top row it stays there, so that it meets the next doubtful puzzle once one is mended.
        if let Some(&slot) = cursor.of(&self.lists[MEASURED]) {
            ui.view.doubted = (cursor.index() > 0).then(|| ui.state()[slot].uid);
        }
    }

    fn needs_model(&self) -> bool {
        true
    }
}
