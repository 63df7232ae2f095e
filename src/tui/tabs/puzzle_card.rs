//! All that is known of one puzzle, as lines of text.

use ratatui::{style::Style, text::Line};

use crate::{
    domain::{PuzzleSlot, Tag, chance, grouped},
    insight::SolveTimes,
    tui::{action::Action, context::UiContext, widgets::*},
};

/// The most telling first, since a small pane cuts the rest.
pub fn lines(
    slot: PuzzleSlot,
    times: &SolveTimes,
    width: u16,
    ui: &UiContext,
) -> Vec<Line<'static>> {
    let (state, theme, puzzle) = (ui.state(), &ui.theme, &ui.state()[slot]);
    let tier = match ui.session.actor.visible_tier(state, slot) {
        Some(tier) => styled(
            format!("{tier} · {} XP", puzzle.points()),
            theme.tier(Some(tier)),
        ),
        None if ui.session.actor.may_see_tier(state, slot) => {
            cell(format!("Unrated · {} XP", puzzle.points()))
        }
        None => cell("Tier hidden until attempted"),
    };
    let tags: Vec<_> = puzzle.tags.iter().map(Tag::as_str).collect();
    let tags = if tags.is_empty() {
        String::new()
    } else {
        format!(" · {}", tags.join(", "))
    };
    let tags = fit(&tags, usize::from(width).saturating_sub(tier.width()));
    let mut lines = vec![Line::from(vec![tier, styled(tags, theme.dim)])];

    let tally = puzzle.tally;
    lines.push(match tally.attempted {
        0 => Line::styled("Nobody has attempted it.", theme.dim),
        attempted => format!(
            "Attempted by {}, solved by {}",
            grouped(attempted),
            grouped(tally.solved)
        )
        .into(),
    });
    if let Some((mean, median)) = tally.mean_time().zip(times.median()) {
        let seconds = format!("{:.3}", mean.seconds());
        let seconds = seconds.trim_end_matches('0').trim_end_matches('.');
        let (mean, median) = (
            format!("Mean {} ({seconds} s)", mean.rounded()),
            median.rounded(),
        );
        match format!("{mean}, median {median}") {
            both if both.len() <= width.into() => lines.push(both.into()),
            _ => lines.extend([mean.into(), format!("Median {median}").into()]),
        }
    }
    if let Some((fastest, slowest)) = times.range() {
        let spread = spark(&times.histogram(usize::from(width).saturating_sub(18).min(32)));
        lines.push(
            vec![
                styled(format!("{} ", fastest.rounded()), theme.dim),
                styled(spread, theme.accent),
                styled(format!(" {}", slowest.rounded()), theme.dim),
            ]
            .into(),
        );
    }
    // The forecast leans on the tier, and would give a hidden one away.
    let me = ui.me().filter(|&me| {
        !state.status(me, slot).is_solved() && ui.session.actor.may_see_tier(state, slot)
    });
    if let Some(forecast) = ui
        .model()
        .zip(me)
        .map(|(model, me)| model.forecast(me, slot))
    {
        let time = forecast
            .median_time
            .map(|time| format!(", in about {}", time.rounded()))
            .unwrap_or_default();
        lines.push(format!("Your chance {}{time}", chance(forecast.chance)).into());
    }
    lines.extend(puzzle.board.as_ref().map(|_| {
        Line::styled(
            format!("A TipOver board: {} plays it.", ui.key(Action::Play)),
            theme.accent,
        )
    }));
    lines.extend(
        puzzle
            .note
            .iter()
            .flat_map(|note| paragraph(note.as_str(), Style::new().italic(), width)),
    );
    lines.extend(
        puzzle
            .link
            .as_ref()
            .map(|link| Line::styled(fit(link.as_str(), width.into()), theme.dim)),
    );
    let first_tier = puzzle
        .first_tier
        .filter(|_| puzzle.first_tier != puzzle.tier && ui.session.actor.may_see_tier(state, slot));
    lines.extend(first_tier.map(|first| Line::styled(format!("First rated {first}"), theme.dim)));
    let is_dropped = ui
        .me()
        .is_some_and(|me| state[me].dropped_from_review.contains(&slot));
    lines.extend(is_dropped.then(|| Line::styled("Dropped from review", theme.dim)));
    lines
}
