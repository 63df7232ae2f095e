//! The multipliers of the sources of XP, over time.

use std::collections::BTreeMap;

use crate::domain::{Multiplier, Source, When};

/// For each source of XP, its multipliers in the order in which they were set.
#[derive(Debug, Default)]
pub(super) struct Multipliers {
    by_source: BTreeMap<Source, Vec<DatedMultiplier>>,
}

#[derive(Debug)]
struct DatedMultiplier {
    from: When,
    multiplier: Multiplier,
}

impl Multipliers {
    /// Makes a source known, even if it never gets a multiplier.
    pub fn add_source(&mut self, source: Source) {
        self.by_source.entry(source).or_default();
    }

    /// Sets the multiplier of a source for whatever is dated `from` or later.
    pub fn set(&mut self, source: Source, from: When, multiplier: Multiplier) {
        let history = self.by_source.entry(source).or_default();
        history.push(DatedMultiplier { from, multiplier });
    }

    /// The multiplier of a source on a date. It is 1 for what has no date.
    ///
    /// Replay asks as it reaches each solve or award, so a multiplier that is set later changes no
    /// earlier entry.
    pub fn on(&self, source: &Source, date: Option<When>) -> Multiplier {
        if let Some(date) = date
            && let Some(history) = self.by_source.get(source)
            && let Some(entry) = history
                .iter()
                .rfind(|entry| date.is_at_or_after(entry.from))
        {
            return entry.multiplier;
        }
        Multiplier::ONE
    }

    /// Every known source and `solve`, each with the multiplier that was set last.
    pub fn latest(&self) -> BTreeMap<Source, Multiplier> {
        let mut latest = BTreeMap::from([(Source::solve(), Multiplier::ONE)]);
        for (source, history) in &self.by_source {
            let multiplier = match history.last() {
                Some(entry) => entry.multiplier,
                None => Multiplier::ONE,
            };
            latest.insert(source.clone(), multiplier);
        }
        latest
    }
}
