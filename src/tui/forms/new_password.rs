//! The pair of fields into which a new password is typed twice.

use crate::{
    domain::{Error, Password, PasswordHash},
    tui::overlays::{Field, FieldError, Fields},
};

const PASSWORD: &str = "Password";
const AGAIN: &str = "Once more";

/// A password that was typed twice.
pub struct NewPassword {
    /// The password itself, with which the player stays signed in.
    pub password: Password,
    /// What the log stores of it.
    pub hash: PasswordHash,
}

impl NewPassword {
    /// The two fields.
    pub fn fields(hint: &'static str) -> [Field; 2] {
        [
            Field::secret(PASSWORD).with_hint(hint),
            Field::secret(AGAIN),
        ]
    }

    /// Reads the fields. Returns `None` if both are empty.
    pub fn read_optional(fields: &Fields) -> Result<Option<Self>, FieldError> {
        let text = fields.text(PASSWORD);
        if text != fields.text(AGAIN) {
            let error = Error::invalid("The two passwords differ.", "Type it once more.");
            return Err(FieldError::at(AGAIN, error));
        }
        if text.is_empty() {
            return Ok(None);
        }
        fields.read(PASSWORD, |text| {
            let password: Password = text.parse()?;
            let hash = password.hash()?;
            Ok(Some(Self { password, hash }))
        })
    }

    /// Reads the fields, which must not be empty.
    pub fn read(fields: &Fields) -> Result<Self, FieldError> {
        Self::read_optional(fields)?.ok_or_else(|| {
            FieldError::at(
                PASSWORD,
                Error::invalid("The password is empty.", "Type one."),
            )
        })
    }
}
