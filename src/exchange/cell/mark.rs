//! Outcomes, and yes and no, in the words that sheets use.

use super::{
    number::whole_number,
    text::{is_blank, undecorated},
};
use crate::domain::Outcome;

/// What a cell of an outcome column says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The cell has no value.
    Blank,
    /// The puzzle is not begun or not over, so the row is no attempt, whatever else it holds.
    Pending,
    /// A bare no. The row is an abandon if it has a date or a time, and otherwise no attempt.
    No,
    /// A bare yes, which means a solve only under the right header.
    Yes,
    /// A word that names an outcome under any header.
    Stated(Outcome),
}

/// The words and symbols for each mark, as [`undecorated`] gives them.
#[rustfmt::skip]
const WORDS: [(Mark, &[&str]); 6] = [
    (Mark::Stated(Outcome::Solved), &[
        "solved", "passed", "pass", "completed", "complete", "done", "accepted", "ac", "ok",
        "correct", "finished", "success", "succeeded", "won", "win", "resolved", "mastered",
        "solved alone", "solved independently", "独立完成", "完成", "已完成", "通过", "已通过",
        "已解决", "gelöst", "résolu", "resuelto", "решено",
    ]),
    (Mark::Stated(Outcome::Helped), &[
        "helped", "help", "hint", "hints", "hinted", "with help", "with hint", "with hints",
        "with a hint", "used hint", "used hints", "needed help", "needed hint", "assisted",
        "solved with help", "solved with hint", "solved with hints", "solved with a hint",
        "solved w hint", "solved w help", "solved hint", "solved with solution", "saw solution",
        "looked at solution", "editorial", "看题解",
    ]),
    (Mark::Stated(Outcome::Abandoned), &[
        "abandoned", "incomplete", "gave up", "give up", "given up", "failed", "fail", "dnf",
        "stuck", "attempted", "tried", "unfinished", "wrong", "incorrect", "wrong answer", "wa",
        "tle", "mle", "time limit exceeded", "runtime error", "timeout", "lost", "放弃", "失败",
        "未通过",
    ]),
    (Mark::Yes, &[
        "yes", "y", "x", "1", "true", "t", "是", "ja", "oui", "si", "sí", "да", "✓", "✔", "✅", "☑",
        "☒", "√", "🗸",
    ]),
    (Mark::No, &[
        "no", "n", "0", "false", "f", "unsolved", "not solved", "not done", "not completed", "否",
        "未完成", "nein", "non", "нет", "✗", "✘", "❌", "✖", "×", "☐", "⬜",
    ]),
    (Mark::Pending, &[
        "todo", "to do", "not started", "not attempted", "not yet", "pending", "planned", "backlog",
        "skipped", "skip", "in progress", "doing", "wip", "未开始", "进行中",
    ]),
];

/// Answers to a question about help that mean that there was some.
#[rustfmt::skip]
const SOME_HELP: &[&str] = &[
    "partly", "partially", "partial", "some", "a little", "a bit", "kinda", "mostly", "solution",
    "video",
];

impl Mark {
    /// Reads a cell. Returns `None` if its words are unknown or could mean several things, as
    /// `Y/N`, `Y kinda` and `yes?` could.
    pub fn read(cell: &str) -> Option<Self> {
        // An export has these words in every row, so they are tried first for speed.
        if let Some(outcome) = Outcome::ALL
            .into_iter()
            .find(|outcome| outcome.word() == cell)
        {
            return Some(Self::Stated(outcome));
        }
        if is_blank(cell) {
            return Some(Self::Blank);
        }
        if cell.contains('?') {
            return None;
        }
        let text = match whole_number(cell) {
            Some(number) => number.to_string(),
            None => undecorated(cell),
        };
        let (mark, _) = WORDS
            .iter()
            .find(|(_, words)| words.contains(&text.as_str()))?;
        Some(*mark)
    }

    /// Reads a cell of a column about help, where `a bit` or a count of hints is an answer too.
    pub fn read_about_help(cell: &str) -> Option<Self> {
        if let Some(mark) = Self::read(cell) {
            return Some(mark);
        }
        let is_some_help = SOME_HELP.iter().any(|word| word.eq_ignore_ascii_case(cell));
        let is_count_of_hints = matches!(whole_number(cell), Some(2..100));
        if is_some_help || is_count_of_hints {
            return Some(Self::Stated(Outcome::Helped));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decoration_does_not_change_a_mark_but_doubt_does() {
        for (cell, mark) in [
            ("YES!", Some(Mark::Yes)),
            ("✔️", Some(Mark::Yes)),
            ("1.0", Some(Mark::Yes)),
            ("NO :(", Some(Mark::No)),
            ("✅ Solved (hint)", Some(Mark::Stated(Outcome::Helped))),
            ("gave_up", Some(Mark::Stated(Outcome::Abandoned))),
            ("~", Some(Mark::Blank)),
            ("Y/N", None),
            ("yes?", None),
            ("2", None),
        ] {
            assert_eq!(Mark::read(cell), mark, "{cell}");
        }
    }
}
