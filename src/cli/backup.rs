//! `backup`.

use clap::Subcommand;
use serde_json::json;

use super::{
    Context,
    output::{Reply, table, warn},
};
use crate::{
    domain::{Error, Result, When, counted, grouped, quoted},
    store::{Backup, Diagnosis},
};

/// List and restore backups
#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the backups, newest first
    List,
    /// Go back to a backup. The log as it is now becomes the newest one, so this can be taken back
    #[command(after_help = "Example:\n  solvelog backup restore 12")]
    Restore {
        /// Its id or its file, from `backup list` [default: the newest]
        backup: Option<String>,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let backups = Backup::all(&context.location()?);
        let Self::Restore { backup: wanted } = self else {
            return Ok(list(context, &backups));
        };
        let is_wanted = |backup: &&Backup| {
            let is_file =
                |text: &String| backup.path.file_name() == std::path::Path::new(text).file_name();
            wanted
                .as_ref()
                .is_none_or(|text| text.parse() == Ok(backup.id) || is_file(text))
        };
        let backup = backups.iter().find(is_wanted).ok_or_else(|| {
            let cause = wanted
                .as_ref()
                .map_or("There are no backups.".into(), |text| {
                    format!("There is no backup {}.", quoted(text))
                });
            Error::new(cause, "`solvelog backup list` shows those there are.")
        })?;
        let mut diagnosis = Diagnosis::for_restoring(context.location()?, &context.now)?;
        let before = diagnosis
            .restore(
                backup,
                &context.manager(diagnosis.store.state())?,
                &context.now,
            )?
            .map(|backup| backup.id);
        diagnosis.store.take_notices().iter().for_each(warn);
        let attempts = counted(diagnosis.store.state().attempt_count(), "attempt");
        let way_back = before
            .map(|id| format!(" `solvelog backup restore {id}` takes this back."))
            .unwrap_or_default();
        Ok(context.reply(
            || json!({ "restored": backup.id, "before": before }),
            || {
                format!(
                    "Restored backup {} of {}, with {attempts}.{way_back}",
                    backup.id,
                    backup.made.date()
                )
            },
        ))
    }
}

fn list(context: &Context, backups: &[Backup]) -> Reply {
    let bytes = |backup: &Backup| backup.path.metadata().map_or(0, |file| file.len());
    let item = |it: &Backup| {
        json!({
            "id": it.id, "made": When::local(it.made, &context.now.zone), "occasion": it.occasion.word(),
            "bytes": bytes(it), "path": it.path.to_string_lossy(),
        })
    };
    let row = |it: &Backup| {
        let made = it.made.strftime("%Y-%m-%d %H:%M").to_string();
        [
            it.id.to_string(),
            made,
            it.occasion.word().into(),
            grouped(bytes(it)),
            it.path.display().to_string(),
        ]
    };
    context.reply(
        || backups.iter().map(item).collect::<Vec<_>>(),
        || {
            table(
                [">id", "made", "occasion", ">bytes", "file"],
                backups.iter().map(row),
                "No backups yet. One is made on each day with a change.",
            )
        },
    )
}
