//! The text of the log: one RON document, laid out as a header, one record a line, and a footer.

mod fast;
mod salvage;
mod scan;
mod stand_in;

use std::{
    io::{self, Write},
    sync::LazyLock,
};

use rayon::prelude::*;
use ron::extensions::Extensions;
pub use salvage::{Flaw, Salvage};
pub use scan::{Body, Ending, Scan};
use serde::{Deserialize, Serialize};
pub use stand_in::retire_stand_ins;

use crate::domain::{Change, ChangeId, Op, PlayerId, State};

pub const VERSION: u64 = 1;
pub const HEADER: &str = "\
// A solvelog log: one change a line, oldest first. `solvelog check` validates it.
#![enable(implicit_some, unwrap_variant_newtypes)]
(version: 1, changes: [
";
pub const FOOTER: &str = "])\n";

/// Stands nowhere else: ron escapes the quotes in a string, and our comments have none.
const RECORD_START: &str = "(id:\"";
const LONGEST_LINE: usize = 4 << 20;
const DEEPEST_NESTING: usize = 64;

static RON: LazyLock<ron::Options> = LazyLock::new(|| {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(DEEPEST_NESTING)
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u64,
    changes: Vec<Change>,
}

/// A change, or one step of a long one. It reads back as a [`Change`].
#[derive(Serialize)]
struct Record<'a> {
    id: ChangeId,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<PlayerId>,
    ops: &'a [Op],
}

/// Only a change of one line is safe to append: a crash leaves all of it or a torn tail. A password
/// has a line to itself, so that the owner of the file can take it out.
pub fn fits_one_line(change: &Change) -> bool {
    change.ops.len() == 1 || (change.ops.len() <= 8 && !change.erases())
}

/// Writes the lines of the changes, each with a comment that says it in words.
pub fn write_changes(out: &mut impl Write, changes: &[Change], state: &State) -> io::Result<()> {
    const BATCH: usize = 1024;
    let mut records = changes.iter().flat_map(|change| {
        let steps_a_line = if fits_one_line(change) {
            change.ops.len().max(1)
        } else {
            1
        };
        // A step made twice running adds nothing, and would read as a copied line.
        let mut previous = None;
        let lines = change
            .ops
            .chunks(steps_a_line)
            .filter(move |&ops| previous.replace(ops) != Some(ops));
        lines.map(|ops| Record {
            id: change.id,
            by: change.by,
            ops,
        })
    });
    let text_of = |records: &[Record]| {
        records
            .iter()
            .try_fold(String::new(), |text, it| push_line(text, it, state))
    };
    loop {
        let round: Vec<_> = records.by_ref().take(16 * BATCH).collect();
        let texts: ron::Result<Vec<_>> = match round.len() {
            0 => return Ok(()),
            1..=BATCH => text_of(&round).map(|text| vec![text]),
            _ => round.par_chunks(BATCH).map(text_of).collect(),
        };
        texts
            .map_err(io::Error::other)?
            .iter()
            .try_for_each(|text| out.write_all(text.as_bytes()))?;
    }
}

fn push_line(mut text: String, record: &Record, state: &State) -> ron::Result<String> {
    RON.to_writer(&mut text, record)?;
    text.extend([", // ", &state.describe(record.ops).replace('"', "'"), "\n"]);
    Ok(text)
}

/// A value that the rules let through and the reader does not would lock everyone out of the log.
pub fn check_readable(line: &[u8]) -> io::Result<()> {
    let record = str::from_utf8(line)
        .ok()
        .and_then(|line| read_line(line.strip_suffix('\n')?));
    record
        .map(drop)
        .ok_or_else(|| io::Error::other("the change could not be read back"))
}

/// A line in the usual layout, without its line feed.
fn read_line(line: &str) -> Option<Change> {
    fast::change(line).or_else(|| {
        let (change, rest) = read_record(line.strip_prefix("(id:").and(Some(line))?).ok()?;
        // ron would let a NUL through inside a string, where it can only be damage.
        (ends_line(rest) && !line.contains(['\0', '\r']) && !rest.contains(RECORD_START))
            .then_some(change)
    })
}

fn ends_line(rest: &str) -> bool {
    rest == "," || rest.starts_with(", //")
}

/// Whether a line break was lost, so that a comment runs on over the next record. It is still RON.
fn hides_record(line: &str) -> bool {
    line.match_indices(RECORD_START).nth(1).is_some()
        && read_record(line).is_ok_and(|(_, rest)| ends_line(rest) && rest.contains(RECORD_START))
}

/// The record that the text starts with, and the text after it.
fn read_record(text: &str) -> ron::error::SpannedResult<(Change, &str)> {
    let mut input = ron::Deserializer::from_str_with_options(text, &RON)?;
    let change = Change::deserialize(&mut input).map_err(|error| input.span_error(error))?;
    Ok((change, &text[text.len() - input.remainder().len()..]))
}

/// Reads any layout, at the cost of holding all the text.
pub fn read_document(text: &str) -> Result<Vec<Change>, Flaw> {
    let document: Document = RON
        .from_str(text)
        .map_err(|error| Flaw::from_ron(&error, 1))?;
    let mut changes = Vec::new();
    let well_formed = document
        .changes
        .into_iter()
        .all(|record| gather(&mut changes, record).is_ok());
    if document.version != VERSION
        || !well_formed
        || text.contains('\0')
        || text.lines().any(hides_record)
    {
        return Err(Flaw {
            line: 1,
            cause: "it is not laid out as a log of this version".into(),
        });
    }
    Ok(changes)
}

/// The version that the start of a file states, however it is laid out.
pub fn stated_version(head: &str) -> Option<u64> {
    let code = head
        .lines()
        .map(|line| line.split("//").next().unwrap_or(line));
    let code: String = code.flat_map(str::split_whitespace).collect();
    let (_, after) = code.split_once("version:")?;
    let digits = &after[..after
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(after.len())];
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX))
}

/// Adds a record to the changes, joining the lines of one change. One that only repeats the id
/// before it, as a copied line does, is handed back.
fn gather(changes: &mut Vec<Change>, record: Change) -> Result<(), Change> {
    let Some(last) = changes.last_mut().filter(|last| last.id == record.id) else {
        changes.push(record);
        return Ok(());
    };
    // The later lines of a change have one step each, and no two in a row that are alike.
    let repeats = match (last.ops.last(), &*record.ops) {
        (Some(Op::Attempt(earlier)), [Op::Attempt(later)]) => earlier.id >= later.id,
        (Some(Op::AddPlayer(earlier)), [Op::AddPlayer(later)]) => earlier.player == later.player,
        (Some(Op::AddPuzzle(earlier)), [Op::AddPuzzle(later)]) => earlier.uid == later.uid,
        (Some(Op::Award(_)), [Op::Award(_)]) => true,
        (earlier, [later]) => earlier == Some(later),
        _ => true,
    };
    if repeats || last.by != record.by {
        return Err(record);
    }
    last.ops.append(record.ops);
    Ok(())
}
