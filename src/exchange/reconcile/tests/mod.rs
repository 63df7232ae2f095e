//! Tests that import files into a ledger in memory.

mod corrections;
mod matching;
mod round_trip;
mod support;
