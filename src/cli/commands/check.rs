//! `check`.

use std::path::Path;

use clap::Args;
use serde_json::{Value, json};

use crate::{
    app::{self, Session},
    cli::{
        ask::{ask, print_notices},
        context::Context,
        output::{Reply, warn},
    },
    domain::{Error, ErrorKind, Result, counted},
    store::{Diagnosis, StrayCopy},
};

const MOST_FLAWS_LISTED: usize = 1000;

/// Validate the log, and list all that is wrong with it
#[derive(Debug, Args)]
pub struct Check {
    /// Save all that is whole, and keep the original among the backups
    #[arg(long)]
    repair: bool,
}

impl Check {
    /// Lists the flaws on standard error, and repairs them if asked to.
    pub fn run(self, context: &Context) -> Result<Reply> {
        let location = context.globals.location()?;
        let log = location.log().display();
        let mut session = app::open::for_checking(context.invocation()?)?;
        print_notices(&mut session);

        let flaws = &session.store().flaws;
        for flaw in flaws.iter().take(MOST_FLAWS_LISTED) {
            warn(&format!("{log}, line {}: {}.", flaw.line, flaw.cause));
        }
        let original = if flaws.is_empty() {
            None
        } else if self.repair {
            ask(&mut session, app::repair::repair)?
        } else {
            return Err(Error::of_kind(
                ErrorKind::Damaged,
                format!("{log} is damaged in {}.", counted(flaws.len(), "place")),
                "Correct those lines, or let `solvelog check --repair` save all that is whole.",
            ));
        };
        Ok(report(
            context,
            &session,
            location.log(),
            original.as_deref(),
        ))
    }
}

/// `original` is where the damaged file is kept, if the log was repaired.
fn report(
    context: &Context,
    session: &Session<Diagnosis>,
    log: &Path,
    original: Option<&Path>,
) -> Reply {
    let state = session.state();
    let strays = session.store().store.stray_copies();
    let missing: Vec<_> = strays.iter().map(json_of).collect();
    let json = json!({
        "players": state.player_count(),
        "puzzles": state.puzzle_count(),
        "attempts": state.attempt_count(),
        "repaired": session.store().flaws,
        "original": original.map(Path::to_string_lossy),
        "missing": missing,
    });
    let counts = format!(
        "{}, {}, {}",
        counted(state.player_count(), "player"),
        counted(state.puzzle_count(), "puzzle"),
        counted(state.attempt_count(), "attempt"),
    );
    let path = log.display();
    let mut text = match original {
        Some(original) => {
            format!(
                "Repaired {path}: {counts}.\nThe original is kept as {}.",
                original.display()
            )
        }
        None if !strays.is_empty() => format!("{path} is incomplete: {counts}."),
        None if log.exists() => format!("{path} is sound: {counts}."),
        None => format!("{path} will be made at the first change."),
    };
    for copy in &strays {
        text.push('\n');
        text.push_str(&app::stray::notice(copy));
    }
    context.reply(&json, &text)
}

fn json_of(copy: &StrayCopy) -> Value {
    json!({
        "path": copy.path.to_string_lossy(),
        "changes": copy.missing.changes,
        "attempts": copy.missing.attempts,
    })
}
