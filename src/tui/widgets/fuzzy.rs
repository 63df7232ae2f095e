//! Fuzzy matching. Scoring is slow, so of very many matches only the tightest are scored.

use std::{borrow::Cow, cmp::Reverse};

use nucleo_matcher::{
    Config, Matcher, Utf32Str,
    pattern::{AtomKind, CaseMatching, Normalization, Pattern},
};
use rayon::prelude::*;

const MOST_SCORED: usize = 2048;

/// The items that match, best first and otherwise in their order. An empty query keeps them all.
pub fn best_matches<'a, T: Copy + Send + Sync>(
    query: &str,
    items: &[T],
    text_of: impl Fn(T) -> &'a str + Sync,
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
    let (promising, others) = shortlist(&pattern, items, &text_of);
    let score = |items: &[T]| {
        let (mut matcher, mut buffer) = (Matcher::new(Config::DEFAULT), Vec::new());
        let scored = items.iter().filter_map(|&item| {
            let (text, bonus) = (text_of(item), u32::from(text_of(item).len() == query.len()));
            Some((
                pattern.score(Utf32Str::new(text, &mut buffer), &mut matcher)? + bonus,
                item,
            ))
        });
        scored.collect::<Vec<_>>()
    };
    let mut scored: Vec<_> = promising
        .par_chunks(2 * MOST_SCORED)
        .flat_map_iter(score)
        .collect();
    scored.sort_by_key(|(score, _)| Reverse(*score));
    scored
        .into_iter()
        .map(|(_, item)| item)
        .chain(others)
        .collect()
}

/// [`best_matches`] in one long list as a query is typed: a letter looks only among the matches of
/// the letters before it.
#[derive(Default)]
pub struct Search {
    /// Ever longer starts of the last query, each with the places of its matches, in order.
    trail: Vec<(String, Vec<u32>)>,
}

impl Search {
    /// The items must be the same at each call.
    pub fn best_matches<'a, T: Copy + Sync>(
        &mut self,
        query: &str,
        items: &[T],
        text_of: impl Fn(T) -> &'a str + Sync,
    ) -> Vec<T> {
        self.trail.retain(|(start, _)| query.starts_with(start));
        let candidates = match self.trail.last() {
            Some((_, places)) => Cow::from(places),
            None => (0..items.len() as u32).collect(),
        };
        let mut places = best_matches(query, &candidates, |place| text_of(items[place as usize]));
        let ranked = places.iter().map(|&place| items[place as usize]).collect();
        // A backslash stops being a letter when a space follows it.
        if places.len() < candidates.len() && !query.contains('\\') {
            places.sort();
            self.trail.push((query.into(), places));
        }
        ranked
    }
}

/// The items that are worth scoring, and the other matches.
fn shortlist<'a, T: Copy>(
    pattern: &Pattern,
    items: &[T],
    text_of: impl Fn(T) -> &'a str,
) -> (Vec<T>, Vec<T>) {
    let (mut found, mut texts) = (Vec::new(), Vec::new());
    for batch in items.chunks(256) {
        // The texts may lie all over memory, and a loop this short waits for many of them at once.
        texts.extend(batch.iter().map(|&item| text_of(item)));
        let glance = |(text, &item)| Some((Glance::at(text, pattern)?, item));
        found.extend(texts.drain(..).zip(batch).filter_map(glance));
    }
    let known = found
        .iter()
        .zip(0_u32..)
        .filter(|((glance, _), _)| *glance != Glance::UNSURE);
    let mut known: Vec<_> = known.map(|(&(glance, _), place)| (glance, place)).collect();
    let limit = (known.len() > MOST_SCORED).then(|| *known.select_nth_unstable(MOST_SCORED).1);
    let (mut promising, mut others) = (Vec::new(), Vec::with_capacity(found.len()));
    for ((glance, item), place) in found.into_iter().zip(0..) {
        let is_promising = limit.is_none_or(|limit| (glance, place) < limit);
        if is_promising {
            &mut promising
        } else {
            &mut others
        }
        .push(item);
    }
    (promising, others)
}

/// How a text matches, roughly. Less is better: the fewest gaps, the earliest, the shortest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Glance(u32);

impl Glance {
    /// Beyond ASCII, only scoring tells whether it matches at all.
    const UNSURE: Self = Self(0);

    fn at(text: &str, pattern: &Pattern) -> Option<Self> {
        let (text, mut gaps, mut start) = (text.as_bytes(), 0, 0);
        for atom in &pattern.atoms {
            let (Utf32Str::Ascii(word), true) = (atom.needle_text(), text.is_ascii()) else {
                return Some(Self::UNSURE);
            };
            let is = |wanted: u8| move |byte: &u8| byte.to_ascii_lowercase() == wanted;
            let mut after = text.iter();
            word.iter()
                .try_for_each(|&wanted| after.position(is(wanted)).map(drop))?;
            let end = text.len() - after.len();
            let mut before = text[..end].iter();
            word.iter()
                .rev()
                .try_for_each(|&wanted| before.rposition(is(wanted)).map(drop))?;
            (gaps, start) = (gaps + end - before.len() - word.len(), start + before.len());
        }
        let order = [1, gaps, start, text.len()].map(|it| u8::try_from(it).unwrap_or(u8::MAX));
        Some(Self(u32::from_be_bytes(order)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn among_very_many_matches_the_best_come_first_and_none_is_lost() {
        let mut names: Vec<_> = (0..3 * MOST_SCORED)
            .map(|it| format!("slow-drum-{it}"))
            .collect();
        names.extend(["other", "čaj-sum", "sum-of-two", "Sum"].map(String::from));
        let found = best_matches("sum", &Vec::from_iter(0..names.len()), |place| {
            &names[place]
        });
        let found: Vec<_> = found
            .into_iter()
            .map(|place| names[place].as_str())
            .collect();
        assert_eq!(found[..4], ["Sum", "sum-of-two", "čaj-sum", "slow-drum-0"]);
        assert_eq!(found.len(), names.len() - 1);
    }

    proptest! {
        #![proptest_config(seeded(1024))]

        #[test]
        fn a_search_finds_key_by_key_what_each_query_does_alone(
            texts in prop::collection::vec("[aeAE éÉ\u{301}\\\\]{0,5}", 0..12),
            keys in "[aeE é\u{301}\\\\<<]{1,8}",
        ) {
            let (mut search, mut query) = (Search::default(), String::new());
            let texts: Vec<_> = texts.iter().map(String::as_str).collect();
            for key in keys.chars() {
                match key {
                    '<' => _ = query.pop(),
                    _ => query.push(key),
                }
                let alone = best_matches(&query, &texts, |text| text);
                prop_assert_eq!(search.best_matches(&query, &texts, |text| text), alone, "{:?}", query);
            }
        }

        #[test]
        fn a_glance_and_the_score_agree_on_what_matches(
            text in "[abAB é-]{0,7}",
            query in r"[abA é\\-]{1,4}",
        ) {
            let pattern = Pattern::new(&query, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
            let score = pattern.score(Utf32Str::new(&text, &mut Vec::new()), &mut Matcher::default());
            let glance = Glance::at(&text, &pattern);
            prop_assert!(glance == Some(Glance::UNSURE) || glance.is_some() == score.is_some());
        }
    }
}
