//! `export`.

use std::{
    env,
    io::{self, IsTerminal},
};

use clap::{Args, ValueEnum};

use super::{
    Context,
    output::{Reply, warn},
};
use crate::{
    domain::{Error, Result},
    exchange,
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
    pub fn wants_csv(&self) -> bool {
        matches!(self.format, Some(Format::Csv))
    }

    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let only = context
            .named_player
            .as_ref()
            .map(|_| session.player())
            .transpose()?;
        let (export, mut bytes) = (
            exchange::Export {
                state: session.state(),
                only,
            },
            Vec::new(),
        );
        let written = match (self.format, context.wants_json()) {
            (Some(Format::Json), _) | (None, true) => export.write_json(&mut bytes),
            _ => export.write_csv(&mut bytes),
        };
        written.map_err(|error| Error::new(format!("Cannot export: {error}."), "Try again."))?;
        // A variable set long ago must not pass one player's part off as the whole log.
        if let Some(player) = only
            && env::var("SOLVELOG_PLAYER").ok() == context.named_player
        {
            let name = &session.state()[player].name;
            warn(format!(
                "Only {name}'s part is exported, as SOLVELOG_PLAYER names them. Unset it for the whole log."
            ));
        }
        // A file must hold every name exactly, but a terminal would obey the escape codes in one.
        Ok(if io::stdout().is_terminal() {
            Reply::text(&String::from_utf8_lossy(&bytes))
        } else {
            Reply::verbatim(bytes)
        })
    }
}
