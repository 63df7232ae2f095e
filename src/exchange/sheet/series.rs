//! Columns that have a role only together: `Attempt 1, Attempt 2`, and `Start, End`.

use super::{
    content::Kind,
    header::{front_words, lists},
    roles::{Candidate, Columns},
};
use crate::exchange::{
    Role,
    cell::{time_of_day, whole_number},
};

/// `Attempt 2`, `2nd try`, `Date 3`. A numbered review is as often planned as done.
fn is_numbered_attempt(header: &str) -> bool {
    let words = front_words(header);
    let is_count = |word: &String| {
        word.contains(char::is_numeric) || lists("first second third fourth fifth", word)
    };
    let stems = || words.iter().map(|word| word.trim_matches(char::is_numeric));
    words.iter().any(is_count)
        && stems().any(|stem| lists("attempt try round pass solve solved date", stem))
        && !stems().any(|stem| lists("next due planned review revision", stem))
}

/// Not any number, since minutes stand under such headers too, but a workbook's count of days.
fn holds_dates(column: &Candidate) -> bool {
    let is_serial = |cell: &&str| matches!(whole_number(cell), Some(36_526..55_000));
    column.content.is(Kind::Date)
        || column.content.is(Kind::Number) && column.content.cells.iter().all(is_serial)
}

/// The role of a column that holds times of day, and so no durations.
pub fn end_of_span(column: &Candidate) -> Option<Role> {
    let words = front_words(column.header);
    let phrase: String = words
        .into_iter()
        .filter(|word| !lists("time at", word))
        .collect();
    let role = match phrase.as_str() {
        "start" | "started" | "begin" | "began" | "from" | "开始" | "开始时间" => Role::Start,
        "end" | "ended" | "stop" | "stopped" | "finish" | "finished" | "until" | "to" | "结束"
        | "结束时间" => Role::End,
        _ => return None,
    };
    let cells = &column.content.cells;
    (cells
        .iter()
        .filter(|cell| time_of_day(cell).is_some())
        .count()
        * 2
        > cells.len())
    .then_some(role)
}

impl Columns<'_> {
    pub fn find_span(&mut self) {
        let find = |role| {
            let holder = self.0.iter().position(|it| it.role == Some(role));
            holder.or_else(|| {
                self.0
                    .iter()
                    .position(|it| it.is_free() && end_of_span(it) == Some(role))
            })
        };
        if let (Some(start), Some(end)) = (find(Role::Start), find(Role::End)) {
            (self.0[start].role, self.0[end].role) = (Some(Role::Start), Some(Role::End));
        }
    }

    /// One outcome cannot speak for several dates, so beside an outcome only the first is read.
    pub fn find_numbered_dates(&mut self) {
        if self
            .0
            .iter()
            .any(|it| it.mapped && it.role == Some(Role::Date))
        {
            return;
        }
        let has_outcome = self.has(Role::Outcome) || self.has(Role::Helped);
        let room = if has_outcome {
            usize::from(!self.has(Role::Date))
        } else {
            usize::MAX
        };
        let is_one =
            |it: &&mut Candidate| it.is_free() && holds_dates(it) && is_numbered_attempt(it.header);
        self.0
            .iter_mut()
            .filter(is_one)
            .take(room)
            .for_each(|it| it.role = Some(Role::Date));
    }
}
