//! Tells the sites' JSON replies apart by their shape.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, de::IgnoredAny};

use super::{advent, atcoder, codeforces};
use crate::{
    domain::{Error, Now, Result},
    exchange::{
        Reading,
        file::{KNOWN_FORMATS, unknown_format},
    },
};

pub fn read(text: &str, now: &Now) -> Result<Reading> {
    check_nesting(text)?;
    if text.trim_start().starts_with('[') {
        return atcoder::read_pages(text, now);
    }
    let fields: BTreeMap<String, IgnoredAny> = parse(text)?;
    let has = |name: &str| fields.contains_key(name);
    if has("status") && (has("result") || has("comment")) {
        codeforces::read(text, now)
    } else if has("members") && has("event") {
        advent::read(text, now)
    } else if has("players") && has("attempts") {
        Err(Error::new(
            "The file is a JSON export, which is for other programs to read.",
            "Import the CSV export instead, or merge the log that it came from.",
        ))
    } else {
        atcoder::read_models(text).ok_or_else(unknown)
    }
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(malformed)
}

pub fn unknown() -> Error {
    unknown_format("The file is JSON, but in no known format.")
}

pub fn malformed(error: serde_json::Error) -> Error {
    if error.is_eof() {
        return Error::new("The JSON is cut short.", "Download the file again.");
    }
    // The message repeats the value at fault, however long that is.
    let mut message = error.to_string();
    if message.len() > 200 {
        message = format!(
            "a wrong value at line {} column {}",
            error.line(),
            error.column()
        );
    }
    Error::new(
        format!("The JSON is not as a known site sends it: {message}."),
        KNOWN_FORMATS,
    )
}

/// serde_json has a limit of its own, but not for the fields that it skips.
fn check_nesting(text: &str) -> Result<()> {
    const DEEPEST: usize = 64;
    let (mut depth, mut in_string, mut bytes) = (0_usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'\\', true) => _ = bytes.next(),
            (b'"', _) => in_string = !in_string,
            (b'[' | b'{', false) if depth == DEEPEST => {
                let cause = format!("The JSON nests deeper than the limit of {DEEPEST}.");
                return Err(unknown_format(cause));
            }
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

/// A value that a site has sent as a number in some years and as text in others.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number or text")]
pub enum Scalar {
    Number(f64),
    Text(String),
}

impl Scalar {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text.trim()),
        }
    }
}
