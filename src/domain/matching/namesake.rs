//! Finds a name for a new player or puzzle whose own name is taken.

use std::ops::Range;

use crate::domain::{Error, Name, PuzzleId, Result, SiteKey, state::PuzzleText};

/// How many characters of a name are kept, so that there is room for a suffix.
const LONGEST_STEM: usize = 150;
const SUFFIX_NUMBERS: Range<usize> = 2..1000;

/// Returns the name itself if it is free. Otherwise it gets its first key as a suffix, as in
/// `Alex (aoc:1042)`, or failing that a number, as in `Alex (2)`.
pub fn free_name(name: &Name, keys: &[SiteKey], is_free: impl Fn(&Name) -> bool) -> Result<Name> {
    if is_free(name) {
        return Ok(name.clone());
    }
    let stem: String = name.as_str().chars().take(LONGEST_STEM).collect();
    let first_key = keys.iter().take(1).map(|key| key.as_str().to_owned());
    let numbers = SUFFIX_NUMBERS.map(|number| number.to_string());
    for suffix in first_key.chain(numbers) {
        if let Ok(candidate) = format!("{stem} ({suffix})").parse()
            && is_free(&candidate)
        {
            return Ok(candidate);
        }
    }
    Err(Error::conflict(
        format!("Too many in the file share the name {name}."),
        "Tell them apart.",
    ))
}

/// Whether a puzzle with this name would get in the way of typing another's id or link.
pub fn reads_as_more_than_a_name(name: &Name) -> bool {
    match PuzzleText::classify(&name.look()) {
        PuzzleText::Plain(text) => text.parse::<PuzzleId>().is_ok(),
        PuzzleText::Id(_) | PuzzleText::Name(_) | PuzzleText::Link(_) => true,
    }
}
