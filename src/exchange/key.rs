//! What tells an imported attempt from the others of its player at its puzzle. Logs store these
//! keys, so how they are made must never change.

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::cell::Stamp;
use crate::domain::{Attempt, Elapsed, ImportKey, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One row of several that there may be.
    Row { key: ImportKey, line: usize },
    /// A site's one verdict on the pair, which a later file may turn from abandoned to solved.
    Verdict,
}

impl Origin {
    pub fn key(self) -> ImportKey {
        match self {
            Self::Row { key, .. } => key,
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
        line: usize,
        player: Option<usize>,
        puzzle: usize,
        outcome: Outcome,
        date: Option<Stamp>,
        time: Option<Elapsed>,
    ) -> (Origin, bool) {
        let date = date.map(Stamp::fingerprint);
        let key = |repeat| row_key(outcome, date, time, repeat);
        let seen = self.0.entry((player, puzzle, key(0))).or_default();
        *seen += 1;
        (
            Origin::Row {
                key: key(*seen - 1),
                line,
            },
            *seen > 1,
        )
    }
}

/// The keys that a row with just these facts may have had. The log does not keep whether the row's
/// date had a zone, or which repeat it was.
pub fn likely_keys(attempt: &Attempt) -> impl Iterator<Item = ImportKey> {
    const REPEATS: u32 = 8;
    let offset = attempt
        .date
        .and_then(|date| date.offset())
        .map_or(0, |it| it.seconds().into());
    let dates =
        [0, offset].map(|shift| attempt.date.map(|it| (it.order() + shift).cast_unsigned()));
    (0..REPEATS).flat_map(move |repeat| {
        dates.map(|date| row_key(attempt.outcome, date, attempt.time, repeat))
    })
}

fn row_key(outcome: Outcome, date: Option<u64>, time: Option<Elapsed>, repeat: u32) -> ImportKey {
    let (date, time) = (
        date.unwrap_or(u64::MAX),
        time.map_or(u64::MAX, Elapsed::micros),
    );
    hash([outcome as u64, date, time, repeat.into()])
}

fn hash(parts: [u64; 4]) -> ImportKey {
    xxh3_64(parts.map(u64::to_le_bytes).as_flattened()).into()
}
