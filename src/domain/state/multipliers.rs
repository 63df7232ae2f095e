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
        history.push(rule);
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

    /// Every known source, each with its multiplier on a date.
    pub fn all_on(&self, date: When) -> BTreeMap<Source, Multiplier> {
        let mut all = BTreeMap::new();
        for source in self.by_source.keys().chain(&Source::BUILT_IN) {
            all.insert(source.clone(), self.on(source, Some(date)));
        }
        all
    }
}

/// The multipliers of one source. On a date, the one holds that was set last of those that cover it.
///
/// [`When::is_at_or_after`] compares two moments by their instants, and anything else by days. That
/// is no single order, so each way of comparing has its own timeline.
#[derive(Debug, Default)]
struct History {
    /// The multipliers in the order in which they were set.
    multipliers: Vec<Multiplier>,
    /// The rules that start at a time of day, by instants.
    moments: Timeline<i64>,
    /// The other rules, by days.
    whole_days: Timeline<Day>,
    /// All the rules, by days.
    all_days: Timeline<Day>,
}

impl History {
    fn push(&mut self, rule: &MultiplierRule) {
        let index = self.multipliers.len();
        self.multipliers.push(rule.multiplier);
        let first_day = rule.from.day(DayEnd::MIDNIGHT);
        let end_day = rule.until.map(|until| until.day(DayEnd::MIDNIGHT));
        self.all_days.cover(first_day, end_day, index);
        match rule.from {
            When::Day(_) => self.whole_days.cover(first_day, end_day, index),
            When::Moment { .. } => {
                let end = rule.until.map(When::order);
                self.moments.cover(rule.from.order(), end, index);
            }
        }
    }

    fn on(&self, date: When) -> Option<Multiplier> {
        let day = date.day(DayEnd::MIDNIGHT);
        let index = match date {
            When::Day(_) => self.all_days.at(day),
            When::Moment { .. } => self.moments.at(date.order()).max(self.whole_days.at(day)),
        };
        Some(self.multipliers[index?])
    }
}

/// The times at which the rule changes, each with the index of the rule that holds from then on.
#[derive(Debug)]
struct Timeline<T>(BTreeMap<T, Option<usize>>);

impl<T: Ord + Copy> Timeline<T> {
    /// Lets a rule hold from `start` up to `end`, in place of whatever held then.
    fn cover(&mut self, start: T, end: Option<T>, index: usize) {
        if end.is_some_and(|end| end <= start) {
            return;
        }
        if let Some(end) = end {
            self.0.insert(end, self.at(end));
        }
        let later = self.0.range(start..).map(|(&time, _)| time);
        let covered: Vec<T> = later.take_while(|&time| Some(time) != end).collect();
        for time in covered {
            self.0.remove(&time);
        }
        self.0.insert(start, Some(index));
    }

    /// The index of the rule that holds at `time`.
    fn at(&self, time: T) -> Option<usize> {
        let (_, index) = self.0.range(..=time).next_back()?;
        *index
    }
}

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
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
        fn the_multiplier_holds_that_was_set_last_of_those_that_cover_the_date(
            spans in prop::collection::vec((date(), prop::option::of(date())), 0..8),
            date in date(),
        ) {
            let mut multipliers = Multipliers::default();
            let mut expected = Multiplier::ONE;
            for (factor, (from, until)) in (2..).zip(spans) {
                // Both ends of a span have a time of day, or neither has.
                let until = until.filter(|until| until.offset().is_some() == from.offset().is_some());
                let multiplier = format!("{factor}").parse().unwrap();
                multipliers.set(&MultiplierRule { source: Source::SOLVE, multiplier, from, until });
                if date.is_at_or_after(from) && !until.is_some_and(|end| date.is_at_or_after(end)) {
                    expected = multiplier;
                }
            }
            prop_assert_eq!(multipliers.on(&Source::SOLVE, Some(date)), expected);
        }
    }
}
