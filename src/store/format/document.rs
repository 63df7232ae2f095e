//! Reads a log in any layout, at the cost of holding all its text.

use serde::Deserialize;

use super::{
    assemble::Assembler,
    flaw::Flaw,
    record::{Record, hides_record},
    syntax::{READABLE_VERSIONS, RON},
};
use crate::domain::Change;

/// A sound log.
pub struct Document {
    /// The format version that it states.
    pub version: u64,
    /// Its changes, in the order of the file.
    pub changes: Vec<Change>,
}

/// A log as ron reads it.
#[derive(Deserialize)]
#[serde(rename = "Document", deny_unknown_fields)]
struct Written {
    /// The format version that it states.
    version: u64,
    /// Its records, with a long change still in parts.
    changes: Vec<Record>,
}

/// Parses the whole text as one RON document. The flaw of a damaged one may be vague.
pub fn read_document(text: &str) -> Result<Document, Flaw> {
    let written: Written = RON
        .from_str(text)
        .map_err(|error| Flaw::from_ron(&error, 1))?;
    // ron takes both a NUL in a string and a record in a comment, but they can only be damage.
    let is_damaged = text.contains('\0') || text.lines().any(hides_record);
    if is_damaged || !READABLE_VERSIONS.contains(&written.version) {
        return Err(not_a_log());
    }
    let mut assembler = Assembler::default();
    for record in written.changes {
        if !assembler.try_push(record) {
            return Err(not_a_log());
        }
    }
    Ok(Document {
        version: written.version,
        changes: assembler.into_changes(),
    })
}

/// The flaw of a text that is valid RON, but no sound log.
fn not_a_log() -> Flaw {
    Flaw {
        line: 1,
        cause: "it is not laid out as a log of this version".into(),
    }
}
