//! Turns bytes into text. The encoding is never guessed, since a wrong guess garbles names without
//! a sign.

use std::borrow::Cow;

use super::{errors::KNOWN_FORMATS, lines::line_number};
use crate::{
    domain::{Error, Result},
    exchange::Encoding,
};

/// The text of a file.
#[derive(Debug)]
pub struct Decoded<'a> {
    /// The text, without a byte order mark.
    pub text: Cow<'a, str>,
    /// The encoding that it was read in.
    pub encoding: Encoding,
}

/// Decodes `bytes` in the encoding that their byte order mark names, or else in `encoding`.
/// Refuses bytes that are not text in that encoding.
pub fn decode(bytes: &[u8], encoding: Encoding) -> Result<Decoded<'_>> {
    let (text, used, is_malformed) = encoding.0.decode(bytes);
    let encoding = Encoding(used);
    if is_binary(&text) {
        let line = line_number(&text, text.find(is_stray_control).unwrap_or(0));
        return Err(Error::invalid(
            format!("The file is no workbook, and line {line} is not {encoding} text."),
            format!(
                "If it is text, save it as \"CSV UTF-8\", or name its encoding, like --encoding \
                 utf-16le. {KNOWN_FORMATS}"
            ),
        ));
    }
    if is_malformed {
        let line = line_number(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Error::invalid(
            format!("The text on line {line} is not {encoding}."),
            "Save the file as \"CSV UTF-8\", or name its encoding, like --encoding windows-1252.",
        ));
    }
    Ok(Decoded { text, encoding })
}

/// Whether the start of `text` has more control characters than text has. Decoding alone does not
/// refuse an image, or UTF-16 with no byte order mark, since zero bytes are valid UTF-8.
fn is_binary(text: &str) -> bool {
    const SAMPLE_LENGTH: usize = 4096;
    let sample = text.chars().take(SAMPLE_LENGTH);
    let tolerated = 2 + sample.clone().count() / 20;
    let controls = sample.filter(|&character| is_stray_control(character));
    controls.count() > tolerated
}

fn is_stray_control(character: char) -> bool {
    character.is_control() && !matches!(character, '\t' | '\n' | '\r' | '\x1b')
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH: &str = "joueur;énigme\nZoé;Crêpes à côté";
    const CHINESE: &str = "名称,难度\n两数之和,简单";

    fn text_in(label: &str, bytes: &[u8]) -> String {
        let decoded = decode(bytes, label.parse().unwrap()).unwrap();
        decoded.text.into_owned()
    }

    fn utf16be(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    }

    #[track_caller]
    fn assert_refused(bytes: &[u8], line: &str) {
        let error = decode(bytes, Encoding::UTF_8).unwrap_err();
        assert!(error.cause().contains(line), "{error}");
        assert!(error.next_step().contains("--encoding"), "{error}");
        assert!(error.next_step().contains("\"CSV UTF-8\""), "{error}");
    }

    #[test]
    fn a_named_encoding_is_used() {
        let latin = encoding_rs::WINDOWS_1252.encode(FRENCH).0;
        assert_eq!(text_in("windows-1252", &latin), FRENCH);
        assert_eq!(text_in("gbk", &encoding_rs::GBK.encode(CHINESE).0), CHINESE);
        assert_eq!(text_in("utf-16be", &utf16be(FRENCH)), FRENCH);
    }

    #[test]
    fn a_byte_order_mark_overrides_the_named_encoding() {
        let marked = format!("\u{feff}{FRENCH}");
        assert_eq!(text_in("gbk", marked.as_bytes()), FRENCH);
        assert_eq!(text_in("utf-8", &utf16be(&marked)), FRENCH);
    }

    #[test]
    fn a_bad_byte_is_refused_by_its_line() {
        let bytes = ["puzzle\nЗадача\n".as_bytes(), b"x\xff\n"].concat();
        assert_refused(&bytes, "line 3");
        assert_refused(b"puzzle\rHanoi\rCr\x90pe\r", "line 3");
    }

    #[test]
    fn utf16_with_no_byte_order_mark_is_refused() {
        for text in ["puzzle\nHanoi\n", "Задача\nБашня\n", FRENCH, CHINESE] {
            assert_refused(&utf16be(text), "line 1");
        }
    }
}
