//! The order in which people expect names: accents and letter case aside, and numbers by value.

use compact_str::CompactString;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::fold::fold;

/// A key that sorts `Day 2` before `Day 10`, and `Éclair` before `Zebra`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NaturalKey(CompactString);

impl NaturalKey {
    /// The key of a name.
    pub fn of(name: &str) -> Self {
        let plain = without_accents(fold(name));
        let mut key = CompactString::default();
        let mut rest = plain.as_str();
        while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
            let (text, from_number) = rest.split_at(start);
            rest = from_number.trim_start_matches(|character: char| character.is_ascii_digit());
            key.push_str(text);
            push_number(&mut key, &from_number[..from_number.len() - rest.len()]);
        }
        key.push_str(rest);
        Self(key)
    }
}

fn without_accents(text: CompactString) -> CompactString {
    if text.is_ascii() {
        return text;
    }
    let parts = text.nfd();
    parts.filter(|&part| !is_combining_mark(part)).collect()
}

/// Writes a number so that it sorts among the digits, and after every shorter number.
fn push_number(key: &mut CompactString, digits: &str) {
    let digits = digits.trim_start_matches('0');
    let length = u8::try_from(digits.len()).unwrap_or(u8::MAX);
    key.push('0');
    key.push(char::from(length));
    key.push_str(digits);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_by_value_and_accents_and_case_do_not_count() {
        let sorted = [
            "3Sum", "146", "day", "Day 1-2", "Day 1-10", "Day 2", "day 007", "Day 10", "Days",
            "Éclair", "edge", "Zebra",
        ];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| NaturalKey::of(name));
        assert_eq!(names, sorted);
    }
}
