//! The subcommands of `xp`.

use clap::Subcommand;

use super::{award, calc, log, source};
use crate::{
    cli::{context::Context, output::Reply},
    domain::Result,
};

/// Explain, award and multiply XP
#[derive(Debug, Subcommand)]
#[allow(
    clippy::missing_docs_in_private_items,
    reason = "clap takes the help from each struct"
)]
pub enum Command {
    /// List the player's XP entries, oldest first
    Log,
    Award(award::Give),
    Edit(award::Edit),
    /// Remove an award; `undo` brings it back
    Remove {
        /// From `solvelog xp log`
        id: String,
    },
    Source(source::Sources),
    /// Try out a curve, touching no log
    ///
    /// Reads from standard input the number of sources, each source's points (100, or 100x1.5), and
    /// the XP that level 100 needs. Prints the total.
    #[command(
        after_help = "Example:\n  printf '3\\n100 200 300\\n600\\n' | solvelog xp calc --json"
    )]
    Calc,
}

impl Command {
    /// Carries out the command.
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::Log => log::run(context),
            Self::Award(give) => give.run(context),
            Self::Edit(edit) => edit.run(context),
            Self::Remove { id } => award::remove(context, &id),
            Self::Source(sources) => sources.run(context),
            Self::Calc => calc::run(context),
        }
    }
}
