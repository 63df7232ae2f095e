//! Saving a log that was built in memory.

use super::report::new_clashes;
use crate::{
    domain::{Ledger, Now, Result},
    store::{Location, Store},
};

/// Merges a ledger into the log at `location`, which is made if there is none. Returns notices of
/// trouble: damage that was mended, and clashes that were settled.
pub fn save_into(location: Location, ledger: &Ledger, now: &Now) -> Result<Vec<String>> {
    let mut store = Store::open(location, now)?;
    let known_clashes = [store.state().clashes(), ledger.state().clashes()].concat();
    store.absorb(ledger, now)?;
    let mut notices = store.take_notices();
    notices.extend(new_clashes(store.state(), &known_clashes));
    Ok(notices)
}
