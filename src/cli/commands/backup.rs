//! `backup`.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::{
    app,
    cli::{
        ask::ask,
        context::Context,
        output::Reply,
        table::{Column, Table},
    },
    domain::{Now, Result, When, counted, grouped},
    store::Backup,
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
    /// Carries out the command.
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::List => list(context),
            Self::Restore { backup } => restore(context, backup.as_deref()),
        }
    }
}

fn restore(context: &Context, wanted: Option<&str>) -> Result<Reply> {
    let backup = app::restore::find_backup(&context.globals.location()?, wanted)?;
    let mut session = app::open::for_restoring(context.invocation()?)?;
    let way_back = ask(&mut session, |session| {
        app::restore::restore(session, &backup)
    })?;
    let way_back = way_back.map(|backup| backup.id);

    let day = backup.made.date();
    let attempts = counted(session.state().attempt_count(), "attempt");
    let mut text = format!("Restored backup {} of {day}, with {attempts}.", backup.id);
    if let Some(id) = way_back {
        text += &format!(" `solvelog backup restore {id}` takes this back.");
    }
    Ok(context.reply(&json!({ "restored": backup.id, "before": way_back }), &text))
}

fn list(context: &Context) -> Result<Reply> {
    let backups = Backup::all(&context.globals.location()?);
    if context.wants_json() {
        let items: Value = backups
            .iter()
            .map(|backup| json_of(backup, &context.now))
            .collect();
        return Ok(Reply::json(&items));
    }
    let mut table = Table::new([
        Column::Right("id"),
        Column::Left("made"),
        Column::Left("occasion"),
        Column::Right("bytes"),
        Column::Left("file"),
    ]);
    for backup in &backups {
        table.add_row([
            backup.id.to_string(),
            backup.made.strftime("%Y-%m-%d %H:%M").to_string(),
            backup.reason.word().to_owned(),
            grouped(size_in_bytes(backup)),
            backup.path.display().to_string(),
        ]);
    }
    Ok(Reply::text(&table.text_or(
        "No backups yet. One is made on each day with a change.",
    )))
}

fn json_of(backup: &Backup, now: &Now) -> Value {
    json!({
        "id": backup.id,
        "made": When::local(backup.made, &now.zone),
        "occasion": backup.reason.word(),
        "bytes": size_in_bytes(backup),
        "path": backup.path.to_string_lossy(),
    })
}

fn size_in_bytes(backup: &Backup) -> u64 {
    backup.path.metadata().map_or(0, |file| file.len())
}
