//! Parsing the values of options.

use std::str::FromStr;

use crate::domain::{Error, Result};

/// Parses the value of an option, if it was given.
pub fn parsed<T: FromStr<Err = Error>>(option: &Option<String>) -> Result<Option<T>> {
    match option {
        Some(text) => Ok(Some(text.parse()?)),
        None => Ok(None),
    }
}

/// Parses a value that may be blank, as when an edit clears a field.
pub fn unless_blank<T>(text: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    Ok(Some(parse(text)?))
}
