//! Reads solvelog's own JSON export.

mod read;
mod records;

pub use read::read;
