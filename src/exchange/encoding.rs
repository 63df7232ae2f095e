//! The encodings in which a text file can be imported.

use std::{fmt, str::FromStr};

use crate::domain::{Error, Result, quoted};

/// A text encoding, such as `windows-1252`. It is parsed from any of its labels in the WHATWG
/// Encoding Standard, and shown by its standard name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding of a file that has no byte order mark, unless the user names another.
    pub(super) const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The encodings besides UTF-8 that spreadsheets are most often saved in.
    pub const COMMON: &[Self] = &[
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1250),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::GBK),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::EUC_KR),
        Self(encoding_rs::MACINTOSH),
        Self(encoding_rs::UTF_16LE),
        Self(encoding_rs::UTF_16BE),
    ];
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self> {
        // Some labels, such as `iso-2022-kr`, stand for the "replacement" encoding, in which no
        // text can be read.
        match encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()) {
            Some(encoding) => Ok(Self(encoding)),
            None => Err(Error::invalid(
                format!("{} is not an encoding that can be read.", quoted(label)),
                "Name one like windows-1252, windows-1251, gbk, shift_jis or utf-16le.",
            )),
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_label_names_its_encoding() {
        for label in ["latin1", " CP1252 ", "Windows-1252"] {
            let encoding: Encoding = label.parse().unwrap();
            assert_eq!(encoding.to_string(), "windows-1252");
        }
    }

    #[test]
    fn a_shown_name_is_a_label() {
        for &encoding in Encoding::COMMON {
            assert_eq!(encoding.to_string().parse(), Ok(encoding));
        }
    }

    #[test]
    fn an_unknown_or_unreadable_encoding_is_refused_with_examples() {
        for label in ["ansi", "", "replacement", "iso-2022-kr"] {
            let error = label.parse::<Encoding>().unwrap_err();
            assert!(error.cause().contains(&quoted(label)), "{error}");
            assert!(error.next_step().contains("windows-1252"), "{error}");
        }
    }
}
