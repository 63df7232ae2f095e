//! Going back to a backup.

use std::path::Path;

use crate::{
    app::{Session, Stop},
    domain::{Error, Result, Right, quoted},
    store::{Backup, Diagnosis, Location},
};

/// The backup with this id or file name, or the newest one if none is wanted.
pub fn find_backup(location: &Location, wanted: Option<&str>) -> Result<Backup> {
    let mut backups = Backup::all(location).into_iter();
    let Some(text) = wanted else {
        return backups
            .next()
            .ok_or_else(|| no_backup("There are no backups.".to_owned()));
    };
    backups
        .find(|backup| is_meant(backup, text))
        .ok_or_else(|| no_backup(format!("There is no backup {}.", quoted(text))))
}

/// Goes back to a backup, and returns the new backup that takes this back. There is none if the
/// log was missing or empty.
pub fn restore(session: &mut Session<Diagnosis>, backup: &Backup) -> Result<Option<Backup>, Stop> {
    session.require(Right::Manage)?;
    Ok(session
        .store
        .restore(backup, &session.actor, &session.now)?)
}

fn is_meant(backup: &Backup, text: &str) -> bool {
    text.parse() == Ok(backup.id) || Path::new(text).file_name() == backup.path.file_name()
}

fn no_backup(cause: String) -> Error {
    Error::not_found(cause, "`solvelog backup list` shows those there are.")
}
