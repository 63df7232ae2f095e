//! Each site's ratings as tiers. docs/importing.md shows the same tables.

use jiff::civil::Weekday;
use strum::VariantArray;

use crate::{
    domain::Tier,
    exchange::{
        DecimalMark,
        cell::{narrowed, number},
    },
};

/// The least rating of each tier from Easy to Expert.
pub struct Scale([f64; 5]);

pub const CODEFORCES: Scale = Scale([1000.0, 1300.0, 1700.0, 2100.0, 2600.0]);
pub const ATCODER: Scale = Scale([100.0, 600.0, 1200.0, 1800.0, 2400.0]);
pub const LICHESS: Scale = Scale([1000.0, 1400.0, 1800.0, 2200.0, 2600.0]);
pub const CHESSTEMPO: Scale = Scale([1000.0, 1300.0, 1600.0, 1900.0, 2200.0]);

impl Scale {
    pub fn tier(&self, rating: f64) -> Tier {
        Tier::ALL[self.0.iter().filter(|least| rating >= **least).count()]
    }

    pub fn tier_of_cell(&self, cell: &str) -> Option<Tier> {
        // Of `1,283.5` and `1.283,5` alike, only one reading is the size of a rating.
        let mut readings = DecimalMark::VARIANTS
            .iter()
            .filter_map(|mark| number(&narrowed(cell), *mark));
        readings
            .find(|rating| (100.0..5000.0).contains(rating))
            .map(|it| self.tier(it))
    }
}

/// The crossword gets harder from Monday to Saturday. Sunday's is a large Thursday's.
pub fn crossword(weekday: Weekday) -> Tier {
    let index = usize::from(weekday.to_monday_zero_offset().unsigned_abs());
    Tier::ALL.get(index).copied().unwrap_or(Tier::Hard)
}
