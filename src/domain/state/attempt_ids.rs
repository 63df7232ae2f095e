//! Hands out the numbers of attempts.

use std::{collections::BinaryHeap, ops::Range};

use crate::domain::AttemptId;

/// The numbers that no attempt has had. They are given in rising order. Once the highest is taken,
/// which one line of a hand-written file can do, they go on in the widest gap that was skipped.
#[derive(Clone, Debug)]
pub struct AttemptIds {
    /// The run of numbers that is in use. It is wider than an id, so that it can end past the last.
    free: Range<u64>,
    /// The runs that were skipped, each as its length and its first number.
    gaps: BinaryHeap<(u64, u64)>,
}

impl Default for AttemptIds {
    fn default() -> Self {
        Self {
            free: 0..u64::from(u32::MAX) + 1,
            gaps: BinaryHeap::new(),
        }
    }
}

impl AttemptIds {
    /// Takes the number that an attempt was written with or, if a merged copy has used that one or
    /// a higher one, the next.
    pub fn claim(&mut self, written: AttemptId) -> AttemptId {
        if self.free.is_empty()
            && let Some((length, first)) = self.gaps.pop()
        {
            self.free = first..first + length;
        }
        let mut id = u64::from(written.0);
        if !self.free.contains(&id) {
            id = self.free.start;
        }
        let first_skipped = self.free.start.max(1);
        if id > first_skipped {
            self.gaps.push((id - first_skipped, first_skipped));
        }
        self.free.start = id + 1;
        // A log is too small to fill every gap, so the number always fits.
        AttemptId(id as u32)
    }

    /// Takes the number for a new attempt.
    pub fn claim_next(&mut self) -> AttemptId {
        self.claim(AttemptId(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_rise_and_after_the_highest_go_on_in_the_widest_gap() {
        let mut ids = AttemptIds::default();
        let written = [1, 5, 2, u32::MAX, u32::MAX, 3, u32::MAX - 1, 9, 9, 9];
        let claimed = written.map(|id| ids.claim(AttemptId(id)).0);
        assert_eq!(claimed, [1, 5, 6, u32::MAX, 7, 8, u32::MAX - 1, 9, 10, 11]);
        assert_eq!(ids.claim_next(), AttemptId(12));
    }
}
