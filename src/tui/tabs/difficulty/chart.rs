//! Each puzzle's measured difficulty, with its interval, over the tier that it is labelled.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Color, Style},
    text::{Line, Span},
    widgets::canvas::{self, Canvas, Points},
};

use super::Basis;
use crate::{
    domain::{PuzzleSlot, Tier},
    insight::{Assessment, Calibration, Estimate, Verdict},
    tui::{context::UiContext, memo::Memo, theme::Theme, widgets::*},
};

/// More would only fill the chart. The most doubtful come first, and the rest are sampled.
const MOST_SHOWN: usize = 90;

#[derive(Default)]
pub struct Chart {
    marks: Memo<Basis, Vec<Mark>>,
    /// Over every listed puzzle, so that it stays put as the selection moves among them.
    scale: Memo<Basis, [f64; 2]>,
}

/// A puzzle that has a label to stand over.
#[derive(Clone, Copy)]
struct Mark {
    x: f64,
    difficulty: Estimate,
    verdict: Option<Verdict>,
}

/// Where the marks go, and the difficulties at its bottom and top.
#[derive(Clone, Copy)]
struct Plot {
    area: Rect,
    low: f64,
    high: f64,
}

impl Chart {
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        model: &Calibration,
        puzzles: &[PuzzleSlot],
        selected: Option<PuzzleSlot>,
        ui: &UiContext,
    ) {
        let (theme, basis) = (&ui.theme, super::basis(ui));
        let inner = pane(frame, area, "Measured difficulty by label", false, ui);
        self.marks.update(basis, || {
            let (doubtful, rest) = puzzles.split_at(puzzles.len().min(MOST_SHOWN / 6));
            let shown = rest
                .iter()
                .step_by(rest.len() / MOST_SHOWN + 1)
                .chain(doubtful.iter().rev());
            shown.filter_map(|&slot| Mark::of(slot, model)).collect()
        });
        let selected = selected.and_then(|slot| Mark::of(slot, model));
        if puzzles.is_empty() || self.marks.is_empty() && selected.is_none() {
            let text = "Each rated puzzle with enough testers stands here over its tier, with its 90% interval.";
            return draw_lines(
                frame,
                padded(inner),
                paragraph(text, theme.dim, padded(inner).width),
            );
        }
        self.scale.update(basis, || {
            puzzles
                .iter()
                .map(|&slot| model.difficulty(slot))
                .fold([-1.0, 1.0], widened)
        });
        let [low, high] = selected.map_or(*self.scale, |it| widened(*self.scale, it.difficulty));
        let [scale, right] = inner.layout(&Layout::horizontal([
            Constraint::Length(5),
            Constraint::Fill(1),
        ]));
        let [area, tiers] = right.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let plot = Plot { area, low, high };
        plot.draw_marks(frame, &self.marks, model, theme);
        plot.draw_axes(frame, scale, tiers, theme);
        if let Some(mark) = selected {
            plot.draw_selected(frame, mark, &self.marks, theme);
        }
    }
}

impl Mark {
    fn of(puzzle: PuzzleSlot, model: &Calibration) -> Option<Self> {
        let Assessment {
            label,
            difficulty,
            verdict,
            ..
        } = model.assess(puzzle);
        Some(Self {
            x: place(puzzle, label?),
            difficulty,
            verdict,
        })
    }

    fn is_doubted(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong | Verdict::Suspect))
    }
}

