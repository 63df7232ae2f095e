//! Reads a damaged file record by record: keeps all that is whole, and says where the rest is.

use std::io::{self, BufRead, Read};

use foldhash::{HashMap, HashSet};
use ron::error::SpannedError;
use xxhash_rust::xxh3::xxh3_128;

use super::{
    DEEPEST_NESTING, LONGEST_LINE, RECORD_START, RON, gather, hides_record, read_line, read_record,
    stand_in,
};
use crate::domain::{Change, ChangeId, Ledger, printable};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Flaw {
    pub line: usize,
    pub cause: String,
}

impl Flaw {
    pub(super) fn from_ron(error: &SpannedError, first_line: usize) -> Self {
        let cause: String = printable(&error.code.to_string())
            .chars()
            .take(200)
            .collect();
        Self {
            line: first_line + error.span.end.line - 1,
            cause: cause.trim_end_matches('.').into(),
        }
    }
}

#[derive(Default)]
pub struct Salvage {
    changes: Vec<Change>,
    pub flaws: Vec<Flaw>,
    lines: HashMap<ChangeId, usize>,
    /// Digests of the records as we would write them, since comments and layout may differ.
    seen: HashSet<u128>,
    /// The text from the start of a record up to the start of the next, and its first line.
    pending: (String, usize),
}

impl Salvage {
    /// Stops early once `enough` flaws are found.
    pub fn read(mut file: impl BufRead, enough: usize) -> io::Result<Self> {
        let (mut salvage, mut bytes) = (Self::default(), Vec::new());
        salvage.pending.1 = 1;
        for number in 1.. {
            bytes.clear();
            let length = file
                .by_ref()
                .take(LONGEST_LINE as u64)
                .read_until(b'\n', &mut bytes)?;
            if length == 0 || salvage.flaws.len() >= enough {
                break;
            }
            let line = match str::from_utf8(&bytes) {
                _ if bytes.contains(&0) => Err("it holds NUL bytes"),
                _ if length == LONGEST_LINE => {
                    Err("it is longer than the limit of 4 MiB for a line")
                }
                line => line.map_err(|_| "it is not UTF-8 text"),
            };
            if !bytes.ends_with(b"\n") {
                file.skip_until(b'\n')?;
            }
            match line {
                Ok(line) => salvage.take_line(line.trim_start_matches('\u{feff}'), number),
                Err(cause) => {
                    salvage.close_pending(number + 1);
                    salvage.flag(number, cause);
                    salvage.take_between_holes(&bytes, number);
                }
            }
        }
        salvage.close_pending(0);
        Ok(salvage)
    }

    /// Replays what is whole. An attempt whose player or puzzle was lost gets a stand-in.
    pub fn into_ledger(mut self) -> (Ledger, Vec<Flaw>) {
        let ledger = stand_in::supply(Ledger::replay(self.changes), |change, what| {
            let line = self.lines.get(&change).copied().unwrap_or(1);
            let cause = format!("it needs the {what}, which the file never adds");
            self.flaws.push(Flaw { line, cause });
        });
        self.flaws.sort();
        (ledger, self.flaws)
    }

