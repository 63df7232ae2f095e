//! The command line. Each file holds the arguments of its commands and carries them out.

mod arguments;
mod attempt;
mod backup;
mod board;
mod board_files;
mod check;
mod config;
mod context;
mod export;
mod import;
mod insight;
mod log;
mod manual;
mod merge;
mod output;
mod player;
mod player_figures;
mod prompt;
mod puzzle;
mod puzzle_figures;
mod set;
mod timer;
mod undo;
mod xp;

pub use arguments::Arguments;
use arguments::Command;
use context::Context;

use crate::{
    clock::Clock,
    domain::{Direction, Outcome, Result, Stopwatch},
};

pub fn run(arguments: Arguments, clock: &Clock) -> Result<()> {
    let context = &Context::new(&arguments, clock.now());
    let Some(command) = arguments.command else {
        return Ok(());
    };
    let reply = match command {
        Command::Solved(solved) => solved.run(context),
        Command::Abandoned(attempt) => attempt.run(context, Outcome::Abandoned),
        Command::Start(start) => start.run(context),
        Command::Pause => timer::press(context, Stopwatch::pause),
        Command::Resume => timer::press(context, Stopwatch::resume),
        Command::Cancel => timer::cancel(context),
        Command::Status => timer::status(context),
        Command::History(history) => history.run(context),
        Command::Attempt(command) => command.run(context),
        Command::Undo => undo::step(context, Direction::Undo),
        Command::Redo => undo::step(context, Direction::Redo),
        Command::Player(command) => command.run(context),
        Command::Puzzle(command) => command.run(context),
        Command::Set(command) => command.run(context),
        Command::Xp(command) => command.run(context),
        Command::Calibrate => insight::calibrate(context),
        Command::Predict(predict) => predict.run(context),
        Command::Next => insight::next(context),
        Command::Due => insight::due(context),
        Command::Review(command) => command.run(context),
        Command::Tipover(command) => command.run(context),
        Command::Import(import) => import.run(context),
        Command::Export(export) => export.run(context),
        Command::Merge(merge) => merge.run(context),
        Command::Config(config) => config.run(context),
        Command::Check(check) => check.run(context),
        Command::Backup(command) => command.run(context),
        Command::Completions { shell } => Ok(manual::completions(context, shell)),
        Command::Man => manual::man(context),
        // The dashboard's to carry out.
        Command::Play { .. } => return Ok(()),
    };
    reply?.print()
}
