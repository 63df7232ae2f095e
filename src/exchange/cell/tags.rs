//! Lists of tags, however a sheet separates them.

use super::text::is_blank;
use crate::domain::{Error, Result, Tag};

/// Rewrites `a / b`, `a;b` and Python's `['a', 'b']` with commas between the tags. Returns `None`
/// for a blank list.
pub fn with_commas(cell: &str) -> Option<String> {
    const SEPARATORS: [char; 5] = [';', '|', '\n', '，', '、'];
    let bracketed = cell
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let list = match bracketed {
        Some(items) => items.replace(['\'', '"'], ""),
        None => cell.to_string(),
    };
    if is_blank(&list) {
        return None;
    }
    Some(list.replace(" / ", ",").replace(SEPARATORS, ","))
}

/// Reads tags that are separated by commas. A list that is too long for a puzzle is refused here,
/// so that it costs one cell and not the whole import.
pub fn tags(list: &str) -> Result<Vec<Tag>> {
    const MOST_TAGS: usize = 100;
    if list.split(',').count() > MOST_TAGS {
        return Err(Error::invalid(
            format!("There are more tags than the limit of {MOST_TAGS}."),
            "Give fewer.",
        ));
    }
    Tag::list(list)
}
