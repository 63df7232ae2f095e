//! Lists the tags of a log.

use std::{cmp::Reverse, collections::BTreeMap};

use foldhash::HashMap;

use crate::domain::{Tag, state::State};

impl State {
    /// Each tag with its number of puzzles, commonest first. Spellings that differ only in letter case
    /// count as one tag.
    pub fn tags_by_use(&self) -> Vec<(&Tag, usize)> {
        // Folding is slow, so it is done once for each spelling and not for each puzzle.
        let mut uses_by_spelling: HashMap<&Tag, usize> = HashMap::default();
        for (_, puzzle) in self.puzzles() {
            for tag in &puzzle.tags {
                *uses_by_spelling.entry(tag).or_default() += 1;
            }
        }
        let mut by_folded_name = BTreeMap::new();
        for (tag, uses) in uses_by_spelling {
            let (spelling, total) = by_folded_name.entry(tag.folded()).or_insert((tag, 0));
            *spelling = tag.min(*spelling);
            *total += uses;
        }
        let mut tags: Vec<(&Tag, usize)> = by_folded_name.into_values().collect();
        tags.sort_by_key(|&(_, uses)| Reverse(uses));
        tags
    }
}
