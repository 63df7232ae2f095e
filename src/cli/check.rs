//! `check`.

use clap::Args;
use serde_json::json;

use super::{
    Context,
    output::{Reply, warn},
};
use crate::{
    domain::{Error, Result, counted},
    store::Diagnosis,
};

/// Validate the log, and list all that is wrong with it
#[derive(Debug, Args)]
pub struct Check {
    /// Save all that is whole, and keep the original among the backups
    #[arg(long)]
    repair: bool,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Reply> {
        const LISTED: usize = 1000;
        let mut diagnosis = Diagnosis::of(context.location()?, &context.now)?;
        diagnosis.store.take_notices().iter().for_each(warn);
        let log = context.location()?.log().display().to_string();
        diagnosis
            .flaws
            .iter()
            .take(LISTED)
            .for_each(|flaw| warn(format!("{log}, line {}: {}.", flaw.line, flaw.cause)));
        let original = match diagnosis.flaws.len() {
            0 => None,
            _ if self.repair => {
                diagnosis.repair(&context.manager(diagnosis.store.state())?, &context.now)?
            }
            flaws => {
                return Err(Error::new(
                    format!("{log} is damaged in {}.", counted(flaws, "place")),
                    "Correct those lines, or let `solvelog check --repair` save all that is whole.",
                ));
            }
        };
        let state = diagnosis.store.state();
        let (players, puzzles, attempts) = (
            state.player_count(),
            state.puzzle_count(),
            state.attempt_count(),
        );
        let json = || {
            let original = original.as_ref().map(|path| path.to_string_lossy());
            json!({
                "players": players, "puzzles": puzzles, "attempts": attempts,
                "repaired": diagnosis.flaws, "original": original,
            })
        };
        let counts = [
            (players, "player"),
            (puzzles, "puzzle"),
            (attempts, "attempt"),
        ];
        let counts = counts.map(|(count, noun)| counted(count, noun)).join(", ");
        let exists = diagnosis.store.location().log().exists();
        Ok(context.reply(json, || match &original {
            Some(original) => {
                format!(
                    "Repaired {log}: {counts}.\nThe original is kept as {}.",
                    original.display()
                )
            }
            None if exists => format!("{log} is sound: {counts}."),
            None => format!("{log} will be made at the first change."),
        }))
    }
}
