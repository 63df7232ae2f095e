//! Columns that have a role only together: `Start` and `End`, or `Attempt 1` and `Attempt 2`.

use std::ops::Range;

use super::{
    candidate::Candidates,
    content::{Content, Kind},
};
use crate::exchange::{Role, cell::whole_number, sheet::header::Words};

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
    let is_date_mapped = candidates
        .columns
        .iter()
        .any(|column| column.mapped && column.role == Some(Role::Date));
    if is_date_mapped {
        return;
    }
    let has_outcome = candidates.has_any(&[Role::Outcome, Role::Helped]);
    let mut has_date = candidates.has(Role::Date);
    for column in &mut candidates.columns {
        // One outcome cannot speak for several dates.
        if has_outcome && has_date {
            return;
        }
        if column.is_free() && holds_dates(&column.content) && is_numbered_attempt(column.header) {
            column.role = Some(Role::Date);
            has_date = true;
        }
    }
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
    const ORDINALS: &[&str] = &["first", "second", "third", "fourth", "fifth"];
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
