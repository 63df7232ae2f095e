//! Fuzzy matching, on all cores where the list is long.

use std::cmp::Reverse;

use nucleo_matcher::{
    Config, Matcher, Utf32Str,
    pattern::{AtomKind, CaseMatching, Normalization, Pattern},
};
use rayon::prelude::*;

/// The items that match, best first and otherwise in their order. An empty query keeps them all.
pub fn best_matches<'a, T: Copy + Send + Sync>(
    query: &str,
    items: &[T],
    text_of: impl Fn(T) -> &'a str + Sync,
) -> Vec<T> {
    const SHARE: usize = 4096;
    if query.trim().is_empty() {
        return items.to_vec();
    }
    let pattern = Pattern::new(query, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
    let score = |items: &[T]| {
        let (mut matcher, mut buffer) = (Matcher::new(Config::DEFAULT), Vec::new());
        let scored = items.iter().filter_map(|&item| {
            let (text, bonus) = (text_of(item), u32::from(text_of(item).len() == query.len()));
            Some((pattern.score(Utf32Str::new(text, &mut buffer), &mut matcher)? + bonus, item))
        });
        scored.collect::<Vec<_>>()
    };
    let mut scored = if items.len() > SHARE {
        items.par_chunks(SHARE).flat_map_iter(score).collect()
    } else {
        score(items)
    };
    scored.sort_by_key(|(score, _)| Reverse(*score));
    scored.into_iter().map(|(_, item)| item).collect()
}
