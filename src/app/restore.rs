//! Going back to a backup.

use std::path::Path;

use crate::{
    app::{Confirmation, Session, Stakes, Stop},
    domain::{Error, Result, Right, counted, quoted},
    store::{Backup, Diagnosis, Location, Restore},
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

/// Goes back to a backup, after a question if that drops anything. Returns the new backup that
/// takes this back. There is none if the log was missing or empty.
pub fn restore(session: &mut Session<Diagnosis>, backup: &Backup) -> Result<Option<Backup>, Stop> {
    session.require(Right::Manage)?;
    let restore = session.store.plan_restore(backup, &session.actor)?;
    let effects = effects_of(&restore);
    if !effects.is_empty() {
        let question = format!(
            "Restoring backup {} {}. The log as it is now is kept as a backup. Restore it?",
            backup.id,
            effects.join(", and ")
        );
        session.confirm(Confirmation::new(question, Stakes::Sweeping))?;
    }
    Ok(session.store.restore(restore, &session.now)?)
}

/// What the user must agree to, each as the predicate of a sentence.
fn effects_of(restore: &Restore) -> Vec<String> {
    let mut effects = Vec::new();
    let dropped = &restore.dropped;
    if !dropped.is_empty() {
        let mut examples = dropped.newest.join("; ");
        if dropped.changes > dropped.newest.len() {
            examples += "; …";
        }
        effects.push(format!("drops {} ({examples})", dropped.in_words()));
    }
    if restore.attempts_lost > dropped.attempts {
        let attempts = counted(restore.attempts_lost, "attempt");
        effects.push(format!("drops {attempts} in all"));
    }
    for name in &restore.erased {
        effects.push(format!("erases {name}"));
    }
    for name in &restore.returning {
        effects.push(format!(
            "brings back {name}, who was erased in another copy"
        ));
    }
    effects
}

fn is_meant(backup: &Backup, text: &str) -> bool {
    text.parse() == Ok(backup.id) || Path::new(text).file_name() == backup.path.file_name()
}

fn no_backup(cause: String) -> Error {
    Error::not_found(cause, "`solvelog backup list` shows those there are.")
}
