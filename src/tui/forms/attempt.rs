//! Logging and correcting an attempt.

use super::{NOTE, note, note_field, text_of};
use crate::{
    domain::{
        AttemptDetails, AttemptField, AttemptSlot, Elapsed, Error, Outcome, PlayerSlot, PuzzleSlot,
        Timing, When,
    },
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
    },
};

const TIME: &str = "Time";
const OUTCOME: &str = "Outcome";
const WHEN: &str = "When";
const COUNTS: &str = "Counts";
const PUZZLE: &str = "Puzzle";

/// With a timer on the puzzle, its time is filled in. A doubtful one is not saved by the first Enter.
pub fn log(player: PlayerSlot, puzzle: PuzzleSlot, outcome: Outcome, ui: &UiContext) -> Form {
    let (player, puzzle) = (&ui.state()[player], &ui.state()[puzzle]);
    let watch = ui
        .session
        .store
        .live_state()
        .of(player.id)
        .filter(|timer| timer.puzzle == puzzle.uid)
        .map(|timer| timer.watch);
    let (timed, mut to_confirm, intro) =
        match watch.map(|watch| watch.timing(ui.session.now.instant)) {
            None => (None, None, ""),
            Some(Timing::Sure(time)) => (Some(time.rounded()), None, ""),
            Some(Timing::LeftRunning(time)) => (
                Some(time.rounded()),
                Some(time.rounded()),
                "The timer seems to have been left running. Type the real time.",
            ),
            Some(Timing::ClockSetBack) => (
                None,
                None,
                "The clock was set back while the timer ran. Type the time, if you know it.",
            ),
        };
    let (title, ids) = (
        format!("{} · {}", player.name, puzzle.name),
        (player.id, puzzle.uid),
    );
    let form = Form::new(
        title,
        fields(&AttemptDetails::new(outcome, timed, None), "now".into()),
        move |fields, ui| {
            let effort = undated_effort(fields)?;
            let effort = AttemptDetails {
                date: date(fields, ui)?,
                ..effort
            };
            if let Some(time) = to_confirm.take().filter(|&time| effort.time == Some(time)) {
                let cause = format!("Did it really take {}?", time.in_words());
                return Err(FieldError(
                    Some(TIME),
                    Error::new(
                        cause,
                        "Type the real time, or press Enter again to keep this one.",
                    ),
                ));
            }
            ui.log_attempt(ids.0, ids.1, effort)?;
            Ok(Next::Close)
        },
    );
    form.with_intro(intro)
}

pub fn edit(slot: AttemptSlot, ui: &UiContext) -> Form {
    let (state, attempt) = (ui.state(), &ui.state()[slot]);
    let (reference, title) = (
        attempt.reference,
        format!("Correct {}'s attempt", state[attempt.player].name),
    );
    let fields = fields(
        &state.attempt_details(slot),
        text_of(attempt.date.map(When::brief)),
    )
    .into_iter()
    .chain([Field::proposed(PUZZLE, state[attempt.puzzle].name.as_str())]);
    Form::new(title, fields, move |fields, ui| {
        let state = ui.state();
        let puzzle = || fields.read(PUZZLE, |text| Ok(state[state.find_puzzle(text)?].uid));
        let puzzle = fields.is_changed(PUZZLE).then(puzzle).transpose()?;
        let date = fields
            .is_changed(WHEN)
            .then(|| date(fields, ui))
            .transpose()?;
        let AttemptDetails {
            outcome,
            time,
            note,
            uncounted,
            ..
        } = undated_effort(fields)?;
        let edits = fields.changed([
            (PUZZLE, puzzle.map(AttemptField::Puzzle)),
            (OUTCOME, Some(AttemptField::Outcome(outcome))),
            (TIME, Some(AttemptField::Time(time))),
            (WHEN, date.map(AttemptField::Date)),
            (COUNTS, Some(AttemptField::Uncounted(uncounted))),
            (NOTE, Some(AttemptField::Note(note))),
        ]);
        ui.commit(|draft| {
            draft
                .state()
                .require_attempt(reference)
                .map(|slot| draft.correct_attempt(slot, edits))
        })?;
        Ok(Next::Close)
    })
}

fn fields(effort: &AttemptDetails, date: String) -> [Field; 5] {
    let read_as = |text: &str| match text.parse::<Elapsed>() {
        Ok(time) if text.trim().parse::<u8>().is_ok() => {
            format!("= {}. For minutes, type {}m.", time.in_words(), text.trim())
        }
        Ok(time) => format!("= {}", time.in_words()),
        Err(_) => "25m, 1:30, 1h15m or 90 (seconds); may stay empty".into(),
    };
    [
        Field::proposed(TIME, text_of(effort.time)).with_preview(read_as),
        Field::choice(
            OUTCOME,
            Outcome::ALL.map(Outcome::phrase),
            effort.outcome as usize,
        )
        .with_hint("Help earns half; an unaided solve later, the rest."),
        note_field(effort.note.as_ref()),
        Field::proposed(WHEN, date).with_hint("now, 18:30, yesterday, monday or 2026-03-07 21:30"),
        Field::yes_or_no(COUNTS, !effort.uncounted)
            .with_hint("For difficulty. Say no if you wrote the puzzle."),
    ]
}

fn undated_effort(fields: &Fields) -> Result<AttemptDetails, FieldError> {
    Ok(AttemptDetails {
        time: fields.optional(TIME, str::parse)?,
        outcome: fields.parse(OUTCOME)?,
        note: note(fields)?,
        date: None,
        uncounted: !fields.is_yes(COUNTS),
    })
}

fn date(fields: &Fields, ui: &UiContext) -> Result<Option<When>, FieldError> {
    fields.optional(WHEN, |text| {
        ui.session.now.read_past(text, ui.state().settings.day_end)
    })
}
