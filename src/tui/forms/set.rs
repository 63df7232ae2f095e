//! Adding, editing and exporting a set.

use std::{fs::File, io};

use super::{NAME, text_of};
use crate::{
    domain::{Day, Name, Refusal, Right, SetField, SetSlot},
    exchange::write_grid,
    insight::Grid,
    tui::{
        desk::Desk,
        overlays::{Fault, Field, Fields, Form, Next, import::typed_path},
    },
};

const DUE: &str = "Due";
const PUZZLES: &str = "Puzzles";
const FILE: &str = "File";

pub fn add() -> Form {
    let puzzles =
        Field::text(PUZZLES, "").with_hint("Names or ids, with commas. More can be put in later.");
    Form::new("Add a set", name_and_due("", None).into_iter().chain([puzzles]), |fields, desk| {
        let (state, (name, due)) = (desk.state(), read(fields, None, desk)?);
        let find = |text: &str| state.find_puzzle(text).map(|slot| state[slot].uid);
        let puzzles = fields.read(PUZZLES, |text| {
            text.split(',').filter(|it| !it.trim().is_empty()).map(find).collect()
        })?;
        desk.view.set = Some(desk.commit(|draft| {
            let set = draft.add_set(name);
            draft.edit_set(set, SetField::Due(due));
            draft.edit_set(set, SetField::Include(puzzles));
            Ok(set)
        })?);
        Ok(Next::Close)
    })
}

pub fn edit(slot: SetSlot, desk: &Desk) -> Form {
    let (set, id) = (&desk.state()[slot], desk.state()[slot].id);
    Form::new("Edit the set", name_and_due(set.name.as_str(), set.due), move |fields, desk| {
        let (name, due) = read(fields, desk.state().set_slot(id), desk)?;
        let edits =
            fields.changed([(NAME, Some(SetField::Name(name))), (DUE, Some(SetField::Due(due)))]);
        desk.commit(|draft| {
            edits.into_iter().for_each(|edit| draft.edit_set(id, edit));
            Ok(())
        })?;
        Ok(Next::Close)
    })
}

/// Never over a file that is there.
pub fn export(slot: SetSlot, desk: &Desk) -> Form {
    let (id, name) = (
        desk.state()[slot].id,
        desk.state()[slot].name.as_str().replace(|c: char| !c.is_alphanumeric(), "-"),
    );
    let form = Form::new(
        "Export the grid as CSV",
        [Field::proposed(FILE, format!("{name}.csv"))],
        move |fields, desk| {
            let (state, path) = (desk.state(), typed_path(&fields.text(FILE)));
            desk.actor.require(state, Right::ReachOutside)?;
            let grid = Grid::of(state, state.the_set(id)?);
            let cannot = |error: io::Error| {
                Refusal::new(
                    format!("Cannot write {}: {error}.", path.display()),
                    "Give another name.",
                )
            };
            fields.read(FILE, |_| {
                File::create_new(&path)
                    .and_then(|file| write_grid(file, state, &grid))
                    .map_err(cannot)
            })?;
            desk.say(format!("Wrote {}", std::path::absolute(&path).unwrap_or(path).display()));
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

fn read(fields: &Fields, own: Option<SetSlot>, desk: &Desk) -> Result<(Name, Option<Day>), Fault> {
    let (state, day_end) = (desk.state(), desk.state().settings.day_end);
    let name = fields.read(NAME, |text| {
        text.parse().and_then(|name| state.check_set_name(&name, own).map(|()| name))
    })?;
    Ok((name, fields.optional(DUE, |text| desk.now.read_day(text, day_end))?))
}
