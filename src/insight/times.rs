//! The distribution of the times of first solves.

use crate::domain::{Elapsed, PuzzleProgress, PuzzleSlot, State};

/// The times of some first solves, fastest first.
#[derive(Clone, Debug, Default)]
pub struct SolveTimes(Vec<Elapsed>);

impl FromIterator<Elapsed> for SolveTimes {
    fn from_iter<I: IntoIterator<Item = Elapsed>>(times: I) -> Self {
        let mut sorted: Vec<Elapsed> = times.into_iter().collect();
        sorted.sort_unstable();
        Self(sorted)
    }
}

impl SolveTimes {
    /// The times of every player's first solve of a puzzle.
    pub fn at(state: &State, puzzle: PuzzleSlot) -> Self {
        Self::of(state, state.progress_at(puzzle))
    }

    /// The times of the first solves in `tried`. Those with no timed first solve are left out.
    pub(super) fn of(state: &State, tried: impl Iterator<Item = PuzzleProgress>) -> Self {
        tried
            .filter_map(|progress| state.status_of(progress).time())
            .collect()
    }

    /// The middle time, or the mean of the middle two. Returns `None` if there are no times.
    pub fn median(&self) -> Option<Elapsed> {
        let last_index = self.0.len().checked_sub(1)?;
        let low = self.0[last_index / 2];
        let high = self.0[last_index.div_ceil(2)];
        Some(Elapsed::nearest(low.seconds().midpoint(high.seconds())))
    }

    /// The fastest time and the slowest, or `None` unless they differ.
    pub fn range(&self) -> Option<(Elapsed, Elapsed)> {
        match self.0[..] {
            [fastest, .., slowest] if fastest < slowest => Some((fastest, slowest)),
            _ => None,
        }
    }

    /// Counts the times in `bins` equal parts of their range, or gives zeros if they have no range.
    /// The scale is logarithmic, or a few slow solves would crowd the rest into one bin.
    pub fn histogram(&self, bins: usize) -> Vec<usize> {
        let Some((fastest, slowest)) = self.range() else {
            return vec![0; bins];
        };
        let whole_range = log_distance(fastest, slowest);
        let mut counts = Vec::with_capacity(bins);
        let mut rest = self.0.as_slice();
        for bin in 0..bins {
            let count = rest.partition_point(|&time| {
                let share_of_range = log_distance(fastest, time) / whole_range;
                let own_bin = (share_of_range * bins as f64) as usize;
                own_bin.min(bins - 1) <= bin
            });
            counts.push(count);
            rest = &rest[count..];
        }
        counts
    }
}

/// The distance between two times on a log scale. A second is added to each, as one may be zero.
fn log_distance(from: Elapsed, to: Elapsed) -> f64 {
    to.seconds().ln_1p() - from.seconds().ln_1p()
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
        assert_eq!(median(&[]), None);
        assert_eq!(median(&[9.0, 1.0, 5.0]), Some(5.0));
        assert_eq!(median(&[1.0, 2.0]), Some(1.5));
    }

    #[test]
    fn the_histogram_holds_every_time() {
        assert_eq!(times(&[0.0, 1.0, 40.0, 9_999.0]).histogram(3), [2, 1, 1]);
    }
}
