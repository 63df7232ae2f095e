//! Tells the sites' JSON replies apart by their shape.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use super::{
    advent, atcoder, codeforces,
    parse::{check_nesting, parse, unknown_json},
    solvelog,
};
use crate::{
    domain::{Now, Result},
    exchange::Reading,
};

/// Reads a JSON file from any of the known sites.
pub fn read_json(text: &str, now: &Now) -> Result<Reading> {
    check_nesting(text)?;
    if text.trim_start().starts_with('[') {
        return atcoder::read_list(text, now);
    }
    let fields: BTreeMap<String, IgnoredAny> = parse(text)?;
    let has = |name: &str| fields.contains_key(name);
    if has("status") && (has("result") || has("comment")) {
        codeforces::read(text, now)
    } else if has("members") && has("event") {
        advent::read(text, now)
    } else if has("players") && has("attempts") {
        solvelog::read(text)
    } else {
        atcoder::read_difficulties(text).ok_or_else(unknown_json)
    }
}
