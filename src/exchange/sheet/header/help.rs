//! Headers that ask whether a solve had help: `Needed hint?`, or the other way round,
//! `Solved alone`.

use super::words::Words;

/// Words that mean help by themselves.
#[rustfmt::skip]
const HELP: &[&str] = &[
    "help", "helped", "hint", "hints", "hinted", "assisted", "assistance", "aided", "cheated",
    "peeked", "peeking", "看题解", "是否看题解", "提示", "hilfe", "aide", "ayuda",
];
/// Sources of help. One alone may head a link or a write-up, so it needs a verb or a negation.
#[rustfmt::skip]
const SOURCES: &[&str] = &[
    "solution", "solutions", "editorial", "answer", "answers", "video", "tutorial", "ai", "chatgpt",
    "gpt", "google", "discussion", "walkthrough", "up",
];
#[rustfmt::skip]
const VERBS: &[&str] = &[
    "used", "use", "using", "needed", "need", "required", "looked", "look", "looking", "saw",
    "seen", "see", "read", "reading", "watched", "checked", "viewed", "consulted", "referred",
    "copied", "with", "without",
];
#[rustfmt::skip]
const ALONE: &[&str] = &[
    "alone", "unaided", "unassisted", "independently", "independent", "myself", "yourself", "solo",
    "独立完成", "是否独立完成", "allein", "seul",
];
const ALONE_PHRASES: &[&str] = &["on my own", "on own", "own solution", "self solved"];
#[rustfmt::skip]
const NEGATIONS: &[&str] = &[
    "no", "not", "without", "wo", "didn", "zero", "free", "ohne", "sans", "sin",
];
/// Words that show the column to hold something other than yes and no, as in `Time without help`.
#[rustfmt::skip]
const OTHER_SUBJECTS: &[&str] = &[
    "note", "notes", "time", "minutes", "mins", "seconds", "date", "link", "url", "has",
    "available",
];

/// What a yes means in a column about help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YesMeans {
    /// The solve had help.
    Helped,
    /// The solve had none.
    Alone,
}

/// What a yes means under `header`, or `None` if the header does not ask about help.
pub fn help_question(header: &str) -> Option<YesMeans> {
    let words = Words::before_brackets(header);
    if words.has_any(OTHER_SUBJECTS) {
        return None;
    }
    let text = words.join(" ");
    // `w/o` is split into two words.
    let is_negated = words.has_any(NEGATIONS) || text.contains("w o ");
    let says_alone =
        words.has_any(ALONE) || ALONE_PHRASES.iter().any(|phrase| text.contains(phrase));
    let says_help =
        words.has_any(HELP) || (words.has_any(SOURCES) && (words.has_any(VERBS) || is_negated));
    if !says_alone && !says_help {
        return None;
    }
    match (says_alone, is_negated) {
        (true, false) | (false, true) => Some(YesMeans::Alone),
        (true, true) | (false, false) => Some(YesMeans::Helped),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_all(headers: &[&str], expected: Option<YesMeans>) {
        for header in headers {
            assert_eq!(help_question(header), expected, "{header}");
        }
    }

    #[test]
    fn the_header_tells_which_way_round() {
        assert_all(
            &[
                "Needed hint?",
                "Looked at solution",
                "Used editorial",
                "Hints",
                "Not alone",
            ],
            Some(YesMeans::Helped),
        );
        assert_all(
            &[
                "Solved without help?",
                "Solved alone",
                "No hints",
                "w/o editorial",
                "On my own",
            ],
            Some(YesMeans::Alone),
        );
        assert_all(
            &[
                "Solution",
                "Video",
                "Time without help",
                "Status (solved/helped)",
                "Hint notes",
            ],
            None,
        );
    }
}
