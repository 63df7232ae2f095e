//! `export`.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};

use crate::{
    app,
    cli::{
        ask::ask,
        context::Context,
        output::{Reply, warn},
    },
    domain::Result,
};

/// Print the log, or with --player one player's part, as CSV or JSON
#[derive(Debug, Args)]
#[command(after_help = "\
The CSV opens in Excel and imports back; the JSON has awards and starting XP too.

Examples:
  solvelog export > log.csv
  solvelog export --format json --player Madam > madam.json")]
pub struct Export {
    /// The format [default: csv, or json with --json]
    #[arg(long)]
    format: Option<Format>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Format {
    Csv,
    Json,
}

impl Export {
    /// Whether `--format csv` was given.
    pub fn wants_csv(&self) -> bool {
        matches!(self.format, Some(Format::Csv))
    }

    /// Prints the export.
    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        // The only or the usual player does not narrow an export. A named one does.
        let only = match context.globals.player()? {
            Some(_) => Some(session.require_player()?),
            None => None,
        };
        ask(session, |session| {
            app::export::check_tiers_may_be_shown(session, only)
        })?;
        let format = match self.format {
            Some(Format::Json) => app::export::Format::Json,
            None if context.wants_json() => app::export::Format::Json,
            Some(Format::Csv) | None => app::export::Format::Csv,
        };
        let bytes = app::export::log(session, only, format)?;

        // A variable that was set long ago must not pass one player's part off as the whole log.
        if let Some(player) = only
            && !context.globals.has_player_flag()
        {
            let name = &session.state()[player].name;
            warn(&format!(
                "Only {name}'s part is exported, as SOLVELOG_PLAYER names them. \
                 Unset it for the whole log."
            ));
        }
        // A file must hold every name exactly, but a terminal would obey the escape codes in one.
        if io::stdout().is_terminal() {
            return Ok(Reply::text(&String::from_utf8_lossy(&bytes)));
        }
        Ok(Reply::verbatim(bytes))
    }
}
