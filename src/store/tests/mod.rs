//! The store on real files. Tests that need several processes are in `tests/suite`.

mod cuts;
mod failures;
mod gate;
mod histories;
mod moves;
mod parts;
mod sharing;
mod support;
mod three_copies;
mod torn;
mod upgrade;
