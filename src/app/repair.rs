//! Repairing a damaged log.

use std::path::PathBuf;

use crate::{
    app::{Session, Stop},
    domain::{Result, Right},
    store::Diagnosis,
};

/// Saves all that is whole, and returns where the damaged original is kept. Returns `None` if
/// another process has repaired the log meanwhile.
pub fn repair(session: &mut Session<Diagnosis>) -> Result<Option<PathBuf>, Stop> {
    session.require(Right::Manage)?;
    Ok(session.store.repair(&session.actor, &session.now)?)
}
