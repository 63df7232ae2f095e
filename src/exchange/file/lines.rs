//! Numbers the lines of a text as an editor shows them.

use memchr::{memchr, memchr_iter};

/// The byte that ends the lines of `text`: a line feed, or a carriage return if it has none.
pub fn line_end(text: &str) -> u8 {
    match memchr(b'\n', text.as_bytes()) {
        Some(_) => b'\n',
        None => b'\r',
    }
}

/// The number, from 1, of the line that holds the byte at `offset`.
pub fn line_number(text: &str, offset: usize) -> usize {
    let line_ends = memchr_iter(line_end(text), text.as_bytes());
    line_ends.take_while(|&end| end < offset).count() + 1
}
