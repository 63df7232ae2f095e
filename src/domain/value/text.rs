//! Users' text. `as_str` gives it as it is stored; `Display` gives it safe for a terminal.

use std::{fmt, str::FromStr, sync::Arc};

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;

use super::{deserialize_from_text, grouped, printable};
use crate::domain::{Error, Result};

const LONGEST_NAME: usize = 200;
const LONGEST_NOTE: usize = 10_000;

macro_rules! text_type {
    ($(#[$doc:meta])* $type:ident($inner:ty), $what:literal, $longest:expr, $tidy:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type($inner);

        impl $type {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                checked(text, $what, $longest, $tidy).map(|text| Self(text.into()))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&printable(self.as_str()))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.as_str())
            }
        }

        deserialize_from_text!($type);
    };
}

text_type! {
    /// The name of a player, a puzzle or a set.
    Name(CompactString), "name", LONGEST_NAME, one_line
}
text_type! {
    /// A topic. Tags that differ only in letter case mean the same.
    Tag(CompactString), "tag", LONGEST_NAME, one_line
}
text_type! {
    /// Where XP came from, in lower case.
    Source(CompactString), "source", LONGEST_NAME, |text| one_line(text).to_lowercase()
}
text_type! {
    /// What a site calls a player or a puzzle, after the site's name: `codeforces:43A`.
    SiteKey(CompactString), "site key", 2 * LONGEST_NAME, one_line
}
text_type! {
    /// Free text of one line or several. One pointer wide, since most attempts have none.
    Note(Arc<CompactString>), "note", LONGEST_NOTE, many_lines
}
text_type! {
    /// A TipOver board in its file form. Only the game looks inside.
    BoardText(Arc<CompactString>), "board", LONGEST_NOTE, many_lines
}

impl Name {
    /// Equal for names that differ only in letter case or Unicode normal form.
    pub fn folded(&self) -> CompactString {
        fold(&self.0)
    }
}

impl Tag {
    pub fn folded(&self) -> CompactString {
        fold(&self.0)
    }

    pub fn means(&self, other: &Self) -> bool {
        match self.0.is_ascii() && other.0.is_ascii() {
            true => self.0.eq_ignore_ascii_case(&other.0),
            false => self.folded() == other.folded(),
        }
    }

    /// Reads `dp, graphs`, keeping the first of tags that mean the same.
    pub fn list(text: &str) -> Result<Vec<Self>> {
        let mut tags: Vec<Self> = Vec::new();
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            let tag: Self = part.parse()?;
            if !tags.iter().any(|known| known.means(&tag)) {
                tags.push(tag);
            }
        }
        Ok(tags)
    }
}

impl SiteKey {
    pub fn site(&self) -> &str {
        self.0.split(':').next().unwrap_or_default()
    }
}

impl Source {
    /// What the XP log calls a player's starting XP.
    pub const START: &str = "start";

    pub fn solve() -> Self {
        Self(CompactString::const_new("solve"))
    }
}

impl Note {
    /// Blank text is no note.
    pub fn optional(text: &str) -> Result<Option<Self>> {
        (!text.trim().is_empty()).then(|| text.parse()).transpose()
    }
}

/// Equal for names that differ only in letter case, `-`, `_` and spaces.
pub fn loose(text: &str) -> CompactString {
    fold(text)
        .chars()
        .filter(|c| !c.is_whitespace() && !matches!(c, '-' | '_'))
        .collect()
}

fn fold(text: &str) -> CompactString {
    if text.is_ascii() {
        let mut folded = CompactString::new(text);
        folded.make_ascii_lowercase();
        return folded;
    }
    caseless::Caseless::default_case_fold(text.nfkd())
        .nfkc()
        .collect()
}

fn one_line(text: &str) -> CompactString {
    let breaks = |c| matches!(c, '\n' | '\r' | '\t');
    if text.is_ascii() && !text.contains(breaks) {
        return text.into();
    }
    let parts: Vec<_> = text
        .split(breaks)
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(" ").nfc().collect()
}

fn many_lines(text: &str) -> CompactString {
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

fn checked(
    text: &str,
    what: &str,
    longest: usize,
    tidy: fn(&str) -> CompactString,
) -> Result<CompactString> {
    let too_long = || {
        let limit = grouped(longest);
        Error::new(
            format!("The {what} is longer than the limit of {limit} characters."),
            "Shorten it.",
        )
    };
    let text = text.trim();
    // Tidying shrinks text only so far; megabytes need not be normalised to be refused.
    if text.len() > longest * 16 {
        return Err(too_long());
    }
    let text = tidy(text);
    if text.is_empty() {
        Err(Error::new(
            format!("The {what} is empty."),
            format!("Type a {what}."),
        ))
    } else if text.contains('\0') {
        Err(Error::new(
            format!("The {what} holds a NUL character."),
            "Take it out.",
        ))
    } else if text.chars().count() > longest {
        Err(too_long())
    } else {
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn names_fold_over_case_spaces_and_normal_form() {
        assert_eq!(name(" Zoe\u{308} ").folded(), name("ZOË").folded());
        assert_eq!(name("Straße").folded(), name("STRASSE").folded());
        assert_ne!(name("Zoe").folded(), name("Zoë").folded());
    }

    #[test]
    fn a_name_is_one_line() {
        assert_eq!(name("Sell Stock\r\n II").as_str(), "Sell Stock II");
    }

    #[test]
    fn limits_count_characters_and_are_named() {
        assert!("字".repeat(200).parse::<Name>().is_ok());
        assert!(
            "字"
                .repeat(201)
                .parse::<Name>()
                .unwrap_err()
                .cause()
                .contains("200")
        );
        assert!(
            "x".repeat(10_001)
                .parse::<Note>()
                .unwrap_err()
                .cause()
                .contains("10,000")
        );
    }
}
