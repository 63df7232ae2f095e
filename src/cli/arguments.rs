//! The options that hold everywhere, and the list of commands.
//!
//! Values stay text here and are parsed by the rules, so that a bad one is a refusal (status 1)
//! with the same words as in the dashboard.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use super::{
    attempt, backup, board, check, config, export, import, insight, log, merge, player, puzzle,
    set, timer, xp,
};
use crate::{domain::Result, store::Location};

const EXAMPLES: &str = "\
Examples:
  solvelog                               open the dashboard
  solvelog --demo                        try it on a generated sample club
  solvelog player add Madam
  solvelog solved two-sum 25m --tier easy
  solvelog start https://leetcode.com/problems/lru-cache/
  solvelog import practice.csv --dry-run

PUZZLE is a name, an id or a link; id:90 and name:90 settle a doubt.
TIME is 90 (seconds), 1:30, 1:02:03, 25m, 1h15m or 1.5h.
SOLVELOG_PASSWORD gives a password where one is needed; SOLVELOG_NOW and TZ fix the clock.
Exit status: 0 done, 1 refused, 2 wrong usage.";

/// Log solved puzzles, earn XP, and learn whether they were as hard as labelled
#[derive(Debug, Parser)]
#[command(name = "solvelog", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    /// The log [env: SOLVELOG_FILE] [default: solvelog/solvelog.ron in your data folder]
    #[arg(long, global = true, value_name = "PATH", help_heading = "Everywhere")]
    file: Option<PathBuf>,
    /// Whose record it is [env: SOLVELOG_PLAYER] [default: the only or the last active player]
    #[arg(long, global = true, value_name = "NAME", help_heading = "Everywhere")]
    player: Option<String>,
    /// Print one JSON value
    #[arg(long, global = true, help_heading = "Everywhere")]
    pub json: bool,
    /// Open the dashboard on a throwaway sample club
    #[arg(long)]
    pub demo: bool,
    /// Open the dashboard for a shared seat or server: sign-in first, and no way out to the system
    #[arg(long, conflicts_with = "demo")]
    pub kiosk: bool,
    /// Keys and theme of the dashboard [env: SOLVELOG_CONFIG] [default: solvelog/config.ron in your config folder]
    #[arg(long, value_name = "PATH")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    Solved(log::Solved),
    /// Log giving up on a puzzle
    #[command(
        after_help = "Example:\n  solvelog abandoned lru-cache 40m --note 'lost in the list'"
    )]
    Abandoned(log::Attempt),
    Start(timer::Start),
    /// Pause the timer
    Pause,
    /// Resume the timer
    Resume,
    /// Drop the timer without logging anything
    Cancel,
    /// Show the timer in one line, for a prompt or a status bar
    Status,
    History(attempt::History),
    #[command(subcommand)]
    Attempt(attempt::Command),
    /// Take back your last change
    Undo,
    /// Make your last undone change again
    Redo,
    #[command(subcommand)]
    Player(player::Command),
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    #[command(subcommand)]
    Set(set::Command),
    #[command(subcommand)]
    Xp(xp::Command),
    /// Suggest untried puzzles at an easy, a fair and a hard chance
    Next,
    /// List today's reviews
    Due,
    #[command(subcommand)]
    Review(insight::Review),
    /// Tell whether the puzzles were as hard as labelled
    Calibrate,
    Predict(insight::Predict),
    /// Play a TipOver board in the dashboard
    Play {
        /// A puzzle with a board [default: the first one that you have not solved]
        puzzle: Option<String>,
    },
    #[command(subcommand)]
    Tipover(board::Command),
    Import(import::Import),
    Export(export::Export),
    Merge(merge::Merge),
    Config(config::Config),
    Check(check::Check),
    #[command(subcommand)]
    Backup(backup::Command),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  solvelog completions fish > ~/.config/fish/completions/solvelog.fish"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  solvelog man | man -l -")]
    Man,
}

impl Arguments {
    /// Exits with status 2 on wrong usage.
    pub fn from_process() -> Self {
        let arguments = Self::parse();
        let misuse = match &arguments.command {
            Some(_) if arguments.demo || arguments.kiosk => {
                Some("--demo and --kiosk open the dashboard, and take no command")
            }
            Some(Command::Puzzle(command)) if command.lacks_tier() => Some(
                "give the puzzle a tier with --tier (VE, EA, ME, HA, VH or EX), or name a board file",
            ),
            // clap's own check misses a global flag that stands before the command.
            Some(Command::Set(set::Command::Show { csv: true, .. })) if arguments.json => {
                Some("give --json or --csv, not both")
            }
            Some(Command::Export(export)) if arguments.json && export.wants_csv() => {
                Some("give --json or --format csv, not both")
            }
            None | Some(Command::Play { .. }) if arguments.json => {
                Some("the dashboard prints no JSON; --json needs a command")
            }
            _ => None,
        };
        if let Some(message) = misuse {
            Self::command()
                .error(ErrorKind::ArgumentConflict, message)
                .exit();
        }
        arguments
    }

    pub fn wants_dashboard(&self) -> bool {
        matches!(self.command, None | Some(Command::Play { .. }))
    }

    /// For `play`, the puzzle if one is named.
    pub fn play(&self) -> Option<Option<&str>> {
        if let Some(Command::Play { puzzle }) = &self.command {
            Some(puzzle.as_deref())
        } else {
            None
        }
    }

    pub fn location(&self) -> Result<Location> {
        let named = self
            .file
            .clone()
            .or_else(|| variable("SOLVELOG_FILE").map(Into::into));
        named.map_or_else(Location::in_data_folder, |path| Ok(Location::new(&path)))
    }

    pub fn player(&self) -> Option<String> {
        self.player
            .clone()
            .or_else(|| Some(variable("SOLVELOG_PLAYER")?.to_string_lossy().into()))
    }

    pub fn config(&self) -> Option<PathBuf> {
        self.config
            .clone()
            .or_else(|| variable("SOLVELOG_CONFIG").map(Into::into))
    }
}

/// An empty variable counts as unset.
pub(super) fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// Parses the value of an option, if it was given.
pub(super) fn parsed<T: std::str::FromStr>(text: &Option<String>) -> Result<Option<T>, T::Err> {
    text.as_deref().map(str::parse).transpose()
}

/// For an option of an edit, where an empty value clears the field.
pub(super) fn clearable<T>(
    text: &Option<String>,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<Option<Option<T>>> {
    text.as_deref()
        .map(|text| (!text.trim().is_empty()).then(|| parse(text)).transpose())
        .transpose()
}
