//! Adding, editing and exporting a set.

use std::path;

use super::common::{NAME, text_of};
use crate::{
    app::{self, set::NewSet},
    domain::{Day, Name, PuzzleUid, Result, SetField, SetId, SetSlot, State},
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next, import::typed_path},
    },
};

const DUE: &str = "Due";
const PUZZLES: &str = "Puzzles";
const FILE: &str = "File";

/// The form that adds a set.
pub fn add() -> Form {
    let fields = vec![
        Field::text(NAME, ""),
        due_field(None),
        Field::text(PUZZLES, "").with_hint("Names or ids, with commas. More can be put in later."),
    ];
    Form::new("Add a set", fields, save_new_set)
}

fn save_new_set(fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let state = ui.state();
    let new = NewSet {
        name: read_name(fields, None, state)?,
        due: read_due(fields, ui)?,
        puzzles: find_puzzles(fields, ui)?,
    };
    let set = ui.save(|session| app::set::add(session, &new))?;
    ui.view.set = Some(set);
    Ok(Next::Close)
}

/// The form that renames a set or moves its date.
pub fn edit(slot: SetSlot, ui: &UiContext) -> Form {
    let set = &ui.state()[slot];
    let fields = vec![Field::text(NAME, set.name.as_str()), due_field(set.due)];
    let id = set.id;
    Form::new("Edit the set", fields, move |fields, ui| {
        save_edit(id, fields, ui)
    })
}

fn save_edit(set: SetId, fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let state = ui.state();
    let mut edits = Vec::new();
    if fields.is_changed(NAME) {
        edits.push(SetField::Name(read_name(
            fields,
            state.set_slot(set),
            state,
        )?));
    }
    if fields.is_changed(DUE) {
        edits.push(SetField::Due(read_due(fields, ui)?));
    }
    ui.save(|session| app::set::edit(session, set, &edits))?;
    Ok(Next::Close)
}

/// The form that writes a set's grid to a new CSV file.
pub fn export(slot: SetSlot, ui: &UiContext) -> Form {
    let set = &ui.state()[slot];
    let stem = set
        .name
        .as_str()
        .replace(|character: char| !character.is_alphanumeric(), "-");
    let fields = vec![Field::proposed(FILE, format!("{stem}.csv"))];
    let id = set.id;
    Form::new("Export the grid as CSV", fields, move |fields, ui| {
        write_grid(id, fields, ui)
    })
    .with_verb("export")
}

fn write_grid(set: SetId, fields: &Fields, ui: &mut UiContext) -> Result<Next, FieldError> {
    let file = typed_path(&fields.text(FILE));
    app::export::grid_to_file(&ui.session, set, &file)
        .map_err(|stop| FieldError::at(FILE, stop))?;
    let shown_path = path::absolute(&file).unwrap_or(file);
    ui.say(format!("Wrote {}", shown_path.display()));
    Ok(Next::Close)
}

fn due_field(due: Option<Day>) -> Field {
    Field::proposed(DUE, text_of(due)).with_hint("tomorrow, friday or 2026-03-20; may stay empty")
}

fn read_due(fields: &Fields, ui: &UiContext) -> Result<Option<Day>, FieldError> {
    fields.optional(DUE, |text| ui.session.read_day(text))
}

/// Reads a name that no set but `owner` has.
fn read_name(fields: &Fields, owner: Option<SetSlot>, state: &State) -> Result<Name, FieldError> {
    fields.read(NAME, |text| {
        let name = text.parse()?;
        state.check_set_name(&name, owner)?;
        Ok(name)
    })
}

/// The puzzles in the list. Call it last, since it may add some to the log.
fn find_puzzles(fields: &Fields, ui: &mut UiContext) -> Result<Vec<PuzzleUid>, FieldError> {
    let list = fields.text(PUZZLES);
    let texts: Vec<&str> = list
        .split(',')
        .filter(|text| !text.trim().is_empty())
        .collect();
    let found = app::puzzle::find_or_add(&mut ui.session, &texts);
    found.map_err(|stop| FieldError::at(PUZZLES, stop))
}
