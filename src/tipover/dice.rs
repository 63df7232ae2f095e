//! The generator's random numbers.

use std::ops::Range;

use rand::Rng;
use rand_pcg::Pcg32;

/// Random numbers that are the same for the same seed, in every release.
///
/// They come straight from the PCG stream, which is fixed. How `rand` samples a range may change
/// between its versions, and that would change the board of every seed. Each method makes exactly
/// one draw.
pub struct Dice(Pcg32);

impl Dice {
    /// Starts a sequence. One seed gives an unrelated sequence for each `stream`.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// Draws a number in the range, or returns its start if it is empty.
    pub fn within(&mut self, range: Range<usize>) -> usize {
        let draw = u64::from(self.0.next_u32());
        let offset = (draw * range.len() as u64) >> u32::BITS;
        range.start + offset as usize
    }

    /// Draws a number from 0 to 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    /// Draws one of the items, or returns `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let index = self.within(0..items.len());
        items.get(index).copied()
    }
}
