//! Adding and editing a puzzle.

use super::common::{NAME, NOTE, TIER, note_field, read_note, text_of, tier_field};
use crate::{
    app::{self, puzzle::Extras},
    domain::{Link, Name, PuzzleField, PuzzleId, PuzzleSlot, PuzzleUid, State, Tag},
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next},
        view::TierFilter,
    },
};

const TAGS: &str = "Tags";
const LINK: &str = "Link";
const ID: &str = "Id";

/// The form that adds a puzzle. If the list is narrowed to a tier, that tier is filled in.
pub fn add(name_or_link: &str, ui: &UiContext) -> Form {
    let tier = match ui.view.filters.tier {
        TierFilter::Tier(tier) => Some(tier),
        _ => None,
    };
    let mut fields = vec![
        Field::text(NAME, name_or_link).with_preview(how_name_is_read),
        tier_field(tier),
    ];
    fields.extend(extra_fields(&Extras::default()));
    Form::new("Add a puzzle", fields, save_new_puzzle)
}

fn save_new_puzzle(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let state = ui.state();
    let mut puzzle = fields.read(NAME, |text| app::puzzle::from_text(state, text, None))?;
    puzzle.tier = if app::puzzle::needs_tier(&fields.text(NAME)) {
        Some(fields.parse(TIER)?)
    } else {
        fields.optional(TIER, str::parse)?
    };
    let extras = Extras {
        tags: fields.read(TAGS, Tag::list)?,
        link: fields.optional(LINK, str::parse)?,
        note: read_note(fields)?,
        id: read_id(fields, None, state)?,
    };
    let added = ui.save(|session| app::puzzle::add(session, &puzzle, &extras))?;
    ui.view.show(added);
    Ok(Next::Close)
}

/// The form that edits a puzzle. A hidden tier is left blank, and a blank tier stays as it is.
pub fn edit(slot: PuzzleSlot, ui: &UiContext) -> Form {
    let puzzle = &ui.state()[slot];
    let viewer = ui.viewer();
    let mut fields = vec![
        Field::text(NAME, puzzle.name.as_str()),
        tier_field(viewer.tier(slot)),
    ];
    fields.extend(extra_fields(&Extras {
        id: Some(puzzle.id),
        tags: puzzle.tags.clone(),
        link: puzzle.link.clone(),
        note: viewer.puzzle_note(slot).cloned(),
    }));
    let uid = puzzle.uid;
    Form::new("Edit the puzzle", fields, move |fields, ui| {
        save_edit(uid, fields, ui)
    })
}

fn save_edit(uid: PuzzleUid, fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let state = ui.state();
    let puzzle = &state[state.require_puzzle(uid)?];
    let mut edits = Vec::new();
    if fields.is_changed(NAME) {
        edits.push(PuzzleField::Name(read_name(fields, &puzzle.name, state)?));
    }
    if fields.is_changed(TIER)
        && let Some(tier) = fields.optional(TIER, str::parse)?
    {
        edits.push(PuzzleField::Tier(tier));
    }
    if fields.is_changed(TAGS) {
        edits.push(PuzzleField::Tags(fields.read(TAGS, Tag::list)?));
    }
    if fields.is_changed(LINK) {
        edits.push(PuzzleField::Link(fields.optional(LINK, str::parse)?));
    }
    if fields.is_changed(NOTE) {
        edits.push(PuzzleField::Note(read_note(fields)?));
    }
    if fields.is_changed(ID)
        && let Some(id) = read_id(fields, Some(puzzle.id), state)?
    {
        edits.push(PuzzleField::Id(id));
    }
    ui.save(|session| app::puzzle::edit(session, uid, &edits))?;
    Ok(Next::Close)
}

fn extra_fields(extras: &Extras) -> [Field; 4] {
    let tags: Vec<&str> = extras.tags.iter().map(Tag::as_str).collect();
    [
        Field::text(TAGS, tags.join(", ")).with_hint("With commas between, as in graphs, search"),
        Field::text(LINK, text_of(extras.link.as_ref())),
        note_field(extras.note.as_ref()),
        Field::proposed(ID, text_of(extras.id))
            .with_hint("Left empty, a new puzzle gets the next free one."),
    ]
}

fn how_name_is_read(text: &str) -> String {
    let link = text.parse::<Link>().ok();
    match link.and_then(|link| link.puzzle()) {
        Some((name, _)) => format!("= {name}"),
        None => "A name, or paste the problem's link".to_owned(),
    }
}

/// Reads a name that is free, or the puzzle's own.
fn read_name(fields: &Fields, own: &Name, state: &State) -> Result<Name, FieldError> {
    fields.read(NAME, |text| {
        let name = text.parse()?;
        if name != *own {
            state.check_puzzle_name(&name)?;
        }
        Ok(name)
    })
}

/// Reads an id that is free, or the puzzle's own.
fn read_id(
    fields: &Fields,
    own: Option<PuzzleId>,
    state: &State,
) -> Result<Option<PuzzleId>, FieldError> {
    fields.optional(ID, |text| {
        let id = text.parse()?;
        if Some(id) != own {
            state.check_puzzle_id(id)?;
        }
        Ok(id)
    })
}
