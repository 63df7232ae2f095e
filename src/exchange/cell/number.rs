//! Numbers, with a decimal point or a decimal comma.

use std::cmp::Ordering;

use super::{Witness, narrowed};
use crate::{
    domain::{Error, Result, quoted},
    exchange::DecimalMark,
};

/// `7`, `007`, or `7.0` as a data frame writes it.
pub fn whole_number(cell: &str) -> Option<u32> {
    let text = narrowed(cell);
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((&text, "0"));
    whole
        .parse()
        .ok()
        .filter(|_| matches!(fraction, "0" | "00"))
}

pub fn is_number(text: &str) -> bool {
    number(text, DecimalMark::Point)
        .or_else(|| number(text, DecimalMark::Comma))
        .is_some()
}

/// Thousands may be grouped, but only in threes.
pub fn number(text: &str, decimal_mark: DecimalMark) -> Option<f64> {
    let text = text.trim();
    if !text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',')) {
        return None;
    }
    let (point, grouping) = match decimal_mark {
        DecimalMark::Point if !text.contains([',', ' ', '\'']) => return text.parse().ok(),
        DecimalMark::Point => ('.', [',', ' ', '\'']),
        DecimalMark::Comma => (',', ['.', ' ', '\'']),
    };
    let (whole, fraction) = text.split_once(point).unwrap_or((text, "0"));
    let groups: Vec<_> = whole.split(grouping).collect();
    let in_threes = match &groups[..] {
        [first, rest @ ..] if !rest.is_empty() => {
            matches!(first.parse(), Ok(1..1000_u32)) && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    format!("{}.{fraction}", groups.concat())
        .parse()
        .ok()
        .filter(|_| in_threes)
}

/// The mark under which more of the column reads as numbers. `1.250` is in doubt only where
/// semicolons separate the cells, as they do in places that write decimal commas.
pub fn infer_decimal_mark<'a>(
    cells: impl Iterator<Item = Witness<'a>> + Clone,
    semicolons: bool,
) -> Result<DecimalMark> {
    let is_doubtful = |cell: &str| {
        (cell.contains(',') || semicolons && cell.contains('.')) && is_number(&narrowed(cell))
    };
    let Some((line, cell)) = cells.clone().find(|(_, cell)| is_doubtful(cell)) else {
        return Ok(DecimalMark::Point);
    };
    let readable = |mark| {
        cells
            .clone()
            .filter_map(|(_, it)| number(&narrowed(it), mark))
            .count()
    };
    match readable(DecimalMark::Point).cmp(&readable(DecimalMark::Comma)) {
        Ordering::Greater => Ok(DecimalMark::Point),
        Ordering::Less => Ok(DecimalMark::Comma),
        Ordering::Equal => Err(Error::new(
            format!(
                "The mark in {} on line {line} may set off decimals or thousands.",
                quoted(cell)
            ),
            "Say what marks decimals with --decimal comma or --decimal point.",
        )),
    }
}
