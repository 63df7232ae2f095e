//! The many spellings of one puzzle's name.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

/// Takes the number off `1. Two Sum`, `1 - Two Sum` and `0001-two-sum`, but not off `3Sum`,
/// `132 Pattern`, `1-bit Characters` or `1.5 Loops`.
pub fn split_number(name: &str) -> (Option<u32>, &str) {
    let text = name.strip_prefix('#').unwrap_or(name);
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let padded = digits.len() > 2 && digits.starts_with('0');
    let title = [". ", ") ", " - ", " – ", "、"]
        .iter()
        .find_map(|mark| rest.strip_prefix(mark))
        .or_else(|| {
            rest.strip_prefix('.')
                .filter(|it| it.starts_with(char::is_alphabetic))
        })
        .or_else(|| {
            rest.strip_prefix(['-', '_', ' '])
                .filter(|_| padded || text != name)
        })
        .filter(|title| title.contains(char::is_alphabetic));
    match (digits.parse(), title) {
        (Ok(number), Some(title)) => (Some(number), title.trim_start()),
        _ => (None, name),
    }
}

/// Equal for `two_sum`, `two-sum` and `1. Two Sum`; unequal for `Level 1.1` and `Level 11`, and
/// for `A+B` and `A-B`.
pub fn normalised(name: &str) -> CompactString {
    let title = split_number(name).1;
    let lowered: CompactString = if title.is_ascii() {
        CompactString::from_str_to_lowercase(title)
    } else {
        title.nfkc().flat_map(char::to_lowercase).collect()
    };
    let (mut letters, mut apart) = (CompactString::default(), false);
    for c in lowered.chars() {
        if is_filler(c) {
            apart = true;
            continue;
        }
        if apart && c.is_ascii_digit() && letters.ends_with(|last: char| last.is_ascii_digit()) {
            letters.push(' ');
        }
        letters.push(c);
        apart = false;
    }
    if letters.is_empty() { lowered } else { letters }
}

fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || c.is_ascii_punctuation() && !matches!(c, '+' | '#' | '*' | '<' | '>' | '=')
        || matches!(c, '\u{200b}' | '\u{feff}' | '‐'..='‟' | '、' | '。')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn names_that_mean_different_puzzles_stay_apart() {
        for (one, other) in [
            ("Level 1.1", "Level 11"),
            ("A+B", "A-B"),
            ("3Sum", "4Sum"),
            ("132 Pattern", "Pattern"),
            ("1-bit Characters", "2-bit Characters"),
            ("C#", "C"),
            ("???", "!!!"),
        ] {
            assert_ne!(normalised(one), normalised(other));
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn every_spelling_of_a_title_is_one_name(
            words in prop::collection::vec("[A-Z][a-z]{1,6}", 1..5),
            number in 1..999_u32,
        ) {
            let title = words.join(" ");
            let numbered = format!("{number}. {title}");
            prop_assert_eq!(split_number(&numbered), (Some(number), title.as_str()));
            let slug = format!("{number:04}-{}", words.join("-").to_lowercase());
            for spelling in [numbered, slug, words.join("_").to_uppercase()] {
                prop_assert_eq!(normalised(&spelling), normalised(&title));
            }
        }

        #[test]
        fn no_name_is_normalised_to_nothing(name in "[0-9#. )、é-]{1,8}|\\PC{1,12}") {
            prop_assert!(!normalised(&name).is_empty());
        }
    }
}
