//! The multipliers of the sources of XP, over time.

use std::collections::BTreeMap;

use crate::domain::{Day, DayEnd, Multiplier, MultiplierRule, Source, When};

/// For each source of XP, the multipliers that have been set.
#[derive(Debug, Default)]
pub(super) struct Multipliers {
    by_source: BTreeMap<Source, History>,
    /// Every rule, in the order in which they were set.
    pub rules: Vec<MultiplierRule>,
}

impl Multipliers {
    /// Makes a source known, even if it never gets a multiplier.
    pub fn add_source(&mut self, source: Source) {
        self.by_source.entry(source).or_default();
    }

    /// Adds a rule, which overrides the earlier ones on the dates that it covers.
    pub fn set(&mut self, rule: &MultiplierRule) {
        let history = self.by_source.entry(rule.source.clone()).or_default();
        history.push(rule.from, rule.multiplier);
        self.rules.push(rule.clone());
    }

    /// The multiplier of a source on a date. It is 1 for what has no date.
    ///
    /// Replay asks as it reaches each solve or award, so a multiplier that is set later changes no
    /// earlier entry.
    pub fn on(&self, source: &Source, date: Option<When>) -> Multiplier {
        if let Some(date) = date
            && let Some(history) = self.by_source.get(source)
            && let Some(multiplier) = history.on(date)
        {
            return multiplier;
        }
        Multiplier::ONE
    }

    /// Every known source and `solve`, each with its multiplier on a date.
    pub fn all_on(&self, date: When) -> BTreeMap<Source, Multiplier> {
        let mut all = BTreeMap::from([(Source::solve(), Multiplier::ONE)]);
        for source in self.by_source.keys() {
            all.insert(source.clone(), self.on(source, Some(date)));
        }
        all
    }
}

/// The multipliers of one source. On a date, the one holds that was set last of those that have
/// started by then.
///
/// [`When::is_at_or_after`] compares two moments by their instants, and anything else by days. That
/// is no single order, so each way of comparing has its own list of starts.
#[derive(Debug, Default)]
struct History {
    /// The multipliers in the order in which they were set.
    multipliers: Vec<Multiplier>,
    /// The instants of the starts that have a time of day.
    moments: Starts<i64>,
    /// The days of the starts that have none.
    whole_days: Starts<Day>,
    /// The days of all the starts.
    all_days: Starts<Day>,
}

impl History {
    fn push(&mut self, from: When, multiplier: Multiplier) {
        let index = self.multipliers.len();
        self.multipliers.push(multiplier);
        self.all_days.push(from.day(DayEnd::MIDNIGHT), index);
        match from {
            When::Day(day) => self.whole_days.push(day, index),
            When::Moment { .. } => self.moments.push(from.order(), index),
        }
    }

    fn on(&self, date: When) -> Option<Multiplier> {
        let day = date.day(DayEnd::MIDNIGHT);
        let index = match date {
            When::Day(_) => self.all_days.last_by(day),
            When::Moment { .. } => {
                let by_instant = self.moments.last_by(date.order());
                by_instant.max(self.whole_days.last_by(day))
            }
        };
        Some(self.multipliers[index?])
    }
}

/// When multipliers start, each with its index in a [`History`]. Starts and indices both rise.
#[derive(Debug)]
struct Starts<T>(Vec<(T, usize)>);

impl<T: Ord> Starts<T> {
    /// Adds the newest multiplier. Older ones that start no earlier can never hold again.
    fn push(&mut self, start: T, index: usize) {
        let earlier = self.0.partition_point(|(other, _)| *other < start);
        self.0.truncate(earlier);
        self.0.push((start, index));
    }

    /// The index of the newest multiplier that has started by `time`.
    fn last_by(&self, time: T) -> Option<usize> {
        let started = self.0.partition_point(|(start, _)| *start <= time);
        let (_, index) = self.0[..started].last()?;
        Some(*index)
    }
}

impl<T> Default for Starts<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Days and moments so close together that offsets change their order.
    fn date() -> impl Strategy<Value = When> {
        let times = ["", "T00:00:00+09:00", "T12:00:00Z", "T23:00:00-08:00"];
        (1..6, prop::sample::select(times.to_vec()))
            .prop_map(|(day, time)| format!("2026-03-0{day}{time}").parse().unwrap())
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn the_multiplier_holds_that_was_set_last_of_those_that_have_started(
            starts in prop::collection::vec(date(), 0..8),
            date in date(),
        ) {
            let mut multipliers = Multipliers::default();
            let mut expected = Multiplier::ONE;
            for (factor, from) in (2..).zip(starts) {
                let multiplier = format!("{factor}").parse().unwrap();
                let source = Source::solve();
                multipliers.set(&MultiplierRule { source, multiplier, from });
                if date.is_at_or_after(from) {
                    expected = multiplier;
                }
            }
            prop_assert_eq!(multipliers.on(&Source::solve(), Some(date)), expected);
        }
    }
}
