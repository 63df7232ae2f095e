//! The fields that several forms have.

use crate::{
    domain::{Name, Note, PlayerSlot, State, Tier},
    tui::overlays::{Field, FieldError, Fields},
};

/// The label of a name.
pub const NAME: &str = "Name";
/// The label of a note.
pub const NOTE: &str = "Note";
/// The label of a tier.
pub const TIER: &str = "Tier";

/// A value as the text of a field, which is empty if there is no value.
pub fn text_of(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The field for a note.
pub fn note_field(note: Option<&Note>) -> Field {
    Field::lines(NOTE, note.map_or("", Note::as_str))
}

/// Reads the field of [`note_field`].
pub fn read_note(fields: &Fields) -> Result<Option<Note>, FieldError> {
    fields.read(NOTE, Note::optional)
}

/// The field for a tier, which says how it reads what is typed.
pub fn tier_field(tier: Option<Tier>) -> Field {
    Field::proposed(TIER, text_of(tier)).with_preview(|text| match text.parse::<Tier>() {
        Ok(tier) => format!(
            "= {tier}, {} XP. Type 1 to 6, a code or a name.",
            tier.points()
        ),
        Err(_) => "1 to 6, a code (VE EA ME HA VH EX) or a name".to_owned(),
    })
}

/// Reads the name of a player, which no player but `owner` may have.
pub fn read_player_name(
    fields: &Fields,
    owner: Option<PlayerSlot>,
    state: &State,
) -> Result<Name, FieldError> {
    fields.read(NAME, |text| {
        let name = text.parse()?;
        state.check_player_name(&name, owner)?;
        Ok(name)
    })
}
