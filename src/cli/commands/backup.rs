//! `backup`.

use clap::Subcommand;
use serde_json::{Value, json};

use crate::{
    app,
    cli::{
        ask::{ask, print_notices},
        context::Context,
        output::Reply,
        table::{Column, Table},
    },
    domain::{Now, Result, When, counted, grouped},
    store::Backup,
};

/// List, restore and remove backups
#[derive(Debug, Subcommand)]
pub enum Command {
    /// List the backups, newest first, and how many changes of each the log lacks
    List,
    /// Go back to a backup. It asks before it drops changes, and keeps the log as it is now as the newest backup
    #[command(after_help = "Example:\n  solvelog backup restore 12")]
    Restore {
        /// Its id or its file, from `backup list` [default: the newest]
        backup: Option<String>,
    },
    /// Delete a backup for good. One that holds changes which the log lacks goes in no other way
    Remove {
        /// Its id or its file, from `backup list`
        backup: String,
    },
    /// Stop offering to merge lost changes and conflict copies. Their files stay
    Decline,
}

impl Command {
    /// Carries out the command.
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::List => list(context),
            Self::Restore { backup } => restore(context, backup.as_deref()),
            Self::Remove { backup } => remove(context, &backup),
            Self::Decline => decline(context),
        }
    }
}

fn restore(context: &Context, wanted: Option<&str>) -> Result<Reply> {
    // Opening comes first, since it makes a backup of what the log has lost.
    let mut session = app::open::for_restoring(context.invocation()?)?;
    let backup = app::restore::find_backup(&context.globals.location()?, wanted)?;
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

fn remove(context: &Context, wanted: &str) -> Result<Reply> {
    let mut session = app::open::for_restoring(context.invocation()?)?;
    let backup = app::restore::find_backup(&context.globals.location()?, Some(wanted))?;
    ask(&mut session, |session| {
        app::remove_backup::remove_backup(session, &backup)
    })?;
    let text = format!("Removed backup {}.", backup.id);
    Ok(context.reply(&json!({ "removed": backup.id }), &text))
}

fn decline(context: &Context) -> Result<Reply> {
    let session = context.open_without_offers()?;
    let copies = session.store().stray_copies();
    ask(session, |session| app::stray::decline(session, &copies))?;

    let paths: Vec<_> = copies
        .iter()
        .map(|copy| copy.path.to_string_lossy())
        .collect();
    let text = if paths.is_empty() {
        "No merge is on offer.".to_owned()
    } else {
        format!("Declined. The changes stay in:\n{}", paths.join("\n"))
    };
    Ok(context.reply(&json!({ "declined": paths }), &text))
}

fn list(context: &Context) -> Result<Reply> {
    let mut session = app::open::for_restoring(context.invocation()?)?;
    print_notices(&mut session);
    // A backup that cannot be read is listed without a count.
    let not_in_log = |backup: &Backup| Some(session.store().missing_in(backup).ok()?.changes);
    let backups = Backup::all(&context.globals.location()?);
    if context.wants_json() {
        let items: Value = backups
            .iter()
            .map(|backup| json_of(backup, not_in_log(backup), &context.now))
            .collect();
        return Ok(Reply::json(&items));
    }
    let mut table = Table::new([
        Column::Right("id"),
        Column::Left("made"),
        Column::Left("occasion"),
        Column::Right("bytes"),
        Column::Right("not in log"),
        Column::Left("file"),
    ]);
    for backup in &backups {
        table.add_row([
            backup.id.to_string(),
            backup.made.strftime("%Y-%m-%d %H:%M").to_string(),
            backup.reason.word().to_owned(),
            grouped(backup.size()),
            not_in_log(backup).map_or("?".to_owned(), grouped),
            backup.path.display().to_string(),
        ]);
    }
    Ok(Reply::text(&table.text_or(
        "No backups yet. One is made on each day with a change.",
    )))
}

fn json_of(backup: &Backup, not_in_log: Option<usize>, now: &Now) -> Value {
    json!({
        "id": backup.id,
        "made": When::local(backup.made, &now.zone),
        "occasion": backup.reason.word(),
        "bytes": backup.size(),
        "not_in_log": not_in_log,
        "path": backup.path.to_string_lossy(),
    })
}
