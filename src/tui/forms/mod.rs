//! The forms: for each, its fields and the change that it makes.

pub mod attempt;
pub mod player;
pub mod puzzle;
pub mod set;
pub mod settings;
pub mod sign_in;
pub mod xp;

use super::overlays::{Field, FieldError, Fields};
use crate::domain::{Note, Tier};

const NAME: &str = "Name";
const NOTE: &str = "Note";
const TIER: &str = "Tier";

/// Empty for none.
fn text_of(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn note_field(note: Option<&Note>) -> Field {
    Field::lines(NOTE, note.map_or("", Note::as_str))
}

fn note(fields: &Fields) -> Result<Option<Note>, FieldError> {
    fields.read(NOTE, Note::optional)
}

fn tier_field(tier: Option<Tier>) -> Field {
    Field::proposed(TIER, text_of(tier)).with_preview(|text| match text.parse::<Tier>() {
        Ok(tier) => format!(
            "= {tier}, {} XP. Type 1 to 6, a code or a name.",
            tier.points()
        ),
        Err(_) => "1 to 6, a code (VE EA ME HA VH EX) or a name".into(),
    })
}
