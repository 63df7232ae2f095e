//! Giving and correcting awards, and setting the multiplier of a source.

use super::common::{NOTE, note_field, read_note, text_of};
use crate::{
    app::{
        self,
        xp::{Award, MultiplierRequest},
    },
    domain::{AwardField, AwardRef, AwardSlot, NewAward, Note, PlayerSlot, When},
    insight::describe_multipliers,
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
    },
};

const POINTS: &str = "Points";
const SOURCE: &str = "Source";
const MULTIPLIER: &str = "Multiplier";
const PLAYER: &str = "Player";
const WHEN: &str = "When";
const FROM: &str = "From";
const TO: &str = "To";

/// More would not fit above the fields.
const MOST_SOURCES_LISTED: usize = 8;

/// The form that awards XP, with this player filled in.
pub fn award(player: Option<PlayerSlot>, ui: &UiContext) -> Form {
    let name = player.map(|slot| ui.state()[slot].name.as_str());
    let mut fields = award_fields(None, None);
    fields.push(Field::proposed(PLAYER, text_of(name)));
    Form::new("Award XP", fields, save_award)
}

fn save_award(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let state = ui.state();
    let award = Award {
        points: fields.parse(POINTS)?,
        source: fields.parse(SOURCE)?,
        multiplier: fields.optional(MULTIPLIER, str::parse)?,
        note: read_note(fields)?,
        date: read_date(fields, ui)?,
        player: state[fields.read(PLAYER, |name| state.find_player(name))?].id,
    };
    ui.save(|session| app::xp::award(session, &award))?;
    Ok(Next::Close)
}

/// The form that corrects an award.
pub fn correct_award(slot: AwardSlot, ui: &UiContext) -> Form {
    let state = ui.state();
    let award = &state[slot];
    let note = award.given.note.as_ref();
    let note = note.filter(|_| ui.viewer().reads_notes_of(award.player));
    let fields = award_fields(Some(&award.given), note);
    let title = format!("Correct {}'s award", state[award.player].name);
    let reference = award.reference;
    Form::new(title, fields, move |fields, ui| {
        save_correction(reference, fields, ui)
    })
}

fn save_correction(
    award: AwardRef,
    fields: &Fields,
    ui: &mut UiContext,
) -> Result<Next, FieldError> {
    let mut edits = Vec::new();
    if fields.is_changed(POINTS) {
        edits.push(AwardField::Points(fields.parse(POINTS)?));
    }
    if fields.is_changed(SOURCE) {
        edits.push(AwardField::Source(fields.parse(SOURCE)?));
    }
    if fields.is_changed(MULTIPLIER) {
        edits.push(AwardField::Multiplier(
            fields.optional(MULTIPLIER, str::parse)?,
        ));
    }
    if fields.is_changed(NOTE) {
        edits.push(AwardField::Note(read_note(fields)?));
    }
    if fields.is_changed(WHEN) {
        edits.push(AwardField::Date(read_date(fields, ui)?));
    }
    ui.save(|session| app::xp::correct(session, award, &edits))?;
    Ok(Next::Close)
}

/// The fields of an award, filled in from one that was given or else for a new one.
fn award_fields(given: Option<&NewAward>, note: Option<&Note>) -> Vec<Field> {
    let points = text_of(given.map(|given| given.points));
    let source = given.map_or("quest", |given| given.source.as_str());
    let multiplier = text_of(given.and_then(|given| given.multiplier));
    let date = given.map_or("now".to_owned(), |given| given.date.brief());
    vec![
        Field::proposed(POINTS, points).with_hint("May be 0 or negative."),
        Field::proposed(SOURCE, source).with_hint("quest, contest, or any name"),
        Field::proposed(MULTIPLIER, multiplier).with_hint("Left empty, it is that of the source."),
        note_field(note),
        Field::proposed(WHEN, date).with_hint("now, yesterday, monday or 2026-03-07"),
    ]
}

fn read_date(fields: &Fields, ui: &UiContext) -> Result<When, FieldError> {
    fields.read(WHEN, |text| ui.session.read_past(text))
}

/// The form that sets a multiplier. It lists those that are in force.
pub fn multiplier(ui: &UiContext) -> Form {
    let mut in_force = Vec::new();
    let sources = ui.state().sources(ui.now().when());
    for source in sources.keys().take(MOST_SOURCES_LISTED) {
        let periods = describe_multipliers(ui.state(), source, ui.now());
        in_force.push(format!("{source} {periods}"));
    }
    let intro = format!(
        "It changes no XP that is earned already. Now: {}.",
        in_force.join(", ")
    );
    let fields = vec![
        Field::text(MULTIPLIER, "").with_hint("2 for double XP, 1 to end it, 0 to turn it off"),
        Field::proposed(SOURCE, "solve")
            .with_hint("solve, review, set, streak, or that of an award"),
        Field::text(FROM, "").with_hint("monday or 2026-03-16. Left empty, it starts now."),
        Field::text(TO, "").with_hint("The last day. Left empty, it has no end."),
    ];
    Form::new("Multiplier", fields, save_multiplier).with_intro(intro)
}

fn save_multiplier(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let multiplier = fields.parse(MULTIPLIER)?;
    let mut request = MultiplierRequest::from_now_on(fields.parse(SOURCE)?, multiplier);
    fields.optional(FROM, |text| request.read_first_day(text, &ui.session))?;
    fields.optional(TO, |text| request.read_last_day(text, &ui.session))?;
    ui.save(|session| app::xp::set_multiplier(session, &request))?;
    Ok(Next::Close)
}
