//! `tipover`, and the board files of `puzzle add`.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use clap::Subcommand;
use serde_json::json;

use super::{Context, output::Reply};
use crate::{
    domain::{Link, PuzzleDetails, Refusal, Result, Tier, grouped},
    tipover::{self, Board, Solution},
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
                let (tier, seed): (Tier, _) =
                    (tier.parse()?, seed.unwrap_or_else(|| rand::random::<u32>().into()));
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
    context.reply(
        || {
            json!({
                "solvable": solution.is_some(),
                "tips": solution.map(|it| it.tips),
                "steps": solution.map(Solution::steps),
                "moves": solution.map(|it| it.moves.to_string()),
                "features": features.map(|it| json!({ "crates": it.crates, "states": it.states, "dead_ends": it.dead_ends, "bits": it.bits })),
                "suggested_tier": features.map(tipover::suggest_tier),
            })
        },
        || {
            let Some(solution) = solution else { return "Not solvable.".into() };
            let features = features.map_or("It has too many states to measure its features.".into(), |it| {
                let (states, dead_ends, tier) = (grouped(it.states), it.dead_ends * 100.0, tipover::suggest_tier(it));
                format!("Crates: {}\nStates: {states}\nDead ends: {dead_ends:.0}%\nBits: {:.1}\nSuggested tier: {tier}", it.crates, it.bits)
            });
            let (tips, steps, moves) = (solution.tips, solution.steps(), &solution.moves);
            format!("Solvable.\nFewest tips: {tips}\nFewest steps: {steps}\nMoves: {moves}\n{features}")
        },
    )
}

/// Whether the argument of `puzzle add` is a path. A bare name with a tier is not one merely because
/// a file has that name: people keep their solutions in files and folders named after the puzzle.
pub fn is_meant(text: &str, has_tier: bool) -> bool {
    let path = Path::new(text);
    let (has_folder, is_text) =
        (text.contains(std::path::is_separator), text.to_lowercase().ends_with(".txt"));
    let holds_board =
        || files_at(path).is_ok_and(|files| files.iter().any(|file| starts_like_board(file)));
    match path.exists() {
        true => has_folder || is_text || !has_tier || holds_board(),
        false => has_folder && is_text && !Link::is_meant(text),
    }
}

/// Every board at the path, or the first reason why one cannot be played.
pub fn puzzles_at(path: &Path, tier: Option<Tier>) -> Result<Vec<PuzzleDetails>> {
    let files = files_at(path).map_err(|error| unreadable(path, &error))?;
    if files.is_empty() {
        return Err(Refusal::new(
            format!("{} holds no boards.", path.display()),
            "Name a board file, or a folder of them.",
        ));
    }
    let puzzle = |file: &PathBuf| {
        let (name, board) =
            (file.file_name().unwrap_or_default().to_string_lossy().parse()?, read(file)?);
        tipover::checked_puzzle(name, &board, tier).map_err(|refusal| in_file(file, &refusal))
    };
    files.iter().map(puzzle).collect()
}

/// In a folder, hidden files and what is plainly no board (a README, a table) are passed over.
fn files_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = fs::read_dir(path)?
        .map(|entry| entry.map(|entry| entry.path()))
        .collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_named_so = name.ends_with(".txt") && !name.starts_with("readme");
        file.is_file() && !name.starts_with('.') && (is_named_so || starts_like_board(file))
    });
    files.sort();
    Ok(files)
}

fn starts_like_board(file: &Path) -> bool {
    let text = file.is_file().then(|| bytes_of(file).ok()).flatten().unwrap_or_default();
    let text = encoding_rs::UTF_8.decode(&text).0;
    let first: Vec<_> =
        text.trim_start().lines().next().unwrap_or_default().split_whitespace().collect();
    first.len() >= 2 && first.iter().all(|word| word.parse::<u32>().is_ok())
}

fn read(path: &Path) -> Result<Board> {
    let bytes = bytes_of(path).map_err(|error| unreadable(path, &error))?;
    Board::from_bytes(&bytes).map_err(|refusal| in_file(path, &refusal))
}

/// The largest board ends long before this; what follows it is free text.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(64 << 10).read_to_end(&mut bytes).map(|_| bytes)
}

fn in_file(path: &Path, refusal: &Refusal) -> Refusal {
    Refusal::new(format!("{}: {}", path.display(), refusal.cause()), refusal.next_step())
}

fn unreadable(path: &Path, error: &io::Error) -> Refusal {
    Refusal::new(format!("Cannot read {}: {error}.", path.display()), "Check the path.")
}
