//! Each puzzle's measured difficulty, with its interval, over the tier that it is labelled.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    style::{Color, Style},
    text::{Line, Span},
    widgets::canvas::{self, Canvas, Points},
};

use crate::{
    domain::{PuzzleSlot, Tier},
    insight::{Assessment, Calibration, Verdict},
    tui::{desk::Desk, widgets::*},
};

/// More would only fill the chart. The most doubtful come first, and the rest are sampled.
const MOST_SHOWN: usize = 90;

pub fn draw(
    frame: &mut Frame,
    area: Rect,
    model: &Calibration,
    puzzles: &[PuzzleSlot],
    selected: Option<PuzzleSlot>,
    desk: &Desk,
) {
    let theme = &desk.theme;
    let inner = pane(frame, area, "Measured difficulty by label", false, desk);
    let (doubtful, rest) = puzzles.split_at(puzzles.len().min(MOST_SHOWN / 6));
    let shown = rest
        .iter()
        .step_by(rest.len() / MOST_SHOWN + 1)
        .chain(doubtful.iter().rev())
        .chain(&selected);
    let assessed = shown.map(|&slot| (slot, model.assess(slot)));
    let marks: Vec<_> =
        assessed.filter_map(|(slot, it)| Some((slot, place(slot, it.label?), it))).collect();
    if puzzles.is_empty() || marks.is_empty() {
        let text = "Each rated puzzle with enough testers stands here over its tier, with its 90% interval.";
        return draw_lines(frame, padded(inner), paragraph(text, theme.dim, padded(inner).width));
    }
    let low = marks.iter().map(|(.., it)| it.difficulty.low).fold(-1.0, f64::min);
    let high = marks.iter().map(|(.., it)| it.difficulty.high).fold(1.0, f64::max);
    let [scale, right] =
        inner.layout(&Layout::horizontal([Constraint::Length(5), Constraint::Fill(1)]));
    let [plot, tiers] =
        right.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    let has_room_for_all = usize::from(plot.width) * 2 >= marks.len() && plot.height >= 16;
    let colour = |style: Style| style.fg.unwrap_or(Color::Reset);

    // A puzzle with a mark gets its interval too; the rest are dots.
    let mark = |slot, verdict| match verdict {
        _ if Some(slot) == selected => Some(("◆", theme.accent)),
        Some(Verdict::Wrong) => Some(("✗", theme.bad)),
        Some(Verdict::Suspect) => Some(("?", theme.warn)),
        _ => has_room_for_all.then_some(("•", theme.dim)),
    };

    let canvas = Canvas::default().x_bounds([0.5, 6.5]).y_bounds([low, high]).paint(|context| {
        for (tier, usual) in Tier::ALL
            .into_iter()
            .filter_map(|tier| Some((f64::from(tier.number()), model.tier_difficulty(tier)?.value)))
        {
            context.draw(&canvas::Line::new(
                tier - 0.45,
                usual,
                tier + 0.45,
                usual,
                colour(theme.dim),
            ));
        }
        for &(slot, x, Assessment { difficulty, verdict, .. }) in &marks {
            match mark(slot, verdict) {
                Some((_, style)) => context.draw(&canvas::Line::new(
                    x,
                    difficulty.low,
                    x,
                    difficulty.high,
                    colour(style),
                )),
                None => context
                    .draw(&Points { coords: &[(x, difficulty.value)], color: colour(theme.good) }),
            }
        }
    });
    frame.render_widget(canvas, plot);
    // The canvas would place text on a coarser grid than its dots, and so beside its line.
    let cell_of = |share: f64, cells: u16, dots: u16| {
        (share * f64::from((cells * dots).saturating_sub(1))).round() as u16 / dots
    };
    for &(slot, x, Assessment { difficulty, verdict, .. }) in &marks {
        let (column, row) = (
            cell_of((x - 0.5) / 6.0, plot.width, 2),
            cell_of((high - difficulty.value) / (high - low), plot.height, 4),
        );
        if let Some((symbol, style)) = mark(slot, verdict) {
            let style = if symbol == "•" { theme.good } else { style.bold() };
            frame.render_widget(
                Span::styled(symbol, style),
                Rect::new(plot.x + column, plot.y + row, 1, 1).intersection(plot),
            );
        }
    }
    for (value, y) in [(high, plot.y), (low, plot.bottom().saturating_sub(1))] {
        frame.render_widget(
            Line::styled(format!("{value:+.1}"), theme.dim),
            Rect { y, height: 1, ..scale },
        );
    }
    for (tier, place) in
        Tier::ALL.into_iter().zip(tiers.layout::<6>(&Layout::horizontal([Constraint::Fill(1); 6])))
    {
        let name = if place.width > 10 { tier.name() } else { tier.code() };
        frame.render_widget(Line::styled(name, theme.tier(Some(tier))).centered(), place);
    }
}

/// Spreads the puzzles of a tier over its width, each always in the same place.
fn place(puzzle: PuzzleSlot, label: Tier) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_75;
    f64::from(label.number()) + ((puzzle.index() as f64 * GOLDEN).fract() - 0.5) * 0.75
}
