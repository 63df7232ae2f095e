//! Each site's ratings as tiers. docs/importing.md shows the same tables.

use jiff::civil::Weekday;

use crate::domain::Tier;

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
        let rating: f64 = cell.replace(',', ".").parse().ok()?;
        // No puzzle is rated 1.2, so that was 1,200.
        let rating = if rating < 10.0 { rating * 1000.0 } else { rating };
        rating.is_finite().then(|| self.tier(rating))
    }
}

/// The crossword gets harder from Monday to Saturday. Sunday's is a large Thursday's.
pub fn crossword(weekday: Weekday) -> Tier {
    let index = usize::from(weekday.to_monday_zero_offset().unsigned_abs());
    Tier::ALL.get(index).copied().unwrap_or(Tier::Hard)
}
