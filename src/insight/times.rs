//! The spread of first solves' times.

use crate::domain::{Elapsed, PuzzleSlot, State};

#[derive(Clone, Debug, Default)]
pub struct SolveTimes(Vec<Elapsed>);

impl FromIterator<Elapsed> for SolveTimes {
    fn from_iter<I: IntoIterator<Item = Elapsed>>(times: I) -> Self {
        let mut sorted: Vec<_> = times.into_iter().collect();
        sorted.sort_unstable();
        Self(sorted)
    }
}

impl SolveTimes {
    pub fn at(state: &State, puzzle: PuzzleSlot) -> Self {
        state
            .standings_at(puzzle)
            .filter_map(|standing| state.status_of(standing).time())
            .collect()
    }

    pub fn median(&self) -> Option<Elapsed> {
        let (low, high) = (
            self.0.get(self.0.len().checked_sub(1)? / 2)?,
            self.0.get(self.0.len() / 2)?,
        );
        Some(Elapsed::nearest(low.seconds().midpoint(high.seconds())))
    }

    /// The fastest and the slowest, where they differ.
    pub fn range(&self) -> Option<(Elapsed, Elapsed)> {
        Some((*self.0.first()?, *self.0.last()?)).filter(|(fastest, slowest)| fastest < slowest)
    }

    /// Counts over the range on a log scale, since a few slow solves would crowd the rest into one bin.
    pub fn histogram(&self, bins: usize) -> Vec<usize> {
        let Some((fastest, slowest)) = self.range() else {
            return vec![0; bins];
        };
        let scale = |time: Elapsed| time.seconds().ln_1p() - fastest.seconds().ln_1p();
        let bin_of = |time| ((scale(time) / scale(slowest) * bins as f64) as usize).min(bins - 1);
        let before = |bin| self.0.partition_point(|&time| bin_of(time) < bin);
        (0..bins).map(|bin| before(bin + 1) - before(bin)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(seconds: &[f64]) -> SolveTimes {
        seconds.iter().copied().map(Elapsed::nearest).collect()
    }

    #[test]
    fn the_median_is_the_middle_or_nothing() {
        let median = |seconds| times(seconds).median().map(Elapsed::seconds);
        assert_eq!(
            [median(&[]), median(&[9.0, 1.0, 5.0]), median(&[1.0, 2.0])],
            [None, Some(5.0), Some(1.5)]
        );
    }

    #[test]
    fn the_histogram_holds_every_time() {
        assert_eq!(times(&[0.0, 1.0, 40.0, 9_999.0]).histogram(3), [2, 1, 1]);
    }
}
