//! How far a workbook may unfold. A small file can stand for any amount of text and cells.

use crate::domain::{Error, Result};

/// Real sheets pack to about a twentieth of their size.
const LARGEST_RATIO: u64 = 200;
const ALWAYS_ALLOWED: u64 = 32 << 20;
/// A million rows of a log take about 400 MiB.
const NEVER_EXCEEDED: u64 = 1 << 30;

/// The most bytes that a workbook may come to, both unzipped and as cells in memory.
#[derive(Clone, Copy)]
pub struct Allowance(u64);

impl Allowance {
    /// The allowance for the workbook in `bytes`, in proportion to their number.
    pub fn for_file(bytes: &[u8]) -> Self {
        let in_proportion = bytes.len() as u64 * LARGEST_RATIO;
        Self(in_proportion.clamp(ALWAYS_ALLOWED, NEVER_EXCEEDED))
    }

    /// The allowance in bytes.
    pub fn bytes(self) -> u64 {
        self.0
    }

    /// Refuses a size that is past the allowance.
    pub fn check(self, size: u64) -> Result<()> {
        if size > self.0 {
            return Err(Error::invalid(
                "The workbook unfolds past the limit of 1 GiB, or to over 200 times its size.",
                "Clear stray cells far from the data, or save the sheet as CSV.",
            ));
        }
        Ok(())
    }
}
