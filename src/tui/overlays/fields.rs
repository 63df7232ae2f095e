//! Reading the fields of a form, so that an error knows which field it is about.

use std::str::FromStr;

use super::field::Field;
use crate::{
    app::Stop,
    domain::{Error, Result},
};

/// Why a form was not saved.
pub struct FieldError {
    /// The label of the field that it is about, if it is about one.
    pub label: Option<&'static str>,
    /// The error, or the question that has to be answered first.
    pub stop: Stop,
}

impl FieldError {
    /// An error to be shown beside a field.
    pub fn at(label: &'static str, stop: impl Into<Stop>) -> Self {
        Self {
            label: Some(label),
            stop: stop.into(),
        }
    }
}

impl From<Stop> for FieldError {
    fn from(stop: Stop) -> Self {
        Self { label: None, stop }
    }
}

impl From<Error> for FieldError {
    fn from(error: Error) -> Self {
        Stop::from(error).into()
    }
}

/// The fields of a form, found by their labels.
pub struct Fields<'a>(pub(super) &'a [Field]);

impl Fields<'_> {
    /// The text of a field. It is empty if this form has no such field.
    pub fn text(&self, label: &str) -> String {
        self.find(label).map(Field::value).unwrap_or_default()
    }

    /// Whether the user changed the field. An edit saves only those, or it would take back what
    /// others changed while the form was open.
    pub fn is_changed(&self, label: &str) -> bool {
        self.find(label).is_some_and(Field::is_changed)
    }

    /// Whether a field of yes or no says yes.
    pub fn is_yes(&self, label: &str) -> bool {
        self.text(label) == "yes"
    }

    /// Reads a field with a function.
    pub fn read<T>(
        &self,
        label: &'static str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T, FieldError> {
        read(&self.text(label)).map_err(|error| FieldError::at(label, error))
    }

    /// Reads a field that may be blank.
    pub fn optional<T>(
        &self,
        label: &'static str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>, FieldError> {
        if self.text(label).trim().is_empty() {
            return Ok(None);
        }
        Ok(Some(self.read(label, read)?))
    }

    /// Reads a field with the parser of its type.
    pub fn parse<T: FromStr<Err = Error>>(&self, label: &'static str) -> Result<T, FieldError> {
        self.read(label, str::parse)
    }

    fn find(&self, label: &str) -> Option<&Field> {
        self.0.iter().find(|field| field.label == label)
    }
}
