//! Tells from its columns whether a sheet is a roster, a catalog, a checklist or a log.

use crate::{
    domain::{Error, Matching, Result},
    exchange::{
        Format, Options, Reading, Role,
        file::KNOWN_FORMATS,
        sheet::columns::{Form, Layout},
    },
};

/// A reading with no rows yet, which says what kind of sheet this is and how it is read. Refuses a
/// sheet that names neither puzzles nor players.
pub fn start_reading(layout: &Layout, options: &Options) -> Result<Reading> {
    let format = format_of(layout, options)?;
    let mut reading = Reading::new(format);
    reading.matching = match layout.form {
        Form::Free => Matching::Loosely,
        Form::Plain | Form::Export => Matching::ByName,
    };
    reading.is_export = layout.form == Form::Export;
    reading.personal = layout.has_attempts() && !layout.has(Role::Player);
    reading.explanation = layout.explanation();
    if let Some(assumption) = assumption(format, layout) {
        reading.explain(assumption);
    }
    Ok(reading)
}

fn format_of(layout: &Layout, options: &Options) -> Result<Format> {
    if !layout.has_puzzles() {
        if layout.has(Role::Player) && !layout.has(Role::Outcome) {
            return Ok(Format::Roster);
        }
        return Err(no_known_columns(layout));
    }
    let format = if is_checklist(layout) {
        Format::Checklist
    } else if layout.has(Role::Outcome) || options.outcome.is_some() {
        Format::Attempts
    } else if layout.has(Role::Date) || layout.has(Role::Helped) {
        Format::Solves
    } else {
        Format::Catalog
    };
    Ok(format)
}

/// Whether the sheet is somebody's own list of outcomes, with no dates and no times.
fn is_checklist(layout: &Layout) -> bool {
    layout.form == Form::Free
        && layout.has(Role::Outcome)
        && !layout.has(Role::Date)
        && !layout.has(Role::Time)
        && !layout.has(Role::Start)
}

/// What is assumed about a sheet that has no outcomes, as a sentence for the user.
fn assumption(format: Format, layout: &Layout) -> Option<&'static str> {
    match format {
        Format::Roster => {
            Some("The names are players'; if they are puzzles', add --map puzzle=COLUMN.")
        }
        Format::Solves if layout.has(Role::Date) => {
            Some("With no outcome column, a dated row is a solve.")
        }
        Format::Solves => Some("With no outcome column, a row with a yes or a time is a solve."),
        Format::Catalog => {
            Some("With no outcome or date, no row is an attempt; --outcome solved makes each one.")
        }
        _ => None,
    }
}

fn no_known_columns(layout: &Layout) -> Error {
    let advice = if layout.columns.len() == 1 {
        "For a plain list, add --map puzzle=1 or --map player=1."
    } else {
        "If one does, point to it with --map puzzle=COLUMN or --map player=COLUMN."
    };
    Error::invalid(
        "The file is in no known format: no column names puzzles or players.",
        format!("{advice} {KNOWN_FORMATS}"),
    )
}
