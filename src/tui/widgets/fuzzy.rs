//! Fuzzy matching, for the filters and the pickers.

use std::cmp::Reverse;

use nucleo_matcher::{
    Config, Matcher, Utf32Str,
    pattern::{AtomKind, CaseMatching, Normalization, Pattern},
};

/// The items whose text matches the query, the best first. Items that match equally well keep their
/// order, and a blank query matches them all.
pub fn best_matches<'a, T: Copy>(
    query: &str,
    items: &[T],
    text_of: impl Fn(T) -> &'a str,
) -> Vec<T> {
    if query.trim().is_empty() {
        return items.to_vec();
    }
    let pattern = Pattern::new(
        query,
        CaseMatching::Ignore,
        Normalization::Smart,
        AtomKind::Fuzzy,
    );
    let mut matcher = Matcher::new(Config::DEFAULT);
    let mut buffer = Vec::new();
    let mut scored = Vec::new();
    for &item in items {
        let text = text_of(item);
        if let Some(score) = pattern.score(Utf32Str::new(text, &mut buffer), &mut matcher) {
            // nucleo scores `sum` and `sum-of-two` alike, but a name typed in full should come first.
            let bonus = u32::from(text.len() == query.len());
            scored.push((score + bonus, item));
        }
    }
    scored.sort_by_key(|&(score, _)| Reverse(score));
    scored.into_iter().map(|(_, item)| item).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn among_very_many_matches_the_best_come_first_and_none_is_lost() {
        let loose_matches: Vec<_> = (0..6000)
            .map(|number| format!("slow-drum-{number}"))
            .collect();
        let mut names: Vec<_> = loose_matches.iter().map(String::as_str).collect();
        names.extend(["other", "čaj-sum", "sum-of-two", "Sum"]);

        let found = best_matches("sum", &names, |name| name);

        assert_eq!(found[..4], ["Sum", "sum-of-two", "čaj-sum", "slow-drum-0"]);
        assert_eq!(found.len(), names.len() - 1);
    }
}
