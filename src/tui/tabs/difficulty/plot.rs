//! Draws each puzzle's measured difficulty, with its interval, over the tier that it is labelled.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Color, Style},
    text::{Line, Span},
    widgets::canvas::{self, Canvas, Context, Points},
};

use crate::{
    app::Viewer,
    domain::{PuzzleSlot, Tier},
    insight::{Calibration, Estimate, Verdict},
    tui::theme::Theme,
};

/// The horizontal axis counts tiers from 1 to 6, and each is 1 wide. This is its left end.
const LEFT: f64 = 0.5;
/// The right end of the horizontal axis.
const RIGHT: f64 = 6.5;
/// The width over which the puzzles of one tier are spread.
const SPREAD: f64 = 0.75;
/// Half the width of the line at a tier's mean difficulty.
const MEAN_HALF_WIDTH: f64 = 0.45;
/// The Braille dots across one cell of the canvas.
const DOTS_ACROSS: u32 = 2;
/// The Braille dots down one cell of the canvas.
const DOTS_DOWN: u32 = 4;
/// In fewer rows than this, only the doubted puzzles get an interval.
const ROWS_FOR_ALL_INTERVALS: u16 = 16;
/// From this width for each tier on, the axis has the tiers' names in place of their codes.
const ROOM_FOR_TIER_NAME: u16 = 11;

/// One puzzle in the plot.
#[derive(Clone, Copy)]
pub struct Mark {
    /// Its place on the horizontal axis.
    x: f64,
    /// Its measured difficulty.
    pub difficulty: Estimate,
    /// What the model says of its label.
    verdict: Option<Verdict>,
}

impl Mark {
    /// The mark of a puzzle, unless it has no visible label to stand over.
    pub fn of(puzzle: PuzzleSlot, model: &Calibration, viewer: Viewer) -> Option<Self> {
        /// Multiples of this lie evenly between whole numbers, however many there are.
        const GOLDEN_RATIO: f64 = 0.618_033_988_75;
        let assessment = viewer.assessment(model, puzzle)?;
        let middle = f64::from(assessment.label?.number());
        // The offset depends on the puzzle alone, so that it is always in the same place.
        let offset = (puzzle.index() as f64 * GOLDEN_RATIO).fract() - 0.5;
        Some(Self {
            x: middle + offset * SPREAD,
            difficulty: assessment.difficulty,
            verdict: assessment.verdict,
        })
    }

    /// Whether the model doubts the puzzle's label.
    fn is_doubted(&self) -> bool {
        matches!(self.verdict, Some(Verdict::Wrong | Verdict::Suspect))
    }
}

/// The difficulties that the vertical axis covers.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The difficulty at the bottom.
    low: f64,
    /// The difficulty at the top.
    high: f64,
}

impl Scale {
    /// What every scale covers at least.
    pub const SMALLEST: Self = Self {
        low: -1.0,
        high: 1.0,
    };

    /// The scale, widened to cover the whole interval of an estimate.
    pub fn including(self, estimate: Estimate) -> Self {
        Self {
            low: self.low.min(estimate.low),
            high: self.high.max(estimate.high),
        }
    }
}

/// How a mark is drawn that is more than a dot.
struct Look {
    /// The symbol at its difficulty.
    symbol: Span<'static>,
    /// The style of the line through its interval.
    interval: Style,
}

/// Marks, and the place and the scale to draw them on.
pub struct Plot<'a> {
    /// Where the marks go.
    area: Rect,
    /// The columns to the left, for the ends of the scale.
    scale_area: Rect,
    /// The row below, for the names of the tiers.
    tiers_area: Rect,
    /// The vertical axis.
    scale: Scale,
    /// The marks, in the order in which they are drawn.
    marks: &'a [Mark],
    /// The colours.
    theme: &'a Theme,
}

