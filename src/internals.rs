//! The private items that the benchmarks need. Any of them may change in any release.

use std::path::Path;

use crate::{
    clock::Clock,
    domain::Result,
    sample,
    store::{Location, Store},
};
pub use crate::{
    insight::{Fit, simulation},
    sample::Size,
    tipover::{generate, solve, starter_pack},
};

/// Writes a generated log of this size to `path`. Its last attempts were made just now.
pub fn write_club(path: &Path, size: Size) -> Result<()> {
    let now = Clock::system().now();
    let mut store = Store::open(Location::new(path), &now)?;
    let club = sample::club(size, &now)?;
    store.absorb(&club, &now)
}
