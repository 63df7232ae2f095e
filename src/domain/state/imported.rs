//! Which attempt came in under which import key.

use foldhash::HashMap;

use super::{AttemptSlot, PairSlot};
use crate::domain::ImportKey;

/// A key belongs to the pair that its attempt was imported at. Most pairs have one at most, and a
/// replay fills a list in the order of pairs far faster than a map.
#[derive(Debug, Default)]
pub(super) struct Imported {
    first: Vec<Option<(Halves, AttemptSlot)>>,
    later: HashMap<(PairSlot, Halves), AttemptSlot>,
}

/// They pack better beside a slot than one `u64` does.
type Halves = [u32; 2];

impl Imported {
    pub fn get(&self, pair: PairSlot, key: ImportKey) -> Option<AttemptSlot> {
        let (first, attempt) = (*self.first.get(pair.index())?)?;
        if first == key.halves() {
            Some(attempt)
        } else {
            self.later.get(&(pair, key.halves())).copied()
        }
    }

    pub fn insert(&mut self, pair: PairSlot, key: ImportKey, attempt: AttemptSlot) {
        self.first
            .resize(self.first.len().max(pair.index() + 1), None);
        match &mut self.first[pair.index()] {
            Some((first, _)) if *first != key.halves() => {
                _ = self.later.insert((pair, key.halves()), attempt)
            }
            place => *place = Some((key.halves(), attempt)),
        }
    }
}
