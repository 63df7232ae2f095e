//! The error for a damaged workbook.

use std::fmt::Display;

use crate::{domain::Error, exchange::file::errors::unknown_format};

/// The error for a workbook that cannot be read, for the reason that a library gave.
pub fn damaged(reason: impl Display) -> Error {
    unknown_format(format!("The file cannot be read as a workbook: {reason}."))
}
