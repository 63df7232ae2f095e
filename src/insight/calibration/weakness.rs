//! The topics at which a player does worse than at their others.

use std::collections::BTreeMap;

use super::{ATTEMPTS_NEEDED, Calibration, sentences::multiple, trials::observe};
use crate::{
    domain::{PlayerSlot, State, Tag},
    insight::model::Form,
};

/// In standard errors: luck alone takes one tag in twenty this far.
const TELLING_SHORTFALL: f64 = 1.645;
const MOST_WEAK_TAGS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct WeakTag {
    pub tag: Tag,
    form: Form,
}

impl WeakTag {
    /// Whether `tag` means the same. It is asked of a whole catalog, so it folds only when it must.
    pub(in crate::insight) fn is(&self, tag: &Tag) -> bool {
        let (own, other) = (self.tag.as_str(), tag.as_str());
        own.eq_ignore_ascii_case(other)
            || !(own.is_ascii() && other.is_ascii()) && self.tag.folded() == tag.folded()
    }

    /// `2 of 8 at the first try where 5 were expected, in 1.5 times the expected time`
    pub fn evidence(&self) -> String {
        let Form {
            attempts,
            solves,
            expected_solves,
            time_ratio,
            ..
        } = self.form;
        let mut words = format!("{solves} of {attempts} at the first try");
        match expected_solves.round() as usize {
            expected if expected <= solves => {}
            1 => words += " where 1 was expected",
            expected => words += &format!(" where {expected} were expected"),
        }
        if let Some(ratio) = time_ratio.filter(|&ratio| ratio > 1.0) {
            words += &format!(", in {} the expected time", multiple(ratio));
        }
        words
    }
}

impl Calibration {
    /// Up to three, weakest first. They allow for how hard the puzzles were, and there are none
    /// until some tag stands out.
    pub fn weakest_tags(&self, state: &State, player: PlayerSlot) -> Vec<WeakTag> {
        let mut standings: Vec<_> = state.standings_of(player).collect();
        standings.sort_unstable_by_key(|standing| standing.puzzle);

        let mut by_tag = BTreeMap::new();
        for standing in standings {
            let Some(observation) = observe(state, standing) else {
                continue;
            };
            for tag in &state[standing.puzzle].tags {
                by_tag
                    .entry(tag.folded())
                    .or_insert((tag, Vec::new()))
                    .1
                    .push(observation);
            }
        }
        let mut weak: Vec<_> = by_tag
            .into_values()
            .filter(|(_, seen)| seen.len() >= ATTEMPTS_NEEDED as usize)
            .map(|(tag, seen)| WeakTag {
                tag: tag.clone(),
                form: self.fit.form(player.index(), &seen),
            })
            .filter(|weak| weak.form.shortfall > TELLING_SHORTFALL)
            .collect();
        weak.sort_by(|a, b| b.form.shortfall.total_cmp(&a.form.shortfall));
        weak.truncate(MOST_WEAK_TAGS);
        weak
    }
}
