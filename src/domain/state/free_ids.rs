//! Chooses the id of a new puzzle.

use std::collections::BTreeSet;

use crate::domain::PuzzleId;

/// A search for free ids that goes on where it last stopped, so that it passes no id twice.
#[derive(Debug, Default)]
pub struct FreeIds {
    /// Every id from 1 to this one was taken when the search passed it.
    passed: u32,
    /// The ids that were given up after the search had passed them. Some may be taken again.
    released: BTreeSet<PuzzleId>,
}

impl FreeIds {
    /// The id after `highest` or, where the numbers have run out, the lowest id that is free.
    pub fn after(&mut self, highest: PuzzleId, is_free: impl Fn(PuzzleId) -> bool) -> PuzzleId {
        match highest.0.checked_add(1) {
            Some(next) => PuzzleId(next),
            None => self.lowest(is_free),
        }
    }

    /// Notes that a puzzle has given up this id.
    pub fn release(&mut self, id: PuzzleId) {
        if (1..=self.passed).contains(&id.0) {
            self.released.insert(id);
        }
    }

    fn lowest(&mut self, is_free: impl Fn(PuzzleId) -> bool) -> PuzzleId {
        while let Some(&id) = self.released.first() {
            if is_free(id) {
                return id;
            }
            self.released.remove(&id);
        }
        // No log has room for a puzzle under every id, so this ends before the numbers do.
        while !is_free(PuzzleId(self.passed + 1)) {
            self.passed += 1;
        }
        PuzzleId(self.passed + 1)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const HIGHEST: PuzzleId = PuzzleId(u32::MAX);

    #[test]
    fn each_new_id_takes_two_looks_at_most() {
        let mut ids = FreeIds::default();
        let looks = Cell::new(0);
        for taken in 0..1000 {
            let is_free = |id: PuzzleId| {
                looks.set(looks.get() + 1);
                id.0 > taken
            };
            assert_eq!(ids.after(HIGHEST, is_free), PuzzleId(taken + 1));
        }
        assert!(looks.get() <= 2000, "{looks:?}");
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn the_lowest_free_id_is_found_as_ids_come_and_go(
            toggled in prop::collection::vec(0..8_u32, 0..60),
        ) {
            let mut ids = FreeIds::default();
            let mut taken = BTreeSet::new();
            for id in toggled.into_iter().map(PuzzleId) {
                if !taken.insert(id) {
                    taken.remove(&id);
                    ids.release(id);
                }
                let is_free = |id| !taken.contains(&id);
                let lowest = (1..10).map(PuzzleId).find(|&id| is_free(id));
                prop_assert_eq!(Some(ids.after(HIGHEST, is_free)), lowest);
            }
        }
    }
}
