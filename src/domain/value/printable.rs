//! Text and numbers as they are shown to people.

use std::borrow::Cow;

/// Replaces whatever a terminal would obey, rather than show, with a visible stand-in.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().any(|c| stand_in(c).is_some()) {
        text.chars().map(|c| stand_in(c).unwrap_or(c)).collect()
    } else {
        text.into()
    }
}

fn stand_in(c: char) -> Option<char> {
    const CONTROL_PICTURES: u32 = 0x2400;
    match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(c)),
        // The two later ranges turn the direction of the rest of the line.
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            Some(char::REPLACEMENT_CHARACTER)
        }
        _ => None,
    }
}

/// Input as a message repeats it: printable, short and in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

/// `1,240`
pub fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut comma = text.len();
    while comma > first_digit + 3 {
        comma -= 3;
        text.insert(comma, ',');
    }
    text
}

/// `85%`
pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// As [`percent`], for an estimate, which is never certain.
pub fn chance(share: f64) -> String {
    percent(share.clamp(0.01, 0.99))
}

/// `1 puzzle`, `3,934 attempts`
pub fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_become_visible() {
        assert_eq!(printable("\x1b[31mred\u{9b}\u{202e}\n"), "␛[31mred�� ");
        assert_eq!(printable("Мария 👩‍🚀"), "Мария 👩‍🚀");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [0, 999, -999, 1240, -1_000_000].map(grouped),
            ["0", "999", "-999", "1,240", "-1,000,000"]
        );
    }
}
