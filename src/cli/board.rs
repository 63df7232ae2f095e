//! `tipover`.

use std::path::PathBuf;

use clap::Subcommand;
use serde_json::json;

use super::{Context, board_files::read, output::Reply};
use crate::{
    domain::{Result, Tier, grouped, percent},
    tipover::{self, Features, Solution},
};

/// Solve and generate TipOver boards
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Find the fewest tips and steps, the moves, and what makes the board hard
    Solve {
        /// A board, or - for standard input
        #[arg(value_name = "FILE")]
        board: PathBuf,
    },
    /// Print a new solvable board
    #[command(
        after_help = "Example:\n  solvelog tipover generate --tier hard --seed 7 > hard-7.txt"
    )]
    Generate {
        /// How hard
        #[arg(long)]
        tier: String,
        /// The same seed gives the same board [default: a random one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Add the 60 generated starter boards to the log
    Starter,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Reply> {
        match self {
            Self::Solve { board } => Ok(solved(context, tipover::solve(&read(&board)?)?.as_ref())),
            Self::Generate { tier, seed } => {
                let (tier, seed): (Tier, _) = (
                    tier.parse()?,
                    seed.unwrap_or_else(|| rand::random::<u32>().into()),
                );
                let board = tipover::generate(tier, seed).to_string();
                Ok(context.reply(
                    || json!({ "tier": tier, "seed": seed, "board": board }),
                    || board.clone(),
                ))
            }
            Self::Starter => {
                let added = context.open()?.commit(tipover::add_starter_pack)?;
                Ok(context.reply(
                    || json!({ "puzzles": added }),
                    || format!("Added {added} boards. `solvelog play` opens the first."),
                ))
            }
        }
    }
}

fn solved(context: &Context, solution: Option<&Solution>) -> Reply {
    let features = solution.and_then(|solution| solution.features.as_ref());
    let measures = |&Features {
                        crates,
                        states,
                        dead_ends,
                        bits,
                        ..
                    }| json!({ "crates": crates, "states": states, "dead_ends": dead_ends, "bits": bits });
    let json = || {
        json!({
            "solvable": solution.is_some(),
            "tips": solution.map(|it| it.tips),
            "steps": solution.map(Solution::steps),
            "moves": solution.map(|it| it.moves.to_string()),
            "features": features.map(measures),
            "suggested_tier": features.map(tipover::suggest_tier),
        })
    };
    context.reply(json, || solution.map_or("Not solvable.".into(), in_words))
}

fn in_words(solution: &Solution) -> String {
    let features = solution.features.as_ref().map(|it| {
        let (states, dead_ends) = (grouped(it.states), percent(it.dead_ends));
        let (crates, bits, tier) = (it.crates, it.bits, tipover::suggest_tier(it));
        format!("Crates: {crates}\nStates: {states}\nDead ends: {dead_ends}\nBits: {bits:.1}\nSuggested tier: {tier}")
    });
    let features = features.unwrap_or("It has too many states to measure its features.".into());
    let (tips, steps, moves) = (solution.tips, solution.steps(), &solution.moves);
    format!("Solvable.\nFewest tips: {tips}\nFewest steps: {steps}\nMoves: {moves}\n{features}")
}
