//! Text as it looks, without the characters that nobody can see.
//!
//! Replay never compares names in this form, since a stored log may hold two that look alike.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The text without its invisible characters, and with a plain space for every kind of blank.
pub fn look(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_unseen) {
        return Cow::Borrowed(text);
    }
    let seen: String = text
        .chars()
        .filter(|&character| !is_invisible(character))
        .map(|character| if is_blank(character) { ' ' } else { character })
        .nfc()
        .collect();
    Cow::Owned(seen.trim().to_owned())
}

/// Whether a reader cannot tell the character from nothing, or from a plain space.
fn is_unseen(character: char) -> bool {
    is_invisible(character) || (character != ' ' && is_blank(character))
}

fn is_blank(character: char) -> bool {
    const EMPTY_BRAILLE_CELL: char = '\u{2800}';
    character.is_whitespace() || character == EMPTY_BRAILLE_CELL
}

/// Whether the character has Unicode's property `Default_Ignorable_Code_Point`.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_seen_is_taken_out() {
        assert_eq!(look("Ste\u{200b}ve \u{3164}"), "Steve");
        assert_eq!(look("Ann\u{a0}Lee"), "Ann Lee");
        assert_eq!(look("Zoe\u{34f}\u{308}"), "Zoë");
        assert_eq!(look("Мария 字"), "Мария 字");
        assert_eq!(look("\u{2800}\u{feff}"), "");
    }
}
