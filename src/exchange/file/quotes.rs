//! Checks the quotes of delimited text before the csv crate reads it. That crate lets a quote that
//! is never closed swallow the rows after it, and takes a quote that follows a space for text.

use std::{borrow::Cow, iter::Peekable};

use memchr::{Memchr, memchr_iter};

use super::lines::line_number;
use crate::domain::{Error, Result};

/// Returns `text` without the spaces before its quoted cells. Refuses a quoted cell that is never
/// closed.
pub fn tidy(text: &str, separator: u8) -> Result<Cow<'_, str>> {
    let mut tidied = String::new();
    let mut copied_to = 0;
    let mut quotes = memchr_iter(b'"', text.as_bytes()).peekable();
    while let Some(open) = quotes.next() {
        let before = text[..open].trim_end_matches(' ');
        if !is_cell_boundary(before.bytes().next_back(), separator) {
            continue;
        }
        let Some(close) = closing_quote(&mut quotes) else {
            return Err(never_closed(text, open));
        };
        let after = text[close + 1..].trim_start_matches(' ');
        if is_cell_boundary(after.bytes().next(), separator) {
            if before.len() < open {
                tidied.push_str(&text[copied_to..before.len()]);
                copied_to = open;
            }
        } else if text[open..close].contains(['\r', '\n']) {
            // A quote within a cell of a later line belongs to that cell.
            return Err(never_closed(text, open));
        }
    }
    if copied_to == 0 {
        return Ok(Cow::Borrowed(text));
    }
    tidied.push_str(&text[copied_to..]);
    Ok(Cow::Owned(tidied))
}

/// Whether a cell starts or ends beside `byte`. `None` is the start or the end of the text.
fn is_cell_boundary(byte: Option<u8>, separator: u8) -> bool {
    match byte {
        None | Some(b'\r' | b'\n') => true,
        Some(byte) => byte == separator,
    }
}

/// Takes offsets of quotes up to the first that is not doubled, and returns that one.
fn closing_quote(quotes: &mut Peekable<Memchr>) -> Option<usize> {
    loop {
        let quote = quotes.next()?;
        if quotes.next_if_eq(&(quote + 1)).is_none() {
            return Some(quote);
        }
    }
}

fn never_closed(text: &str, open: usize) -> Error {
    let line = line_number(text, open);
    Error::invalid(
        format!("A quotation mark on line {line} opens a cell that is never closed."),
        "Close it or take it out, and check that the file is not cut short.",
    )
}
