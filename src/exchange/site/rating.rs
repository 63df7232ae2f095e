//! Turns each site's ratings into tiers. docs/importing.md shows the same tables.

use std::ops::Range;

use jiff::civil::Weekday;
use strum::VariantArray;

use crate::{
    domain::Tier,
    exchange::{
        DecimalMark,
        cell::{narrowed, number},
    },
};

/// The numbers that a cell can mean as a rating.
const PLAUSIBLE_RATINGS: Range<f64> = 100.0..5000.0;

/// A site's lowest rating for each tier from Easy to Expert. Anything lower is Very Easy.
pub struct Scale([f64; 5]);

/// The scale of Codeforces problem ratings.
pub const CODEFORCES: Scale = Scale([1000.0, 1300.0, 1700.0, 2100.0, 2600.0]);
/// The scale of the difficulties that AtCoder Problems estimates.
pub const ATCODER: Scale = Scale([100.0, 600.0, 1200.0, 1800.0, 2400.0]);
/// The scale of Lichess puzzle ratings.
pub const LICHESS: Scale = Scale([1000.0, 1400.0, 1800.0, 2200.0, 2600.0]);
/// The scale of ChessTempo problem ratings.
pub const CHESSTEMPO: Scale = Scale([1000.0, 1300.0, 1600.0, 1900.0, 2200.0]);

impl Scale {
    /// The tier of a rating.
    pub fn tier(&self, rating: f64) -> Tier {
        let mut reached = Tier::VeryEasy;
        for (tier, lowest_rating) in Tier::ALL.into_iter().skip(1).zip(self.0) {
            if rating >= lowest_rating {
                reached = tier;
            }
        }
        reached
    }

    /// The tier of the rating in a cell, or `None` if the cell holds no rating.
    pub fn tier_of_cell(&self, cell: &str) -> Option<Tier> {
        let cell = narrowed(cell);
        // With `1,283.5` and `1.283,5` alike, only one decimal mark gives a plausible rating.
        for &mark in DecimalMark::VARIANTS {
            if let Some(rating) = number(&cell, mark)
                && PLAUSIBLE_RATINGS.contains(&rating)
            {
                return Some(self.tier(rating));
            }
        }
        None
    }
}

/// The tier of the daily New York Times crossword, which gets harder from Monday to Saturday.
/// Sunday's is larger, and as hard as Thursday's.
pub fn crossword_tier(weekday: Weekday) -> Tier {
    match weekday {
        Weekday::Monday => Tier::VeryEasy,
        Weekday::Tuesday => Tier::Easy,
        Weekday::Wednesday => Tier::Medium,
        Weekday::Thursday | Weekday::Sunday => Tier::Hard,
        Weekday::Friday => Tier::VeryHard,
        Weekday::Saturday => Tier::Expert,
    }
}
