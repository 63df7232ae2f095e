//! What tells an imported attempt from the others of its player at its puzzle. Logs store these
//! keys, so how they are made must never change.

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::cell::Stamp;
use crate::domain::{Elapsed, ImportKey, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One row of several that there may be.
    Row(ImportKey),
    /// A site's one verdict on the pair, which a later file may turn from abandoned to solved.
    Verdict,
}

impl Origin {
    pub fn key(self) -> ImportKey {
        match self {
            Self::Row(key) => key,
            Self::Verdict => hash([u64::MAX; 4]),
        }
    }
}

/// Counts identical rows, so that each has a key of its own.
#[derive(Default)]
pub struct Repeats(HashMap<(Option<usize>, usize, ImportKey), u32>);

impl Repeats {
    /// The row's origin, and whether the same row came before.
    pub fn count(
        &mut self,
        player: Option<usize>,
        puzzle: usize,
        outcome: Outcome,
        date: Option<Stamp>,
        time: Option<Elapsed>,
    ) -> (Origin, bool) {
        let date = date.map_or(u64::MAX, Stamp::fingerprint);
        let time = time.map_or(u64::MAX, Elapsed::micros);
        let key = |repeat: u32| hash([outcome as u64, date, time, repeat.into()]);
        let seen = self.0.entry((player, puzzle, key(0))).or_default();
        *seen += 1;
        (Origin::Row(key(*seen - 1)), *seen > 1)
    }
}

fn hash(parts: [u64; 4]) -> ImportKey {
    xxh3_64(parts.map(u64::to_le_bytes).as_flattened()).into()
}
