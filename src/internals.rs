//! What the benchmarks need of the private parts. None of it is promised to anybody.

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

/// Writes a generated log whose last attempts were made just now.
pub fn write_club(path: &Path, size: Size) -> Result<()> {
    let now = Clock::system().now();
    Store::open(Location::new(path), &now)?.absorb(sample::club(size, &now)?.history(), &now)
}
