//! Adding, editing and exporting a set.

use std::{fs::File, io};

use super::{NAME, text_of};
use crate::{
    domain::{Day, Error, Name, Right, SetField, SetSlot},
    exchange::write_grid,
    insight::Grid,
    tui::{
        context::UiContext,
        overlays::{Field, FieldError, Fields, Form, Next, import::typed_path},
    },
};

const DUE: &str = "Due";
const PUZZLES: &str = "Puzzles";
const FILE: &str = "File";

pub fn add() -> Form {
    let puzzles =
        Field::text(PUZZLES, "").with_hint("Names or ids, with commas. More can be put in later.");
    Form::new(
        "Add a set",
        name_and_due("", None).into_iter().chain([puzzles]),
        |fields, ui| {
            let (state, (name, due)) = (ui.state(), read(fields, None, ui)?);
            let find = |text: &str| state.find_puzzle(text).map(|slot| state[slot].uid);
            let puzzles = fields.read(PUZZLES, |text| {
                text.split(',')
                    .filter(|it| !it.trim().is_empty())
                    .map(find)
                    .collect()
            })?;
            ui.view.set = Some(ui.commit(|draft| {
                let set = draft.add_set(name);
                draft.edit_set(set, SetField::Due(due));
                draft.edit_set(set, SetField::Include(puzzles));
                Ok(set)
            })?);
            Ok(Next::Close)
        },
    )
}

pub fn edit(slot: SetSlot, ui: &UiContext) -> Form {
    let (set, id) = (&ui.state()[slot], ui.state()[slot].id);
    Form::new(
        "Edit the set",
        name_and_due(set.name.as_str(), set.due),
        move |fields, ui| {
            let (name, due) = read(fields, ui.state().set_slot(id), ui)?;
            let edits = fields.changed([
                (NAME, Some(SetField::Name(name))),
                (DUE, Some(SetField::Due(due))),
            ]);
            ui.commit(|draft| {
                edits.into_iter().for_each(|edit| draft.edit_set(id, edit));
                Ok(())
            })?;
            Ok(Next::Close)
        },
    )
}

/// Never over a file that is there.
pub fn export(slot: SetSlot, ui: &UiContext) -> Form {
    let (id, name) = (
        ui.state()[slot].id,
        ui.state()[slot]
            .name
            .as_str()
            .replace(|c: char| !c.is_alphanumeric(), "-"),
    );
    let form = Form::new(
        "Export the grid as CSV",
        [Field::proposed(FILE, format!("{name}.csv"))],
        move |fields, ui| {
            let (state, path) = (ui.state(), typed_path(&fields.text(FILE)));
            ui.session.actor.require(state, Right::ReachOutside)?;
            let grid = Grid::of(state, state.require_set(id)?);
            let cannot = |error: io::Error| {
                Error::new(
                    format!("Cannot write {}: {error}.", path.display()),
                    "Give another name.",
                )
            };
            fields.read(FILE, |_| {
                File::create_new(&path)
                    .and_then(|file| write_grid(file, state, &grid))
                    .map_err(cannot)
            })?;
            ui.say(format!(
                "Wrote {}",
                std::path::absolute(&path).unwrap_or(path).display()
            ));
            Ok(Next::Close)
        },
    );
    form.with_verb("export")
}

fn name_and_due(name: &str, due: Option<Day>) -> [Field; 2] {
    [
        Field::text(NAME, name),
        Field::proposed(DUE, text_of(due))
            .with_hint("tomorrow, friday or 2026-03-20; may stay empty"),
    ]
}

fn read(
    fields: &Fields,
    own: Option<SetSlot>,
    ui: &UiContext,
) -> Result<(Name, Option<Day>), FieldError> {
    let (state, day_end) = (ui.state(), ui.state().settings.day_end);
    let name = fields.read(NAME, |text| {
        text.parse()
            .and_then(|name| state.check_set_name(&name, own).map(|()| name))
    })?;
    Ok((
        name,
        fields.optional(DUE, |text| ui.session.now.read_day(text, day_end))?,
    ))
}
