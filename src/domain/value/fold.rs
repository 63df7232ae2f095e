//! Forms of text in which different spellings of one name are equal.

use caseless::Caseless;
use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

/// A form that is equal for texts that differ only in letter case or Unicode normal form.
///
/// Replay joins players whose names fold alike, so a change here changes what old logs mean.
pub fn fold(text: &str) -> CompactString {
    if text.is_ascii() {
        let mut folded = CompactString::new(text);
        folded.make_ascii_lowercase();
        return folded;
    }
    text.nfkd().default_case_fold().nfkc().collect()
}

/// A form that is equal for texts that fold alike once `-`, `_` and spaces are left out. Between two
/// digits they count as a space, since `Day 1-2` is not `Day 12`.
pub fn loose(text: &str) -> CompactString {
    let folded = fold(text);
    let mut joined = CompactString::default();
    for word in folded.split(is_separator) {
        if joined.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            joined.push(' ');
        }
        joined.push_str(word);
    }
    joined
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '_')
}
