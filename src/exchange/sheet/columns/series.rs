//! Columns that have a role only together: `Start` and `End`, or `Attempt 1` and `Attempt 2`.

use std::ops::Range;

use super::{
    candidate::Candidates,
    content::{Content, Kind},
};
use crate::{
    domain::{Error, Result, quoted},
    exchange::{Role, cell::whole_number, sheet::header::Words},
};

const ORDINALS: &[&str] = &["first", "second", "third", "fourth", "fifth"];

/// Gives a start and an end their roles, if the sheet has both.
pub fn assign_start_and_end(candidates: &mut Candidates) {
    let start = find_start_or_end(candidates, Role::Start);
    let end = find_start_or_end(candidates, Role::End);
    if let (Some(start), Some(end)) = (start, end) {
        candidates.assign(start, Role::Start);
        candidates.assign(end, Role::End);
    }
}

fn find_start_or_end(candidates: &Candidates, role: Role) -> Option<usize> {
    candidates.holder(role).or_else(|| {
        candidates
            .columns
            .iter()
            .position(|column| column.is_free() && column.start_or_end() == Some(role))
    })
}

/// Makes a date column of each numbered attempt that holds dates, unless the user mapped a date.
pub fn assign_numbered_dates(candidates: &mut Candidates) {
    if is_mapped(candidates, Role::Date) {
        return;
    }
    for column in &mut candidates.columns {
        if column.is_free() && holds_dates(&column.content) && is_numbered_attempt(column.header) {
            column.role = Some(Role::Date);
        }
    }
}

/// Asks about a column like `Attempt 2` that holds times or outcomes, and so has got no role. A user
/// who has mapped a date or a time has chosen among such columns.
pub fn check_for_missed_attempts(candidates: &Candidates) -> Result<()> {
    let has_chosen = is_mapped(candidates, Role::Date) || is_mapped(candidates, Role::Time);
    if has_chosen || !candidates.has_any(&[Role::Puzzle, Role::Link]) {
        return Ok(());
    }
    let mut flags = Vec::new();
    let mut headers = Vec::new();
    for (index, column) in candidates.columns.iter().enumerate() {
        if column.is_free() && !column.content.cells.is_empty() && is_later_attempt(column.header) {
            flags.push(format!("--map ignore={}", index + 1));
            headers.push(quoted(column.header));
        }
    }
    if headers.is_empty() {
        return Ok(());
    }
    Err(Error::invalid(
        format!(
            "There are further attempts under {}, which can be read only as dates.",
            headers.join(", ")
        ),
        format!(
            "Give each attempt a row of its own, or leave them out with {}.",
            flags.join(" ")
        ),
    ))
}

fn is_mapped(candidates: &Candidates, role: Role) -> bool {
    let mut columns = candidates.columns.iter();
    columns.any(|column| column.mapped && column.role == Some(role))
}

/// Whether the header is that of a numbered attempt other than the first.
fn is_later_attempt(header: &str) -> bool {
    let words = Words::before_brackets(header);
    let mut numbers = words
        .iter()
        .filter_map(|word| whole_number(word.trim_matches(char::is_alphabetic)));
    let is_later =
        words.has_any(&ORDINALS[1..]) || numbers.any(|number| (2..100).contains(&number));
    is_later && is_numbered_attempt(header)
}

/// Whether the cells are dates. Minutes stand under the same headers, so numbers count only if each
/// could be a workbook's count of days.
fn holds_dates(content: &Content) -> bool {
    const DAYS_FROM_2000_TO_2050: Range<u32> = 36_526..55_000;
    if !content.is(Kind::Number) {
        return content.is(Kind::Date);
    }
    content
        .cells
        .iter()
        .all(|cell| whole_number(cell).is_some_and(|days| DAYS_FROM_2000_TO_2050.contains(&days)))
}

/// Whether the header is like `Attempt 2`, `2nd try` or `Date 3`.
fn is_numbered_attempt(header: &str) -> bool {
    const ATTEMPTS: &[&str] = &["attempt", "try", "round", "pass", "solve", "solved", "date"];
    // A numbered review is as often planned as done.
    const PLANS: &[&str] = &["next", "due", "planned", "review", "revision"];
    let words = Words::before_brackets(header);
    let is_numbered =
        words.has_any(ORDINALS) || words.iter().any(|word| word.contains(char::is_numeric));
    let stems: Vec<&str> = words
        .iter()
        .map(|word| word.trim_matches(char::is_numeric))
        .collect();
    is_numbered
        && stems.iter().any(|stem| ATTEMPTS.contains(stem))
        && !stems.iter().any(|stem| PLANS.contains(stem))
}
