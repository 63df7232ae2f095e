//! Single cells, as people fill them in. Dates and times are settled a column at a time.

mod date;
mod date_column;
mod name;
mod number;
mod time;
mod word;

use std::borrow::Cow;

pub use date::{is_date, time_of_day};
pub use date_column::{DateColumn, Stamp};
pub use name::{normalised, split_number};
pub use number::{number, whole_number};
pub use time::{TimeColumn, TimeHint, is_duration, is_rough};
use unicode_normalization::UnicodeNormalization;
pub use word::{Mark, TierScale, tags, tier_word, with_commas};

/// A cell with its line.
type Witness<'a> = (usize, &'a str);

/// Empty, or one of the ways to write that there is nothing to write.
pub fn is_blank(cell: &str) -> bool {
    const NOTHING: [&str; 7] = ["na", "n/a", "#n/a", "nan", "null", "none", "nil"];
    cell.chars()
        .all(|c| matches!(c, '-' | '–' | '—' | '~' | '.' | '/'))
        || NOTHING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Full-width letters and digits, and odd spaces, as their ASCII twins.
pub fn narrowed(cell: &str) -> Cow<'_, str> {
    if cell.is_ascii() {
        cell.into()
    } else {
        cell.nfkc().collect::<String>().into()
    }
}
