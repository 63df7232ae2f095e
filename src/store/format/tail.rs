//! Judges what follows the last whole line of a file: the footer, a torn tail, or something else.

use std::io::{self, Read};

use super::{
    record::{Record, ends_line, read_record},
    syntax::{FOOTER, LINE_LIMIT, RECORD_START},
};

/// How a file in the usual layout ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With the footer, as it should.
    Footer,
    /// With what an interrupted append, or a cut, leaves after the last whole record.
    Torn,
    /// With another layout, or with damage. The other readers tell which.
    Other,
}

/// How a file ends that has this tail after its last whole line.
pub fn ending_of(tail: &[u8]) -> Ending {
    if tail == FOOTER.as_bytes() {
        Ending::Footer
    } else if is_torn(tail) {
        Ending::Torn
    } else {
        Ending::Other
    }
}

/// The record in a torn tail, if it lacks only the end of its line.
pub fn whole_record_in(tail: &[u8]) -> Option<Record> {
    let before_nuls = tail.split(|&byte| byte == 0).next()?;
    let (record, _) = read_record(valid_start(before_nuls)).ok()?;
    Some(record)
}

/// Whether the bytes are a start of the header, with only NUL bytes after it.
pub fn is_torn_header(bytes: &[u8], header: &str) -> bool {
    match bytes.iter().rposition(|&byte| byte != 0) {
        Some(last) => header.as_bytes().starts_with(&bytes[..=last]),
        None => false,
    }
}

/// Whether the rest of the file holds only NUL bytes, as a power cut can leave.
pub fn only_nuls(file: &mut impl Read) -> io::Result<bool> {
    /// How many bytes are compared at a time.
    const BLOCK: usize = 128 << 10;
    let nuls = vec![0; BLOCK];
    let mut block = vec![0; BLOCK];
    loop {
        let length = file.read(&mut block)?;
        if length == 0 {
            return Ok(true);
        }
        if block[..length] != nuls[..length] {
            return Ok(false);
        }
    }
}

/// Whether a crash or a cut can have left this tail.
fn is_torn(tail: &[u8]) -> bool {
    let mut lines = tail.split_inclusive(|&byte| byte == b'\n');
    let first_line = lines.next().unwrap_or_default();
    // An append writes over the footer, and may have stopped after one or two bytes.
    let is_half_overwritten = matches!(first_line, b"()\n" | b"(i\n");
    if tail.contains(&0) {
        let starts_torn =
            first_line.contains(&0) || is_half_overwritten || first_line == FOOTER.as_bytes();
        // NULs with a record after them are a hole, and not a tail.
        return starts_torn && !has_later_record(tail);
    }
    if first_line.ends_with(b"\n") {
        return is_half_overwritten && first_line == tail;
    }
    // An editor may have dropped the last line feed, ended the lines with CR, or joined them.
    let is_reformatted = tail == b"])" || tail.contains(&b'\r') || holds_more_than_a_record(tail);
    tail.len() <= LINE_LIMIT && !is_reformatted
}

/// Whether a record starts anywhere but at the first byte.
fn has_later_record(bytes: &[u8]) -> bool {
    memchr::memmem::rfind(bytes, RECORD_START.as_bytes()).is_some_and(|start| start > 0)
}

/// Whether more than a comment, or the start of one, follows the first record.
fn holds_more_than_a_record(tail: &[u8]) -> bool {
    let text = valid_start(tail);
    if has_later_record(text.as_bytes()) {
        return true;
    }
    read_record(text).is_ok_and(|(_, rest)| !ends_line(rest) && !", //".starts_with(rest))
}

/// The bytes up to the first that is not UTF-8. A cut may fall inside a character.
fn valid_start(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
