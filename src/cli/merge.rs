//! `merge`.

use std::path::PathBuf;

use clap::Args;

use super::{Context, output::Reply};
use crate::domain::Result;

/// Take in what another copy of the log has
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  solvelog merge laptop.ron --dry-run
  solvelog merge from-home.ron --only Steve")]
pub struct Merge {
    /// The other copy; it is only read
    other: PathBuf,
    /// Take just this player's attempts, and the puzzles that they need
    #[arg(long, value_name = "PLAYER")]
    only: Option<String>,
    /// Report, and change nothing
    #[arg(long)]
    dry_run: bool,
}

impl Merge {
    pub fn run(self, context: &Context) -> Result<Reply> {
        const LISTED: usize = 40;
        let only = self.only.as_deref();
        let report = context
            .open()?
            .act(|store, actor, now| store.merge(&self.other, only, self.dry_run, actor, now))?;
        Ok(context.reply(
            || &report,
            || {
                if !report.changed {
                    return format!("{} has nothing new.", self.other.display());
                }
                let verb = if self.dry_run {
                    "Would merge"
                } else {
                    "Merged"
                };
                let (players, puzzles, attempts) =
                    (report.players, report.puzzles, report.attempts);
                let mut lines = vec![format!(
                    "{verb} {}: players {players:+}, puzzles {puzzles:+}, attempts {attempts:+}.",
                    self.other.display()
                )];
                lines.extend(report.settled.iter().take(LISTED).cloned());
                lines.extend(
                    report
                        .settled
                        .len()
                        .checked_sub(LISTED + 1)
                        .map(|more| format!("--json lists {} more.", more + 1)),
                );
                lines.join("\n")
            },
        ))
    }
}
