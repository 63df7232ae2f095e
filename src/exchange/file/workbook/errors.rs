//! The limit on the size of a workbook, and the reasons to refuse one.

use std::fmt::Display;

use crate::{domain::Error, exchange::file::errors::unknown_format};

/// The most bytes that a workbook may unpack to. A million rows of a log take about 400 MiB.
pub const LARGEST_UNPACKED: u64 = 1 << 30;

/// The error for a workbook that would take too much memory.
pub fn too_large() -> Error {
    Error::invalid(
        "The workbook unfolds past the limit of 1 GiB, or to over 200 times its size.",
        "Clear stray cells far from the data, or save the sheet as CSV.",
    )
}

/// The error for a workbook that cannot be read, for the reason that a library gave.
pub fn damaged(reason: impl Display) -> Error {
    unknown_format(format!("The file cannot be read as a workbook: {reason}."))
}
