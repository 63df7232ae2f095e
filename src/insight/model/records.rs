//! The observations, laid out so that a sweep reads each player's and each puzzle's in one run.

use super::{
    Observation, Sample,
    room::{listed, returnable},
};

/// Whether an attempt ended in a solve, in the lowest bit, under the index of the other side.
#[derive(Clone, Copy, Default)]
pub struct Try(u32);

impl Try {
    pub fn new(other: u32, solved: bool) -> Self {
        Self(other << 1 | u32::from(solved))
    }

    /// A player's puzzle, or a puzzle's player.
    pub fn other(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn solved(self) -> bool {
        self.0 & 1 == 1
    }
}

/// How long a solve took.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub other: u32,
    pub log_seconds: f32,
}

/// The attempts of one player, or at one puzzle.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub tries: &'a [Try],
    pub timings: &'a [Timing],
}

pub struct Records {
    pub players: Side,
    pub puzzles: Side,
    /// The median, which one absurd time does not move.
    pub typical_log_seconds: Option<f64>,
}

impl Records {
    pub fn of(sample: &Sample) -> Self {
        let (players, puzzles) = rayon::join(
            || Side::of(sample, sample.players, |seen| (seen.player, seen.puzzle)),
            || {
                Side::of(sample, sample.labels.len(), |seen| {
                    (seen.puzzle, seen.player)
                })
            },
        );
        let times = listed(
            players
                .timings
                .items
                .iter()
                .map(|timing| timing.log_seconds),
        );
        Self {
            players,
            puzzles,
            typical_log_seconds: lower_median(times).map(f64::from),
        }
    }

    pub fn timed_solves(&self) -> usize {
        self.players.timings.items.len()
    }
}

fn lower_median(mut values: Vec<f32>) -> Option<f32> {
    let middle = values.len().checked_sub(1)? / 2;
    Some(*values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

/// The records of all players, or of all puzzles.
pub struct Side {
    tries: Groups<Try>,
    timings: Groups<Timing>,
    /// Those with an attempt. A catalog may hold a hundred times as many without.
    pub active: Vec<usize>,
}

impl Side {
    fn of(sample: &Sample, owners: usize, ends: impl Fn(&Observation) -> (u32, u32)) -> Self {
        let tries = sample.known().map(|seen| {
            let (owner, other) = ends(seen);
            (owner, Try::new(other, seen.solved))
        });
        let timings = sample.known().filter_map(|seen| {
            let (owner, other) = ends(seen);
            Some((
                owner,
                Timing {
                    other,
                    log_seconds: seen.log_seconds()?,
                },
            ))
        });
        let (tries, timings) = (Groups::new(owners, tries), Groups::new(owners, timings));
        let active = (0..owners)
            .filter(|&owner| !tries.of(owner).is_empty())
            .collect();
        Self {
            tries,
            timings,
            active,
        }
    }

    pub fn count(&self) -> usize {
        self.tries.starts.len() - 1
    }

    pub fn record(&self, owner: usize) -> Record<'_> {
        Record {
            tries: self.tries.of(owner),
            timings: self.timings.of(owner),
        }
    }
}

/// Many short lists in one allocation.
struct Groups<T> {
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T: Copy + Default> Groups<T> {
    /// A counting sort, which keeps each owner's items in their order.
    fn new(owners: usize, owned: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut starts = vec![0; owners + 1];
        for (owner, _) in owned.clone() {
            starts[owner as usize + 1] += 1;
        }
        for owner in 0..owners {
            starts[owner + 1] += starts[owner];
        }
        let (mut next, mut items) = (starts.clone(), returnable(starts[owners]));
        items.resize(starts[owners], T::default());
        for (owner, item) in owned {
            items[next[owner as usize]] = item;
            next[owner as usize] += 1;
        }
        Self { starts, items }
    }

    fn of(&self, owner: usize) -> &[T] {
        &self.items[self.starts[owner]..self.starts[owner + 1]]
    }
}
