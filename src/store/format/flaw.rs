//! One place where a file is damaged.

use ron::error::SpannedError;
use serde::Serialize;

use crate::domain::printable;

/// The most characters of a parser's message that are shown. It may quote a whole line.
const LONGEST_CAUSE: usize = 200;

/// One place where a file is damaged. Flaws sort by line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Flaw {
    /// The line, counted from 1.
    pub line: usize,
    /// What is wrong there, without a full stop.
    pub cause: String,
}

impl Flaw {
    /// The flaw that ron found in a text that starts at `first_line` of the file.
    pub(super) fn from_ron(error: &SpannedError, first_line: usize) -> Self {
        let message = error.code.to_string();
        let cause: String = printable(&message).chars().take(LONGEST_CAUSE).collect();
        Self {
            line: first_line + error.span.end.line.saturating_sub(1),
            cause: cause.trim_end_matches('.').into(),
        }
    }
}
