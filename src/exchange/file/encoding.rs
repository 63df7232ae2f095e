//! Finds out how text is encoded.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::unknown_format;
use crate::domain::{Error, Result};

/// The text, and the name of its encoding.
pub fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static str)> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if is_binary(&text) {
        return Err(unknown_format("The file is neither text nor a workbook."));
    }
    if damaged {
        let before = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        let (line, name) = (before.matches('\n').count() + 1, encoding.name());
        return Err(Error::new(
            format!("The file seems to be {name} text, but line {line} is not."),
            "Mend that line, or save the file again as UTF-8.",
        ));
    }
    Ok((text, encoding.name()))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 1 << 20;
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let telling = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(64)..];
    let sample = &telling[..telling.len().min(SAMPLE)];
    if is_mostly_utf8(sample) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == telling.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Separators and digits are ASCII in any language, so every other byte is often zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(512);
    let often_zero = |at: usize| pairs().filter(|pair| pair[at] == 0).count() * 4 > pairs().count();
    match (often_zero(0), often_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// One bad byte must not turn every accent of a UTF-8 file into two wrong letters.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let accents = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        (good + accents, bad + chunk.invalid().len())
    });
    good > 2 * bad
}

fn is_binary(text: &str) -> bool {
    let sample = || text.chars().take(4096);
    let odd = sample().filter(|c| c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\x1b'));
    odd.count() > 2 + sample().count() / 20
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, WINDOWS_1252};

    use super::*;

    #[test]
    fn legacy_encodings_and_unmarked_utf16_are_recognised() {
        let (french, chinese) = (
            "joueur;énigme\nZoé;Crêpes à côté",
            "名称,难度\n两数之和,简单",
        );
        let utf16: Vec<_> = french.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode(&WINDOWS_1252.encode(french).0).unwrap().0, french);
        assert_eq!(decode(&GBK.encode(chinese).0).unwrap().0, chinese);
        assert_eq!(decode(&utf16).unwrap().0, french);
    }

    #[test]
    fn a_bad_byte_in_utf8_is_refused_by_its_line() {
        let bytes = ["puzzle\nЗадача\n".as_bytes(), b"x\xff\n"].concat();
        assert!(decode(&bytes).unwrap_err().cause().contains("line 3"));
    }
}
