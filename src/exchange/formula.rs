//! Keeps a spreadsheet program from running exported text as a formula, or turning it into a number
//! or a date, in a way that an import can undo.

use std::borrow::Cow;

/// The characters with which a formula can start.
const FORMULA_STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];
/// The words that a spreadsheet allows in a date or a time.
#[rustfmt::skip]
const DATE_WORDS: &[&str] = &[
    "jan", "january", "feb", "february", "mar", "march", "apr", "april", "may", "jun", "june",
    "jul", "july", "aug", "august", "sep", "sept", "september", "oct", "october", "nov", "november",
    "dec", "december", "am", "pm", "t", "年", "月", "日",
];
/// Excel shows a longer whole number with an exponent, and saves it so.
const MOST_PLAIN_DIGITS: usize = 11;

/// Returns the cell with an apostrophe before it if it could be taken for anything but text.
pub fn escape(cell: &str) -> Cow<'_, str> {
    if needs_apostrophe(cell) {
        Cow::Owned(format!("'{cell}"))
    } else {
        Cow::Borrowed(cell)
    }
}

/// Returns the cell without the apostrophe that [`escape`] put before it, if it has one.
pub fn unescape(cell: &str) -> &str {
    match cell.strip_prefix('\'') {
        Some(text) if needs_apostrophe(text) => text,
        _ => cell,
    }
}

/// Text with apostrophes of its own at the start gets one more as well. Otherwise an import could
/// not tell whether to take one off.
fn needs_apostrophe(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(FORMULA_STARTS) || (looks_like_value(text) && !is_plain_number(text))
}

/// Whether a spreadsheet may read the text as a number, a date, a time or a truth value, as it does
/// `2175E2`, `1.10`, `3/4`, `May 5` and `true`.
fn looks_like_value(text: &str) -> bool {
    if text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false") {
        return true;
    }
    if !text.contains(char::is_numeric) || text.contains('\n') {
        return false;
    }
    let mut words = text
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty());
    words.all(is_date_word) || text.replace(',', "").parse::<f64>().is_ok()
}

fn is_date_word(word: &str) -> bool {
    DATE_WORDS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether the text is a number like `146`, which every spreadsheet shows and saves as it is.
fn is_plain_number(text: &str) -> bool {
    let has_only_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    has_only_digits && text.len() <= MOST_PLAIN_DIGITS && !text.starts_with('0')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn only_what_a_spreadsheet_would_alter_gets_an_apostrophe() {
        let altered = [
            "2175E2",
            "007",
            "1.10",
            "1,5",
            "3/4",
            "1-2",
            "12:30",
            "50%",
            "$5",
            "(5)",
            "May 5",
            "2026-03-01",
            "true",
            "123456789012",
        ];
        for text in altered {
            assert_eq!(escape(text), format!("'{text}"));
        }
        for text in [
            "146", "4A", "1E", "3Sum", "May", "Day 1", "inf", "'tis", "1 2\n3 4",
        ] {
            assert_eq!(escape(text), text);
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_cell_starts_no_formula_and_is_restored_exactly(text in "['=+@a01e.-]{0,4}") {
            let cell = escape(&text);
            prop_assert!(!cell.starts_with(['=', '+', '-', '@']));
            prop_assert_eq!(unescape(&cell), &text);
        }
    }
}
