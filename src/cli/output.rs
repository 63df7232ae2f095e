//! What commands print. All of it passes through here, so that no user's text reaches the terminal
//! as control codes.

use std::io::{self, Write};

use serde::Serialize;

use crate::domain::{Error, Result, printable};

/// What a command prints on standard output.
#[must_use]
pub struct Reply(Vec<u8>);

impl Reply {
    /// Lines of text, with a visible stand-in for each control code.
    pub fn text(text: &str) -> Self {
        let mut shown = String::with_capacity(text.len() + 1);
        for line in text.lines() {
            shown.push_str(&printable(line));
            shown.push('\n');
        }
        Self(shown.into_bytes())
    }

    /// One JSON value on one line, with each control code as an escape.
    pub fn json(value: &impl Serialize) -> Self {
        // Serializing fails only for a map whose keys are not text, and no command has one.
        let json = serde_json::to_string(value).unwrap_or_else(|_| "null".to_owned());
        let mut shown = String::with_capacity(json.len() + 1);
        for character in json.chars() {
            if needs_escape(character) {
                shown.push_str(&format!("\\u{:04x}", u32::from(character)));
            } else {
                shown.push(character);
            }
        }
        shown.push('\n');
        Self(shown.into_bytes())
    }

    /// A file or a script, which is printed as it is.
    pub fn verbatim(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    /// Prints the reply. A reader that has had enough, such as `head`, is no error.
    pub fn print(self) -> Result<()> {
        let mut out = io::stdout().lock();
        let printed = out.write_all(&self.0).and_then(|()| out.flush());
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::io(
                format!("Cannot print the result: {error}."),
                "Any change was saved all the same. Check where the output goes.",
            )),
            _ => Ok(()),
        }
    }
}

/// Prints a line on standard error, where it never mixes with JSON.
pub fn warn(text: &str) {
    // With standard error closed, there is nowhere left to report to.
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// serde_json escapes the codes below a space, but not DEL, the C1 codes or the direction marks.
fn needs_escape(character: char) -> bool {
    if character < '\x7f' {
        return false;
    }
    let mut buffer = [0; 4];
    let text = character.encode_utf8(&mut buffer);
    printable(text) != *text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_carries_control_codes_as_escapes() {
        let Reply(bytes) = Reply::json(&"a\x1b\u{9b}\u{202e}é");
        assert_eq!(
            str::from_utf8(&bytes).unwrap(),
            "\"a\\u001b\\u009b\\u202eé\"\n"
        );
    }
}
