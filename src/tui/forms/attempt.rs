//! Logging and correcting an attempt.

use super::{note, note_field, text_of};
use crate::{
    domain::{AttemptSlot, Doubt, Effort, Elapsed, Outcome, PlayerSlot, PuzzleSlot, Refusal, When},
    tui::{
        desk::Desk,
        overlays::{Fault, Field, Fields, Form, Next},
    },
};

const TIME: &str = "Time";
const OUTCOME: &str = "Outcome";
const WHEN: &str = "When";
const COUNTS: &str = "Counts";
const PUZZLE: &str = "Puzzle";

/// With a timer on the puzzle, its time is filled in. A doubtful one is not saved by the first Enter.
pub fn log(player: PlayerSlot, puzzle: PuzzleSlot, outcome: Outcome, desk: &Desk) -> Form {
    let (player, puzzle) = (&desk.state()[player], &desk.state()[puzzle]);
    let watch = desk
        .store
        .timers()
        .of(player.id)
        .filter(|timer| timer.puzzle == puzzle.uid)
        .map(|timer| timer.watch);
    let doubt = watch.and_then(|watch| watch.doubt(desk.now.instant));
    let timed = watch
        .filter(|_| doubt != Some(Doubt::ClockSetBack))
        .map(|watch| watch.elapsed(desk.now.instant).rounded());
    let intro = match doubt {
        Some(Doubt::LeftRunning) => {
            "The timer seems to have been left running. Type the real time."
        }
        Some(Doubt::ClockSetBack) => {
            "The clock was set back while the timer ran. Type the time, if you know it."
        }
        None => "",
    };
    let (title, ids) = (format!("{} · {}", player.name, puzzle.name), (player.id, puzzle.uid));
    let mut to_confirm = timed.filter(|_| doubt.is_some());
    let form = Form::new(
        title,
        fields(&Effort::new(outcome, timed, None), "now".into()),
        move |fields, desk| {
            let effort = effort(fields, None, desk)?;
            if let Some(time) = to_confirm.take().filter(|&time| effort.time == Some(time)) {
                let cause = format!("Did it really take {}?", time.in_words());
                return Err(Fault(
                    Some(TIME),
                    Refusal::new(
                        cause,
                        "Type the real time, or press Enter again to keep this one.",
                    ),
                ));
            }
            desk.log_attempt(ids.0, ids.1, effort)?;
            Ok(Next::Close)
        },
    );
    form.with_intro(intro)
}

pub fn edit(slot: AttemptSlot, desk: &Desk) -> Form {
    let (state, attempt) = (desk.state(), &desk.state()[slot]);
    let (reference, date, puzzle) = (
        attempt.reference,
        attempt.date,
        (state[attempt.puzzle].name.clone(), state[attempt.puzzle].uid),
    );
    let fields = fields(&attempt.effort(), text_of(date.map(When::brief)))
        .into_iter()
        .chain([Field::proposed(PUZZLE, puzzle.0.as_str())]);
    Form::new(
        format!("Correct {}'s attempt", state[attempt.player].name),
        fields,
        move |fields, desk| {
            let effort = effort(fields, date, desk)?;
            let puzzle = match fields.text(PUZZLE) == puzzle.0.as_str() {
                true => puzzle.1,
                false => {
                    desk.state()[fields.read(PUZZLE, |text| desk.state().find_puzzle(text))?].uid
                }
            };
            desk.commit(|draft| {
                draft
                    .state()
                    .the_attempt(reference)
                    .map(|slot| draft.edit_attempt(slot, puzzle, effort))
            })?;
            Ok(Next::Close)
        },
    )
}

fn fields(effort: &Effort, date: String) -> [Field; 5] {
    let read_as = |text: &str| match text.parse::<Elapsed>() {
        Ok(time) => format!("= {}", time.in_words()),
        Err(_) => "25m, 1:30, 1h15m or 90 (seconds); may stay empty".into(),
    };
    [
        Field::proposed(TIME, text_of(effort.time)).with_preview(read_as),
        Field::choice(OUTCOME, Outcome::ALL.map(Outcome::phrase), effort.outcome as usize)
            .with_hint("Help earns half; an unaided solve later, the rest."),
        note_field(effort.note.as_ref()),
        Field::proposed(WHEN, date).with_hint("now, yesterday, 2026-03-07 or 2026-03-07 21:30"),
        Field::yes_or_no(COUNTS, !effort.uncounted)
            .with_hint("For difficulty. Say no if you wrote the puzzle."),
    ]
}

/// A date that was not retyped keeps its seconds and its zone.
fn effort(fields: &Fields, date_before: Option<When>, desk: &Desk) -> Result<Effort, Fault> {
    let read_date = |text: &str| match date_before.filter(|date| date.brief() == text) {
        Some(date) => Ok(date),
        None => desk.now.read_past(text, desk.state().settings.day_end),
    };
    Ok(Effort {
        time: fields.optional(TIME, str::parse)?,
        outcome: fields.parse(OUTCOME)?,
        note: note(fields)?,
        date: fields.optional(WHEN, read_date)?,
        uncounted: !fields.is_yes(COUNTS),
    })
}
