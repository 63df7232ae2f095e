//! Environment variables. An empty one counts as unset.

use std::{
    env::{self, VarError},
    path::PathBuf,
};

use crate::domain::{Error, Password, Result};

/// The text of a variable.
pub fn text(name: &str) -> Result<Option<String>> {
    match env::var(name) {
        Ok(value) if !value.is_empty() => Ok(Some(value)),
        Ok(_) | Err(VarError::NotPresent) => Ok(None),
        Err(VarError::NotUnicode(_)) => Err(Error::invalid(
            format!("{name} is not UTF-8 text."),
            "Set it again from a terminal or a script that uses UTF-8.",
        )),
    }
}

/// The path in a variable, which need not be UTF-8.
pub fn path(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(PathBuf::from(value))
}

/// The password in `SOLVELOG_PASSWORD`.
pub fn password() -> Result<Option<Password>> {
    match text("SOLVELOG_PASSWORD")? {
        Some(text) => Ok(Some(text.parse()?)),
        None => Ok(None),
    }
}
