//! Finds JSON in text, which people often save with a comment or in a Markdown fence.

use super::errors::unknown_format;
use crate::domain::Result;

const FENCES: [&str; 2] = ["```", "~~~"];
const COMMENTS: [&str; 2] = ["//", "#"];
/// How many lines are searched for a sign of JSON.
const LINES_SEARCHED: usize = 40;

/// The JSON in `text`, or `None` if it has none. JSON among any other text is refused, since its
/// lines would pass for the rows of a sheet.
pub fn find(text: &str) -> Result<Option<&str>> {
    let rest = skip_preamble(text);
    if starts_like_json(rest) {
        return Ok(Some(without_closing_fence(rest)));
    }
    match text
        .lines()
        .take(LINES_SEARCHED)
        .position(starts_with_field)
    {
        Some(index) => Err(unknown_format(format!(
            "Line {} is JSON, but other text comes before it and must be taken out.",
            index + 1
        ))),
        None => Ok(None),
    }
}

/// The text after any blank lines, comments and fences at its start.
fn skip_preamble(text: &str) -> &str {
    let mut rest = text.trim_start();
    while FENCES
        .iter()
        .chain(&COMMENTS)
        .any(|mark| rest.starts_with(mark))
    {
        let line_end = rest.find(['\n', '\r']).unwrap_or(rest.len());
        rest = rest[line_end..].trim_start();
    }
    rest
}

fn without_closing_fence(text: &str) -> &str {
    text.trim_end().trim_end_matches(['`', '~'])
}

/// A bracket is not enough, since a sheet may start with `[Week 1]`.
fn starts_like_json(text: &str) -> bool {
    let mut visible = text.chars().filter(|character| !character.is_whitespace());
    match visible.next() {
        Some('{') => true,
        Some('[') => matches!(visible.next(), Some('{' | '[' | ']' | '"')),
        _ => false,
    }
}

/// Whether the line starts like `{"status":` or `"index":`. Within a quoted cell of a sheet the
/// quotes would be doubled.
fn starts_with_field(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '[', '{']);
    let name_and_rest = line.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    match name_and_rest {
        Some((name, rest)) => !name.is_empty() && rest.trim_start().starts_with(':'),
        None => false,
    }
}