impl<'a> Plot<'a> {
    /// A plot that fills `area` together with its axes.
    pub fn new(area: Rect, scale: Scale, marks: &'a [Mark], theme: &'a Theme) -> Self {
        let [scale_area, right] = area.layout(&Layout::horizontal([
            Constraint::Length(5),
            Constraint::Fill(1),
        ]));
        let [area, tiers_area] = right.layout(&Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        Self {
            area,
            scale_area,
            tiers_area,
            scale,
            marks,
            theme,
        }
    }

    /// Draws the mean of each tier, and the marks.
    pub fn draw_marks(&self, frame: &mut Frame, model: &Calibration) {
        let canvas = Canvas::default()
            .x_bounds([LEFT, RIGHT])
            .y_bounds([self.scale.low, self.scale.high])
            .paint(|context| {
                self.paint_tier_means(context, model);
                self.paint_intervals(context);
            });
        frame.render_widget(canvas, self.area);
        for mark in self.marks {
            if let Some(look) = self.look(mark) {
                frame.render_widget(look.symbol, self.cell_of(mark));
            }
        }
    }

    /// Draws the selected puzzle. Its interval passes behind the symbols of the doubted puzzles.
    pub fn draw_selected(&self, frame: &mut Frame, selected: Mark) {
        let style = self.theme.accent.bold();
        let taken: Vec<_> = self
            .marks
            .iter()
            .filter(|mark| mark.is_doubted())
            .map(|mark| self.cell_of(mark))
            .collect();
        let top = self.cell_at(selected.x, selected.difficulty.high);
        let bottom = self.cell_at(selected.x, selected.difficulty.low);
        for cell in top.union(bottom).rows() {
            if !taken.contains(&cell) {
                frame.render_widget(Span::styled("│", style), cell);
            }
        }
        frame.render_widget(Span::styled("◆", style), self.cell_of(&selected));
    }

    /// Draws the ends of the scale, and the names of the tiers.
    pub fn draw_axes(&self, frame: &mut Frame) {
        self.draw_scale_label(frame, self.scale.high, self.area.y);
        self.draw_scale_label(frame, self.scale.low, self.area.bottom().saturating_sub(1));
        let areas =
            Layout::horizontal(Tier::ALL.map(|_| Constraint::Fill(1))).split(self.tiers_area);
        for (tier, &area) in Tier::ALL.into_iter().zip(areas.iter()) {
            let name = if area.width >= ROOM_FOR_TIER_NAME {
                tier.name()
            } else {
                tier.code()
            };
            let line = Line::styled(name, self.theme.tier(Some(tier)));
            frame.render_widget(line.centered(), area);
        }
    }

    /// Draws a difficulty beside the screen's row `y`.
    fn draw_scale_label(&self, frame: &mut Frame, difficulty: f64, y: u16) {
        let area = Rect::new(self.scale_area.x, y, self.scale_area.width, 1);
        let label = Line::styled(format!("{difficulty:+.1}"), self.theme.dim);
        frame.render_widget(label, area);
    }

    /// Paints a level line at the mean difficulty of each tier.
    fn paint_tier_means(&self, context: &mut Context, model: &Calibration) {
        for tier in Tier::ALL {
            let Some(mean) = model.tier_difficulty(tier) else {
                continue;
            };
            let middle = f64::from(tier.number());
            context.draw(&canvas::Line {
                x1: middle - MEAN_HALF_WIDTH,
                y1: mean.value,
                x2: middle + MEAN_HALF_WIDTH,
                y2: mean.value,
                color: colour_of(self.theme.dim),
            });
        }
    }

    /// Paints the interval of each mark that gets a symbol, and a dot for each of the others.
    fn paint_intervals(&self, context: &mut Context) {
        for mark in self.marks {
            match self.look(mark) {
                Some(look) => context.draw(&canvas::Line {
                    x1: mark.x,
                    y1: mark.difficulty.low,
                    x2: mark.x,
                    y2: mark.difficulty.high,
                    color: colour_of(look.interval),
                }),
                None => context.draw(&Points {
                    coords: &[(mark.x, mark.difficulty.value)],
                    color: colour_of(self.theme.good),
                }),
            }
        }
    }

    /// How a mark is drawn, or `None` if there is only room for a dot.
    fn look(&self, mark: &Mark) -> Option<Look> {
        let theme = self.theme;
        match mark.verdict {
            Some(Verdict::Wrong) => Some(Look {
                symbol: Span::styled("✗", theme.bad.bold()),
                interval: theme.bad,
            }),
            Some(Verdict::Suspect) => Some(Look {
                symbol: Span::styled("?", theme.warn.bold()),
                interval: theme.warn,
            }),
            _ if self.has_room_for_all_intervals() => Some(Look {
                symbol: Span::styled("•", theme.good),
                interval: theme.dim,
            }),
            _ => None,
        }
    }

    /// Whether the plot is tall, and has a column of dots for each mark.
    fn has_room_for_all_intervals(&self) -> bool {
        let dot_columns = usize::from(self.area.width) * DOTS_ACROSS as usize;
        dot_columns >= self.marks.len() && self.area.height >= ROWS_FOR_ALL_INTERVALS
    }

    /// The cell of a mark's symbol.
    fn cell_of(&self, mark: &Mark) -> Rect {
        self.cell_at(mark.x, mark.difficulty.value)
    }

    /// The cell in which the canvas puts a dot at this point. The canvas's own text is placed on a
    /// coarser grid than its dots, and so could land beside its line.
    fn cell_at(&self, x: f64, difficulty: f64) -> Rect {
        let Scale { low, high } = self.scale;
        let from_left = (x - LEFT) / (RIGHT - LEFT);
        let from_top = (high - difficulty) / (high - low);
        let column = cell_index(from_left, self.area.width, DOTS_ACROSS);
        let row = cell_index(from_top, self.area.height, DOTS_DOWN);
        Rect::new(self.area.x + column, self.area.y + row, 1, 1).intersection(self.area)
    }
}

/// Which of `cells` cells holds the dot that is `share` of the way along them.
fn cell_index(share: f64, cells: u16, dots_per_cell: u32) -> u16 {
    let last_dot = (u32::from(cells) * dots_per_cell).saturating_sub(1);
    let dot = (share * f64::from(last_dot)).round() as u32;
    (dot / dots_per_cell) as u16
}

/// The colour of a style's text, since a canvas takes no styles.
fn colour_of(style: Style) -> Color {
    style.fg.unwrap_or(Color::Reset)
}