impl Plot {
    fn draw_marks(self, frame: &mut Frame, marks: &[Mark], model: &Calibration, theme: &Theme) {
        let has_room_for_all =
            usize::from(self.area.width) * 2 >= marks.len() && self.area.height >= 16;
        let colour = |style: Style| style.fg.unwrap_or(Color::Reset);
        // A puzzle with a symbol gets its interval too; the rest are dots.
        let look = |mark: &Mark| match mark.verdict {
            Some(Verdict::Wrong) => Some((Span::styled("✗", theme.bad.bold()), theme.bad)),
            Some(Verdict::Suspect) => Some((Span::styled("?", theme.warn.bold()), theme.warn)),
            _ => has_room_for_all.then(|| (Span::styled("•", theme.good), theme.dim)),
        };
        let canvas = Canvas::default()
            .x_bounds([0.5, 6.5])
            .y_bounds([self.low, self.high]);
        let canvas = canvas.paint(|context| {
            for tier in Tier::ALL {
                let Some(Estimate { value: usual, .. }) = model.tier_difficulty(tier) else {
                    continue;
                };
                let x = f64::from(tier.number());
                context.draw(&canvas::Line::new(
                    x - 0.45,
                    usual,
                    x + 0.45,
                    usual,
                    colour(theme.dim),
                ));
            }
            for mark @ &Mark {
                x,
                difficulty: Estimate {
                    value, low, high, ..
                },
                ..
            } in marks
            {
                match look(mark) {
                    Some((_, style)) => {
                        context.draw(&canvas::Line::new(x, low, x, high, colour(style)))
                    }
                    None => context.draw(&Points {
                        coords: &[(x, value)],
                        color: colour(theme.good),
                    }),
                }
            }
        });
        frame.render_widget(canvas, self.area);
        for (mark, (symbol, _)) in marks.iter().filter_map(|mark| Some((mark, look(mark)?))) {
            frame.render_widget(symbol, self.cell(mark.x, mark.difficulty.value));
        }
    }

    /// Its interval passes behind the symbols of the doubted puzzles.
    fn draw_selected(self, frame: &mut Frame, selected: Mark, others: &[Mark], theme: &Theme) {
        let (Mark { x, difficulty, .. }, style) = (selected, theme.accent.bold());
        let doubted = others.iter().filter(|it| it.is_doubted());
        let taken: Vec<_> = doubted
            .map(|it| self.cell(it.x, it.difficulty.value))
            .collect();
        let interval = self
            .cell(x, difficulty.high)
            .union(self.cell(x, difficulty.low));
        for place in interval.rows().filter(|place| !taken.contains(place)) {
            frame.render_widget(Span::styled("│", style), place);
        }
        frame.render_widget(Span::styled("◆", style), self.cell(x, difficulty.value));
    }

    fn draw_axes(self, frame: &mut Frame, scale: Rect, tiers: Rect, theme: &Theme) {
        for (value, y) in [
            (self.high, self.area.y),
            (self.low, self.area.bottom().saturating_sub(1)),
        ] {
            frame.render_widget(
                Line::styled(format!("{value:+.1}"), theme.dim),
                Rect {
                    y,
                    height: 1,
                    ..scale
                },
            );
        }
        let places = tiers.layout::<6>(&Layout::horizontal([Constraint::Fill(1); 6]));
        for (tier, place) in Tier::ALL.into_iter().zip(places) {
            let name = if place.width > 10 {
                tier.name()
            } else {
                tier.code()
            };
            frame.render_widget(Line::styled(name, theme.tier(Some(tier))).centered(), place);
        }
    }

    /// The canvas would place text on a coarser grid than its dots, and so beside its line.
    fn cell(self, x: f64, difficulty: f64) -> Rect {
        let Self { area, low, high } = self;
        let cell_of = |share: f64, cells: u16, dots: u32| {
            let last_dot = (u32::from(cells) * dots).saturating_sub(1);
            ((share * f64::from(last_dot)).round() as u32 / dots) as u16
        };
        let column = cell_of((x - 0.5) / 6.0, area.width, 2);
        let row = cell_of((high - difficulty) / (high - low), area.height, 4);
        Rect::new(area.x + column, area.y + row, 1, 1).intersection(area)
    }
}

fn widened([low, high]: [f64; 2], by: Estimate) -> [f64; 2] {
    [low.min(by.low), high.max(by.high)]
}

/// Spreads the puzzles of a tier over its width, each always in the same place.
fn place(puzzle: PuzzleSlot, label: Tier) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_75;
    f64::from(label.number()) + ((puzzle.index() as f64 * GOLDEN).fract() - 0.5) * 0.75
}
