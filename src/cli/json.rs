//! Writes JSON that is safe for a terminal, and that need not be held in memory.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::domain::printable;

/// A list whose items are made while it is written. It holds the function that yields them.
pub struct Lazy<F>(pub F);

impl<F, I> Serialize for Lazy<F>
where
    F: Fn() -> I,
    I: Iterator<Item: Serialize>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Writes one value on one line, with each control code as an escape.
pub fn write_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(&mut out, Escaping);
    value.serialize(&mut serializer)?;
    writeln!(out)
}

/// serde_json escapes the codes below a space, but not DEL, the C1 codes or the direction marks.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if printable(fragment) == fragment {
            return out.write_all(fragment.as_bytes());
        }
        for character in fragment.chars() {
            let text = character.to_string();
            if printable(&text) == text {
                out.write_all(text.as_bytes())?;
                continue;
            }
            for unit in text.encode_utf16() {
                write!(out, "\\u{unit:04x}")?;
            }
        }
        Ok(())
    }
}
