//! Values as cells: each with a mark or a word, so that colour is never all there is.

use ratatui::{style::Style, text::Span};

use super::Column;
use crate::{
    domain::{AttemptSlot, Elapsed, Note, Outcome, PlayerSlot, PuzzleSlot, Status, Tier, When},
    tui::context::UiContext,
};

pub fn cell(value: impl ToString) -> Span<'static> {
    value.to_string().into()
}

pub fn styled(value: impl ToString, style: Style) -> Span<'static> {
    Span::styled(value.to_string(), style)
}

/// Blank for none.
pub fn time_cell(time: Option<Elapsed>) -> Span<'static> {
    time.map(|time| cell(time.rounded())).unwrap_or_default()
}

/// The code of the tier that the active player may see.
pub fn tier_cell(puzzle: PuzzleSlot, ui: &UiContext) -> Span<'static> {
    let tier = ui.session.actor.visible_tier(ui.state(), puzzle);
    let no_tier = if ui.session.actor.may_see_tier(ui.state(), puzzle) {
        "--"
    } else {
        "??"
    };
    styled(tier.map_or(no_tier, Tier::code), ui.theme.tier(tier))
}

pub fn status_cell(
    player: Option<PlayerSlot>,
    puzzle: PuzzleSlot,
    ui: &UiContext,
) -> Span<'static> {
    let best = player.and_then(|player| ui.state().best_outcome(player, puzzle));
    best.map_or(Span::styled("·", ui.theme.dim), |outcome| {
        outcome_cell(outcome, ui)
    })
}

/// The mark alone, or with the time of the solve.
pub fn brief_status_cell(player: PlayerSlot, puzzle: PuzzleSlot, ui: &UiContext) -> Span<'static> {
    let long = status_cell(Some(player), puzzle, ui);
    let Some((mark, _)) = long.content.split_once(' ') else {
        return long;
    };
    styled(
        format!(
            "{mark} {}",
            time_cell(ui.state().status(player, puzzle).time())
        ),
        long.style,
    )
}

pub fn outcome_cell(outcome: Outcome, ui: &UiContext) -> Span<'static> {
    match outcome {
        Outcome::Solved => Span::styled("✓ solved", ui.theme.good),
        Outcome::Helped => Span::styled("◐ helped", ui.theme.warn),
        Outcome::Abandoned => Span::styled("✗ gave up", ui.theme.bad),
    }
}

/// `7 Mar` in this year, `Mar'25` before: six columns either way.
pub fn day_cell(date: Option<When>, ui: &UiContext) -> Span<'static> {
    let date = date.map(|date| date.day(ui.state().settings.day_end).date());
    let form = if date.is_some_and(|date| date.year() == ui.today().date().year()) {
        "%-d %b"
    } else {
        "%b'%y"
    };
    date.map(|date| styled(date.strftime(form), ui.theme.dim))
        .unwrap_or_default()
}

/// An attempt's note, if the active player may read it.
pub fn readable_note(attempt: AttemptSlot, ui: &UiContext) -> Option<&Note> {
    let state = ui.state();
    state.note(attempt).filter(|_| {
        ui.session
            .actor
            .may_read_notes(state, state[attempt].player)
    })
}

/// The columns of [`attempt_row`].
pub fn attempt_columns() -> [Column; 4] {
    [
        Column::right("", 6),
        Column::fill(""),
        Column::left("", 9),
        Column::right("", 7),
    ]
}

/// `subject` is whichever of player and puzzle the list does not fix.
pub fn attempt_row(
    slot: AttemptSlot,
    subject: impl ToString,
    ui: &UiContext,
) -> Vec<Span<'static>> {
    let (attempt, note) = (&ui.state()[slot], readable_note(slot, ui));
    let mut subject = subject.to_string();
    subject.extend(attempt.uncounted.then_some(" (uncounted)"));
    subject.extend(note.map(|note| format!(": {}", super::fit(note.as_str(), 200))));
    vec![
        day_cell(attempt.date, ui),
        subject.into(),
        outcome_cell(attempt.outcome, ui),
        time_cell(attempt.time),
    ]
}

/// The active player's status and time on a puzzle, or the timer or game that is under way there.
pub fn progress_cells(puzzle: PuzzleSlot, ui: &UiContext) -> [Span<'static>; 2] {
    let uid = ui.state()[puzzle].uid;
    let timer = ui
        .timer()
        .filter(|timer| timer.puzzle == uid)
        .map(|timer| timer.watch);
    let game = ui
        .my_id()
        .and_then(|me| ui.session.store.live_state().game(me, uid))
        .map(|game| game.watch);
    let status = ui
        .me()
        .map_or(Status::NotAttempted, |me| ui.state().status(me, puzzle));
    match timer.or(game.filter(|watch| *watch != Default::default())) {
        Some(watch) => {
            let state = if watch.is_running() {
                "▶ running"
            } else {
                "‖ paused"
            };
            [
                styled(state, ui.theme.warn),
                time_cell(Some(watch.elapsed(ui.session.now.instant))),
            ]
        }
        None => [status_cell(ui.me(), puzzle, ui), time_cell(status.time())],
    }
}
