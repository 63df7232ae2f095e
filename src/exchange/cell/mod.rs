//! Single cells, as people fill them in. Dates and times are settled a column at a time.

mod date;
mod date_column;
mod name;
mod time;
mod word;

use std::borrow::Cow;

pub use date::is_date;
pub use date_column::{DateColumn, Stamp};
pub use name::{normalised, split_number};
pub use time::{TimeColumn, TimeHint, is_duration};
use unicode_normalization::UnicodeNormalization;
pub use word::{Mark, TierScale, tags, tier_word, with_commas};

/// Empty, or one of the ways to write that there is nothing to write.
pub fn is_blank(cell: &str) -> bool {
    const NOTHING: [&str; 7] = ["na", "n/a", "#n/a", "nan", "null", "none", "nil"];
    cell.chars().all(|c| matches!(c, '-' | '–' | '—' | '~' | '.' | '/'))
        || NOTHING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Full-width letters and digits, and odd spaces, as their ASCII twins.
pub fn narrowed(cell: &str) -> Cow<'_, str> {
    if cell.is_ascii() { cell.into() } else { cell.nfkc().collect::<String>().into() }
}

/// `7`, `007`, or `7.0` as a data frame writes it.
pub fn whole_number(cell: &str) -> Option<u32> {
    let text = narrowed(cell);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, "0"));
    whole.parse().ok().filter(|_| matches!(fraction, "0" | "00"))
}
