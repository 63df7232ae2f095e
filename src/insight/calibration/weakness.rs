//! The topics at which a player does worse than at their others.

use std::collections::BTreeMap;

use super::{
    fitted::{ATTEMPTS_NEEDED, Calibration},
    sentences::ratio_in_words,
    trials::observe,
};
use crate::{
    domain::{PlayerSlot, PuzzleProgress, State, Tag},
    insight::model::{Form, Observation},
};

/// A tag is weak if it falls short by more standard errors than this. Luck alone takes one tag in
/// twenty this far.
const SIGNIFICANT_SHORTFALL: f64 = 1.645;
/// How many weak tags are reported.
const MAX_WEAK_TAGS: usize = 3;

/// A tag under which a player's first attempts fell short of the forecasts.
#[derive(Clone, Debug, PartialEq)]
pub struct WeakTag {
    /// The tag, as the first of its puzzles spells it.
    pub tag: Tag,
    form: Form,
}

impl WeakTag {
    /// Why the tag is weak, as in `2 of 8 at the first try where 5 were expected, in 1.5 times the
    /// expected time`.
    pub fn evidence(&self) -> String {
        let form = &self.form;
        let mut words = format!("{} of {} at the first try", form.solves, form.attempts);
        let expected = form.expected_solves.round() as usize;
        if expected > form.solves {
            let verb = if expected == 1 { "was" } else { "were" };
            words += &format!(" where {expected} {verb} expected");
        }
        if let Some(ratio) = form.time_ratio
            && ratio > 1.0
        {
            words += &format!(", in {} the expected time", ratio_in_words(ratio));
        }
        words
    }
}

impl Calibration {
    /// Up to three of a player's weak tags, weakest first. They allow for how hard the puzzles
    /// were, and there are none until some tag stands out.
    pub fn weakest_tags(&self, state: &State, player: PlayerSlot) -> Vec<WeakTag> {
        let mut weak_tags = Vec::new();
        for group in attempts_by_tag(state, player) {
            if group.attempts.len() < ATTEMPTS_NEEDED as usize {
                continue;
            }
            let form = self.fit.form(player.index(), &group.attempts);
            if form.shortfall > SIGNIFICANT_SHORTFALL {
                let tag = group.tag.clone();
                weak_tags.push(WeakTag { tag, form });
            }
        }
        weak_tags.sort_by(|left, right| right.form.shortfall.total_cmp(&left.form.shortfall));
        weak_tags.truncate(MAX_WEAK_TAGS);
        weak_tags
    }
}

/// A player's first attempts at the puzzles that have one tag.
struct TaggedAttempts<'a> {
    tag: &'a Tag,
    attempts: Vec<Observation>,
}

/// Groups the first attempts that count by tag, in the order of the folded tags.
fn attempts_by_tag(state: &State, player: PlayerSlot) -> Vec<TaggedAttempts<'_>> {
    // A fixed order keeps the spelling of a tag, and the rounding of its sums, the same every time.
    let mut tried: Vec<PuzzleProgress> = state.progress_of(player).collect();
    tried.sort_unstable_by_key(|progress| progress.puzzle);

    let mut groups = BTreeMap::new();
    for progress in tried {
        let Some(observation) = observe(state, progress) else {
            continue;
        };
        for tag in &state[progress.puzzle].tags {
            let group = groups.entry(tag.folded()).or_insert(TaggedAttempts {
                tag,
                attempts: Vec::new(),
            });
            group.attempts.push(observation);
        }
    }
    groups.into_values().collect()
}
