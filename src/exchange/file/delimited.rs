//! CSV and its kin, whatever the file is called.

use std::{borrow::Cow, cmp::Reverse};

use csv::{ReaderBuilder, StringRecord};
use memchr::{memchr_iter, memchr2};

use super::{
    errors::unknown_format,
    lines::{line_end, line_number},
    table::Table,
};
use crate::{
    domain::{Error, Result, grouped},
    exchange::Progress,
};

/// Returns how many roles the best header of a table names, or 0 if it has no header.
pub type HeaderStrength = fn(&Table) -> usize;

const SEPARATORS: [(u8, &str); 4] = [
    (b',', "commas"),
    (b'\t', "tabs"),
    (b';', "semicolons"),
    (b'|', "bars"),
];
const LONGEST_LINE: usize = 16 << 20;

/// The table, and the name of its separator.
pub fn parse(
    text: &str,
    header_strength: HeaderStrength,
    progress: Progress,
) -> Result<(Table, &'static str)> {
    if text
        .as_bytes()
        .chunks_exact(LONGEST_LINE)
        .any(|it| memchr2(b'\n', b'\r', it).is_none())
    {
        let limit = grouped(LONGEST_LINE);
        let cause = format!("A line is longer than the limit of {limit} bytes.");
        return Err(unknown_format(cause));
    }
    let (separator, name) = choose_separator(text, header_strength);
    Ok((
        split(&tidy_quotes(text, separator)?, separator, progress)?,
        name,
    ))
}

/// The one that brings out the best header, or else the most rows of one width.
fn choose_separator(text: &str, header_strength: HeaderStrength) -> (u8, &'static str) {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let merit = |separator| {
        let table = split(start, separator, &mut |_, _| ()).unwrap_or_default();
        let header = header_strength(&table);
        let mut widths: Vec<_> = table.rows_from(0).map(|row| row.width()).collect();
        widths.retain(|width| *width > 1 && header == 0);
        widths.sort_unstable();
        (
            header,
            widths
                .chunk_by(usize::eq)
                .map(|run| (run.len(), run[0]))
                .max(),
        )
    };
    let best = SEPARATORS
        .into_iter()
        .min_by_key(|(separator, _)| Reverse(merit(*separator)));
    best.unwrap_or(SEPARATORS[0])
}

fn split(text: &str, separator: u8, progress: Progress) -> Result<Table> {
    let bytes = text.as_bytes();
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(bytes);
    // The reader's own count of lines is off after blank lines and carriage returns.
    let (line_end, mut line, mut counted) = (line_end(text), 1, 0);
    let (mut table, mut record) = (Table::default(), StringRecord::new());
    loop {
        let after_last = reader.position().byte() as usize;
        let more = reader.read_record(&mut record);
        if !more.map_err(|error| unknown_format(format!("{error}.")))? {
            table.semicolons = separator == b';';
            return Ok(table);
        }
        let gap = bytes[after_last..]
            .iter()
            .take_while(|byte| matches!(byte, b'\r' | b'\n'));
        let start = after_last + gap.count();
        line += memchr_iter(line_end, &bytes[counted..start]).count();
        counted = start;
        // Excel's hint at the separator is no row.
        if !(start == 0 && text.starts_with("sep=")) {
            table.push(line, record.iter())?;
        }
        if table.len().is_multiple_of(4096) {
            progress(start, bytes.len());
        }
    }
}

/// Covers two habits of the csv crate: it lets a quote that is never closed swallow the rows
/// after it, and it takes a quote that follows a space for text.
fn tidy_quotes(text: &str, separator: u8) -> Result<Cow<'_, str>> {
    let bytes = text.as_bytes();
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|it| [separator, b'\r', b'\n'].contains(it));
    let (mut tidied, mut copied) = (String::new(), 0);
    let mut quotes = memchr_iter(b'"', bytes).peekable();
    while let Some(open) = quotes.next() {
        let cell_start = text[..open].trim_end_matches(' ').len();
        if !is_edge(bytes[..cell_start].last()) {
            continue;
        }
        let close = loop {
            match quotes.next() {
                Some(quote) if quotes.next_if_eq(&(quote + 1)).is_some() => {}
                close => break close,
            }
        };
        let ends_cell = |close: usize| is_edge(bytes[close + 1..].iter().find(|it| **it != b' '));
        match close {
            Some(close) if ends_cell(close) && cell_start < open => {
                tidied.push_str(&text[copied..cell_start]);
                copied = open;
            }
            Some(close) if ends_cell(close) || !text[open..close].contains(['\r', '\n']) => {}
            _ => {
                let line = line_number(text, open);
                return Err(Error::new(
                    format!("A quotation mark on line {line} opens a cell that is never closed."),
                    "Close it or take it out, and check that the file is not cut short.",
                ));
            }
        }
    }
    Ok(if copied == 0 {
        text.into()
    } else {
        (tidied + &text[copied..]).into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str) -> Result<Vec<String>> {
        let (table, _) = parse(
            text,
            |table| usize::from(table.row(0).is_some_and(|row| row.cell(0) == "puzzle")),
            &mut |_, _| (),
        )?;
        let cells = |row: crate::exchange::file::Row| row.cells().collect::<Vec<_>>().join("/");
        Ok(table
            .rows_from(0)
            .map(|row| format!("{} {}", row.line, cells(row)))
            .collect())
    }

    #[test]
    fn lines_are_numbered_as_an_editor_shows_them() {
        for end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = "puzzle,note\n\n,\na,b\n".replace('\n', end);
            assert_eq!(rows(&text).unwrap(), ["1 puzzle/note", "4 a/b"], "{end:?}");
        }
    }

    #[test]
    fn decimal_commas_do_not_pass_for_separators() {
        assert_eq!(
            rows("puzzle;seconds\na, b, c;1,5\n").unwrap()[1],
            "2 a, b, c/1,5"
        );
    }

    #[test]
    fn a_quoted_cell_may_follow_a_space() {
        assert_eq!(rows("puzzle, tags\na, \"b, c\"\n").unwrap()[1], "2 a/b, c");
    }

    #[test]
    fn an_open_quote_swallows_no_rows() {
        for text in ["puzzle\n\"a\nb\n", "puzzle,note\n\"a,x\nb,\"y\"\n"] {
            assert!(rows(text).unwrap_err().cause().contains("line 2"), "{text}");
        }
    }
}
