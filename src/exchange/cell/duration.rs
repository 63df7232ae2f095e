//! One duration as it is written: `40 min`, `1:02:03`, `about 20`.

use std::borrow::Cow;

use super::number::is_number;
use crate::{domain::Elapsed, exchange::DecimalMark};

/// What people put before a time that they did not measure. Each stands before any that it starts
/// with, since the first match is taken off.
const HEDGES: &[&str] = &[
    "~", "～", "≈", ">=", ">", "≥", "about", "around", "approx.", "approx", "ca.", "over",
];

/// Whether the cell is a duration under any header, as `40 min` and `1:02:03` are and `40` is not.
pub fn is_duration(cell: &str) -> bool {
    let text = without_hedges(cell);
    if is_number(&text) {
        return false;
    }
    standardised(&text, DecimalMark::Point)
        .parse::<Elapsed>()
        .is_ok()
}

/// Whether the cell gives its time as a guess or a lower bound.
pub fn is_rough(cell: &str) -> bool {
    without_hedges(cell) != cell
}

/// The time in `~20 min`, `about 20`, `3ish` or `60+ min`, without the sign that it is rough.
pub fn without_hedges(cell: &str) -> Cow<'_, str> {
    let text = without_leading_hedge(cell);
    match text.split_once('+').or_else(|| text.split_once("ish")) {
        // A digit after the sign shows that it is no hedge: `10+5` is a sum, and `1e+3` a number.
        Some((before, after)) if !after.contains(char::is_numeric) => {
            Cow::Owned(format!("{before}{after}"))
        }
        _ => Cow::Borrowed(text),
    }
}

fn without_leading_hedge(cell: &str) -> &str {
    for hedge in HEDGES {
        if let Some((start, rest)) = cell.split_at_checked(hedge.len())
            && start.eq_ignore_ascii_case(hedge)
        {
            return rest.trim_start();
        }
    }
    cell
}

/// Rewrites the units and the punctuation of a duration into those that [`Elapsed`] parses.
pub fn standardised(text: &str, decimal_mark: DecimalMark) -> String {
    const REPLACEMENTS: [(&str, &str); 6] = [
        ("小时", "h"),
        ("分钟", "m"),
        ("分", "m"),
        ("秒", "s"),
        (", ", " "),
        (" and ", " "),
    ];
    let mut text = text.trim_end_matches('.').to_string();
    for (written, standard) in REPLACEMENTS {
        text = text.replace(written, standard);
    }
    match decimal_mark {
        DecimalMark::Point => text,
        DecimalMark::Comma => text.replace(',', "."),
    }
}
