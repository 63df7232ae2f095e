//! What the unit tests share: a fixed clock and fixed seeds.

use proptest::test_runner::{Config, RngSeed};

use crate::domain::Now;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Noon on Wednesday, 11 March 2026, in UTC.
pub fn now() -> Now {
    Now { instant: "2026-03-11T12:00:00Z".parse().unwrap(), zone: jiff::tz::TimeZone::UTC }
}
