//! The generator's chance.

use std::ops::Range;

use rand::Rng;
use rand_pcg::Pcg32;

/// Draws from the raw PCG stream, which is fixed. How `rand` samples a range may change between
/// its versions, and that would change the board of every seed.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn within(&mut self, range: Range<usize>) -> usize {
        range.start + ((u64::from(self.0.next_u32()) * range.len() as u64) >> 32) as usize
    }

    /// From 0 to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    pub fn pick<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.clone().nth(self.within(0..items.count()))
    }
}
