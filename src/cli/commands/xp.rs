//! `xp`.

use std::collections::BTreeMap;

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::xp_calc;
use crate::{
    app::{self, Session},
    cli::{
        ask::ask,
        context::Context,
        output::Reply,
        table::{Column, Table, or_dash},
        values::parsed,
    },
    domain::{Multiplier, Note, Result, Source, When, XpEntry, grouped},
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
    Award(Award),
    /// Show the multipliers, or set one from now on
    #[command(after_help = "Example:\n  solvelog xp source solve --multiplier 2")]
    Source {
        /// solve, or any name
        source: Option<String>,
        /// From 0 to 1,000, with up to two decimals
        #[arg(
            long,
            value_name = "X",
            requires = "source",
            allow_negative_numbers = true
        )]
        multiplier: Option<String>,
    },
    /// Try out a curve, touching no log
    ///
    /// Reads from standard input the number of sources, each source's points (100, or 100x1.5), and
    /// the XP that level 100 needs. Prints the total.
    #[command(
        after_help = "Example:\n  printf '3\\n100 200 300\\n600\\n' | solvelog xp calc --json"
    )]
    Calc,
}

/// Award XP by hand
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  solvelog xp award 50 --source contest --player Steve")]
pub struct Award {
    /// May be 0 or negative
    #[arg(allow_negative_numbers = true)]
    points: String,
    /// What it is for: quest, contest, or any name
    #[arg(long)]
    source: String,
    /// In place of the source's
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    multiplier: Option<String>,
    /// A note
    #[arg(long, allow_hyphen_values = true)]
    note: Option<String>,
}

impl Command {
    /// Carries out the command.
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::Log => log(context),
            Self::Award(award) => award.run(context),
            Self::Source { source, multiplier } => {
                sources(context, parsed(&source)?, parsed(&multiplier)?)
            }
            Self::Calc => xp_calc::run(context),
        }
    }
}

impl Award {
    fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let award = app::xp::Award {
            player: session.state()[session.require_player()?].id,
            source: self.source.parse()?,
            points: self.points.parse()?,
            multiplier: parsed(&self.multiplier)?,
            note: Note::optional(self.note.as_deref().unwrap_or_default())?,
        };
        ask(session, |session| app::xp::award(session, &award))?;

        let state = session.state();
        let player = state.require_player(award.player)?;
        let entry = state.awards(player).last();
        let xp = state[player].xp;
        let level = state.level(player);
        let json = json!({
            "entry": entry.map(|entry| json_of(session, &entry)),
            "xp": xp,
            "level": level,
        });
        let sum = or_dash(entry.and_then(|entry| session.viewer().xp_formula(&entry)));
        let text = format!(
            "{}: {} {sum} XP, {} in all. Level {level}.",
            state[player].name,
            award.source,
            grouped(xp)
        );
        Ok(context.reply(&json, &text))
    }
}

fn log(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let player = session.require_player()?;
    let entries = session.state().xp_log(player);
    if context.wants_json() {
        let items: Value = entries
            .iter()
            .map(|entry| json_of(session, entry))
            .collect();
        return Ok(Reply::json(&items));
    }
    let viewer = session.viewer();
    let mut table = Table::new([
        Column::Left("date"),
        Column::Right("XP"),
        Column::Left("for"),
    ]);
    for entry in &entries {
        table.add_row([
            or_dash(entry.date.map(When::brief)),
            or_dash(viewer.xp_formula(entry)),
            viewer.xp_reason(player, entry),
        ]);
    }
    Ok(Reply::text(
        &table.text_or("No XP yet. A first solve earns some."),
    ))
}

fn json_of(session: &Session, entry: &XpEntry) -> Value {
    let state = session.state();
    let puzzle = entry
        .solve()
        .map(|(attempt, _)| &state[state[attempt].puzzle].name);
    json!({
        "source": entry.source(),
        "puzzle": puzzle,
        "tier": session.viewer().paid_tier(entry),
        "points": entry.base,
        "multiplier": entry.multiplier,
        "xp": entry.xp(),
        "at": entry.date,
    })
}

/// Shows every source or one. With a multiplier, it sets that first.
fn sources(
    context: &Context,
    source: Option<Source>,
    multiplier: Option<Multiplier>,
) -> Result<Reply> {
    let session = context.open()?;
    if let (Some(source), Some(multiplier)) = (&source, multiplier) {
        ask(session, |session| {
            app::xp::set_multiplier(session, source, multiplier)
        })?;
    }
    let mut sources = session.state().sources(session.now.when());
    if let Some(source) = source {
        let multiplier = sources.get(&source).copied().unwrap_or(Multiplier::ONE);
        sources = BTreeMap::from([(source, multiplier)]);
    }
    let mut table = Table::new([Column::Left("source"), Column::Left("multiplier")]);
    for (source, multiplier) in &sources {
        table.add_row([source.to_string(), format!("× {multiplier}")]);
    }
    Ok(context.reply(&sources, &table.text_or("")))
}
