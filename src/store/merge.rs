//! Reading another copy of the log, and saving what a merge with it gives.

use std::path::Path;

use super::{
    BackupReason, Store,
    read::{self, Layout},
};
use crate::domain::{Error, Ledger, Now, Result};

/// Another copy of a log, which is only read.
pub struct OtherCopy {
    /// Its whole records.
    pub ledger: Ledger,
    /// Whether the file ends in the middle of a record.
    pub is_cut_short: bool,
}

impl OtherCopy {
    /// Reads the copy without locking or mending it.
    pub fn read(path: &Path) -> Result<Self> {
        let (ledger, layout) = read::copy(path)?;
        let is_cut_short = matches!(layout, Layout::Torn);
        Ok(Self {
            ledger,
            is_cut_short,
        })
    }
}

impl Store {
    /// Replaces the log by the ledger that `combine` makes of it, with a backup first. `combine`
    /// runs under the lock, on the newest history, and its report is returned.
    pub fn merge<T>(
        &mut self,
        other: &OtherCopy,
        now: &Now,
        combine: impl FnOnce(&Ledger) -> Result<(Ledger, T)>,
    ) -> Result<T> {
        let _lock = self.lock(now)?;
        let (merged, report) = combine(self.ledger())?;
        self.check_merged(other, &merged)?;
        if merged.history() != self.ledger().history() {
            self.replace_with(merged, BackupReason::Merge, now)?;
        }
        Ok(report)
    }

    /// Reports and fails as [`Store::merge`] would, but writes nothing.
    pub fn rehearse_merge<T>(
        &self,
        other: &OtherCopy,
        combine: impl FnOnce(&Ledger) -> Result<(Ledger, T)>,
    ) -> Result<T> {
        let (merged, report) = combine(self.ledger())?;
        self.check_merged(other, &merged)?;
        Ok(report)
    }

    fn check_merged(&self, _other: &OtherCopy, merged: &Ledger) -> Result<()> {
        if self.state().has_coach() && !merged.state().has_coach() {
            return Err(Error::conflict(
                "Merged, the log would have no coach.",
                "Make one more coach first.",
            ));
        }
        Ok(())
    }
}
