//! `xp`.

use std::io::{self, Read};

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::{
    Context,
    arguments::{clearable, parsed},
    output::{Reply, or_dash, table},
    prompt,
};
use crate::domain::{
    Error, Level, LevelCurve, Multiplier, NewAward, Op, Points, Result, Source, State, When, Xp,
    XpEntry, grouped, quoted,
};

/// Explain, award and multiply XP
#[derive(Debug, Subcommand)]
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
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::Log => log(context),
            Self::Award(award) => award.run(context),
            Self::Source { source, multiplier } => {
                sources(context, parsed(&source)?, parsed(&multiplier)?)
            }
            Self::Calc => {
                let mut input = Vec::new();
                io::stdin()
                    .take(32 << 20)
                    .read_to_end(&mut input)
                    .map_err(prompt::unreadable)?;
                let (total, level) = calculate(&encoding_rs::UTF_8.decode(&input).0)?;
                let reaches_max = level == Level::MAX;
                Ok(context.reply(
                    || json!({ "total": total, "level": level, "reaches_max": reaches_max }),
                    || total.to_string(),
                ))
            }
        }
    }
}

impl Award {
    fn run(self, context: &Context) -> Result<Reply> {
        let mut session = context.open()?;
        let award = NewAward {
            player: session.state()[session.player()?].id,
            source: self.source.parse()?,
            points: self.points.parse()?,
            multiplier: parsed(&self.multiplier)?,
            date: context.now.when(),
            note: clearable(&self.note, str::parse)?.flatten(),
        };
        session.commit_op(&Op::Award(Box::new(award.clone())))?;
        let (state, slot) = (session.state(), session.player()?);
        let (entry, xp, level) = (state.awards(slot).last(), state[slot].xp, state.level(slot));
        Ok(context.reply(
            || json!({ "entry": entry.map(|entry| json_of(state, &entry)), "xp": xp, "level": level }),
            || {
                let sum = entry.map(|entry| entry.sum()).unwrap_or_default();
                format!("{}: {} {sum} XP, {} in all. Level {level}.", state[slot].name, award.source, grouped(xp))
            },
        ))
    }
}

fn log(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let (state, entries) = (session.state(), session.state().xp_log(session.player()?));
    let row = |entry: &XpEntry| {
        [
            or_dash(entry.date.map(When::brief)),
            entry.sum(),
            entry.reason(state),
        ]
    };
    Ok(context.reply(
        || {
            entries
                .iter()
                .map(|entry| json_of(state, entry))
                .collect::<Vec<_>>()
        },
        || {
            table(
                ["date", ">XP", "for"],
                entries.iter().map(row),
                "No XP yet. A first solve earns some.",
            )
        },
    ))
}

fn json_of(state: &State, entry: &XpEntry) -> Value {
    json!({
        "source": entry.source(),
        "puzzle": entry.solve().map(|(attempt, _)| &state[state[attempt].puzzle].name),
        "tier": entry.solve().and_then(|(_, tier)| tier),
        "points": entry.base,
        "multiplier": entry.multiplier,
        "xp": entry.xp(),
        "at": entry.date,
    })
}

fn sources(
    context: &Context,
    source: Option<Source>,
    multiplier: Option<Multiplier>,
) -> Result<Reply> {
    let mut session = context.open()?;
    if let Some((source, multiplier)) = source.clone().zip(multiplier) {
        session.commit_op(&Op::SetMultiplier {
            source: source.clone(),
            multiplier,
            from: context.now.when(),
        })?;
    }
    let mut sources = session.state().sources();
    if let Some(source) = source {
        sources = [(
            source.clone(),
            sources.get(&source).copied().unwrap_or(Multiplier::ONE),
        )]
        .into();
    }
    let rows = sources
        .iter()
        .map(|(source, multiplier)| [source.to_string(), format!("× {multiplier}")]);
    Ok(context.reply(|| &sources, || table(["source", "multiplier"], rows, "")))
}

fn calculate(input: &str) -> Result<(Xp, Level)> {
    let misread = |cause: String| {
        Error::new(
            cause,
            "Give the number of sources, then each one's points (100 or 100x1.5), then the XP for level 100.",
        )
    };
    let words: Vec<_> = input.split_whitespace().collect();
    let [count, sources @ .., max] = &words[..] else {
        return Err(misread("The input is too short.".into()));
    };
    if count.parse() != Ok(sources.len()) {
        let found = sources.len();
        return Err(misread(format!(
            "The number of sources is given as {}, but {found} come before the last number.",
            quoted(count)
        )));
    }
    let total = sources.iter().try_fold(0, |total: Xp, source| {
        let (points, multiplier) = source.split_once(['x', 'X', '×']).unwrap_or((source, "1"));
        Ok::<_, Error>(total.saturating_add(points.parse::<Points>()?.times(multiplier.parse()?)))
    })?;
    Ok((total, max.parse::<LevelCurve>()?.level(total)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calc_adds_rounded_sources_and_places_them_on_the_curve() {
        let calc = |input| calculate(input).map(|(total, level)| (total, level.number()));
        assert_eq!(calc("3\n100 200 300\n600\n"), Ok((600, 100)));
        assert_eq!(calc("3\r\n100x1.5 0 -5x0.5\r\n49500"), Ok((147, 5)));
        assert_eq!(calc("0\n\n600"), Ok((0, 1)));
        for input in [
            "",
            "2\n1\n600",
            "1\n1 2\n600",
            "1\nten\n600",
            "1\n5\n0",
            "-1\n600",
        ] {
            assert!(calc(input).is_err(), "{input:?}");
        }
    }
}