    fn take_line(&mut self, line: &str, number: usize) {
        if line.trim_start().starts_with("//") {
            return self.pending.0.push_str(line);
        }
        if hides_record(line) {
            self.flag(
                number,
                "a line break is missing, so a comment hides the next record",
            );
        }
        for piece in split_at_records(line) {
            let starts_record = (piece.trim().strip_prefix('('))
                .is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with("id"));
            if starts_record || self.pending.0.len() > LONGEST_LINE {
                self.close_pending(number);
            }
            self.pending.0.push_str(piece);
        }
    }

    /// A hole may have swallowed the line feeds around whole records.
    fn take_between_holes(&mut self, bytes: &[u8], number: usize) {
        let texts = bytes
            .utf8_chunks()
            .flat_map(|chunk| chunk.valid().split('\0'));
        let texts = texts.filter(|text| !text.is_empty());
        for piece in texts
            .flat_map(split_at_records)
            .filter(|it| it.starts_with(RECORD_START))
        {
            if let Ok((record, _)) = read_record(piece) {
                self.keep(record, number);
            }
        }
    }

    fn close_pending(&mut self, next_line: usize) {
        let (text, first) = std::mem::replace(&mut self.pending, (String::new(), next_line));
        let code = text.trim_start();
        let is_record = code
            .strip_prefix('(')
            .is_some_and(|rest| rest.trim_start().starts_with("id"));
        let usual = text
            .strip_suffix('\n')
            .filter(|line| !line.contains('\n'))
            .and_then(read_line);
        let rest = match usual.map_or_else(|| read_record(&text), |record| Ok((record, ""))) {
            Ok((record, rest)) => {
                self.keep(record, first);
                rest
            }
            Err(_) if !is_record => &text,
            Err(error) => {
                let flaw = Flaw::from_ron(&error, first);
                // In the usual layout the record ends with its line, and so does the flaw.
                let one_line = code.starts_with("(id:");
                self.flag(
                    if one_line { first } else { flaw.line },
                    too_deep(&text).unwrap_or(flaw.cause),
                );
                if one_line {
                    text.find('\n').map_or("", |end| &text[end..])
                } else {
                    ""
                }
            }
        };
        let rest_starts = first + text[..text.len() - rest.len()].matches('\n').count();
        for (offset, line) in rest.lines().enumerate().filter(|(_, line)| !is_frame(line)) {
            let conflict = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"]
                .iter()
                .any(|marker| line.starts_with(marker));
            let cause = if conflict {
                "it is a conflict marker of git"
            } else {
                "it is not a record"
            };
            self.flag(rest_starts + offset, too_deep(line).unwrap_or(cause.into()));
        }
    }

    fn keep(&mut self, record: Change, line: usize) {
        if RON
            .to_string(&record)
            .is_ok_and(|text| !self.seen.insert(xxh3_128(text.as_bytes())))
        {
            return self.flag(line, "it repeats an earlier line");
        }
        let continues = self.changes.last().is_some_and(|last| last.id == record.id);
        let is_new = !self.lines.contains_key(&record.id);
        let first_use = *self.lines.entry(record.id).or_insert(line);
        let gathered = if continues || is_new {
            gather(&mut self.changes, record)
        } else {
            Err(record)
        };
        if let Err(record) = gathered {
            self.flag(line, format!("it has the id of line {first_use}"));
            let id = ChangeId::after(Some(record.id), record.id.time(), rand::random());
            self.changes.push(Change { id, ..record });
        }
    }

    fn flag(&mut self, line: usize, cause: impl Into<String>) {
        self.flaws.push(Flaw {
            line,
            cause: cause.into(),
        });
    }
}

fn split_at_records(line: &str) -> impl Iterator<Item = &str> {
    let ends = line
        .match_indices(RECORD_START)
        .map(|(start, _)| start)
        .chain([line.len()]);
    ends.scan(0, |start, end| {
        Some(&line[std::mem::replace(start, end)..end])
    })
}

/// Whether the line holds only comments and parts of the header or footer.
fn is_frame(line: &str) -> bool {
    let code: String = line
        .split("//")
        .next()
        .unwrap_or(line)
        .split_whitespace()
        .take(64)
        .collect();
    let version = format!("(version:{},changes:[", super::VERSION);
    code.starts_with("#![enable(")
        || version.contains(&code)
        || ",],)".contains(&code)
        || ",])".contains(&code)
}

fn too_deep(text: &str) -> Option<String> {
    let mut depths = text.bytes().scan(0_usize, |depth, byte| {
        *depth = match byte {
            b'(' | b'[' | b'{' => *depth + 1,
            b')' | b']' | b'}' => depth.saturating_sub(1),
            _ => *depth,
        };
        Some(*depth)
    });
    depths
        .any(|depth| depth > DEEPEST_NESTING)
        .then(|| format!("it nests deeper than the limit of {DEEPEST_NESTING}"))
}
