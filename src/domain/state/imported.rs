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

fn halves(key: ImportKey) -> Halves {
    let bits = u64::from(key);
    [(bits >> 32) as u32, bits as u32]
}

impl Imported {
    pub fn get(&self, pair: PairSlot, key: ImportKey) -> Option<AttemptSlot> {
        let (first, attempt) = (*self.first.get(pair.index())?)?;
        if first == halves(key) {
            Some(attempt)
        } else {
            self.later.get(&(pair, halves(key))).copied()
        }
    }

    pub fn insert(&mut self, pair: PairSlot, key: ImportKey, attempt: AttemptSlot) {
        self.first.resize(self.first.len().max(pair.index() + 1), None);
        match &mut self.first[pair.index()] {
            Some((first, _)) if *first != halves(key) => {
                _ = self.later.insert((pair, halves(key)), attempt)
            }
            place => *place = Some((halves(key), attempt)),
        }
    }
}
