//! What commands print. All of it passes through here, so that no user's text reaches the terminal
//! as control codes.

use std::{
    fmt::{self, Write as _},
    io::{self, Write},
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::domain::{Error, Result, printable};

#[must_use]
pub struct Reply(Vec<u8>);

impl Reply {
    pub fn text(text: &str) -> Self {
        Self(
            text.lines()
                .flat_map(|line| [printable(line), "\n".into()])
                .collect::<String>()
                .into(),
        )
    }

    pub fn json(value: &impl Serialize) -> Self {
        // Only a map with keys that are not text fails, and no command has one.
        let json = serde_json::to_string(value).unwrap_or_else(|_| "null".into());
        let mut safe = String::with_capacity(json.len() + 1);
        for c in json.chars() {
            // JSON leaves DEL, the C1 codes and the direction marks bare.
            if c < '\x7f' || printable(c.encode_utf8(&mut [0; 4])).starts_with(c) {
                safe.push(c);
            } else {
                let _ = write!(safe, "\\u{:04x}", u32::from(c));
            }
        }
        Self((safe + "\n").into())
    }

    /// A file, or a script, that is printed as it is.
    pub fn verbatim(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }

    /// A reader that has had enough, such as `head`, is no error.
    pub fn print(self) -> Result<()> {
        let mut out = io::stdout().lock();
        match out.write_all(&self.0).and_then(|()| out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Error::new(
                format!("Cannot print the result: {error}."),
                "Any change was saved all the same. Check where the output goes.",
            )),
            _ => Ok(()),
        }
    }
}

/// Goes to standard error, so that it never mixes with JSON.
pub fn warn(text: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", printable(text.as_ref()));
}

/// A value, or a dash for what is unknown.
pub fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// Columns aligned by their width on a terminal. A heading that starts with `>` aligns right.
pub fn table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
    if_empty: &str,
) -> String {
    let rows: Vec<_> = rows.into_iter().map(Vec::from).collect();
    if rows.is_empty() {
        if_empty.into()
    } else {
        Table {
            headings: &headings,
            rows,
        }
        .to_string()
    }
}

pub struct Table<'a> {
    pub headings: &'a [&'a str],
    pub rows: Vec<Vec<String>>,
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head: Vec<String> = self
            .headings
            .iter()
            .map(|heading| heading.trim_start_matches('>').into())
            .collect();
        let lines = || std::iter::once(&head).chain(&self.rows);
        let width_of = |column: usize| {
            lines()
                .filter_map(|cells| cells.get(column))
                .map(|cell| printable(cell).width())
                .max()
        };
        let widths: Vec<_> = (0..head.len()).filter_map(width_of).collect();
        for cells in lines() {
            let mut line = String::new();
            for ((cell, width), heading) in cells
                .iter()
                .map(|cell| printable(cell))
                .zip(&widths)
                .zip(self.headings)
            {
                let gap = " ".repeat(width - cell.width());
                line.extend(if heading.starts_with('>') {
                    [&gap, &*cell, "  "]
                } else {
                    [&cell, &*gap, "  "]
                });
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_and_combining_marks_align() {
        let rows =
            [["李雷", "5"], ["Zoe\u{308}", "120"], ["🙂", "7"]].map(|row| row.map(String::from));
        assert_eq!(
            table(["name", ">xp"], rows, ""),
            "name   xp\n李雷    5\nZoe\u{308}   120\n🙂      7\n"
        );
    }

    #[test]
    fn json_carries_control_codes_as_escapes() {
        let text = "a\x1b\u{9b}\u{202e}é";
        let Reply(bytes) = Reply::json(&text);
        assert_eq!(
            str::from_utf8(&bytes).unwrap(),
            "\"a\\u001b\\u009b\\u202eé\"\n"
        );
    }
}
