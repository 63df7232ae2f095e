//! Hands the process to the command line or to the dashboard.

use std::{io::Write, process::ExitCode};

use crate::{
    cli::{self, Arguments},
    clock::Clock,
    domain::{Error, Result, printable},
    sample,
    store::{Location, Store},
    tui::{self, Launch, Mode, Play},
};

/// Runs the `solvelog` program on the arguments of this process.
pub fn run() -> ExitCode {
    survive_file_size_limit();
    match dispatch(Arguments::from_process()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            // With standard error closed, the status still tells.
            let _ = writeln!(
                std::io::stderr(),
                "error: {}\n{}",
                printable(refusal.cause()),
                printable(refusal.next_step())
            );
            ExitCode::FAILURE
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<()> {
    let clock = Clock::from_environment()?;
    if !arguments.wants_dashboard() {
        return cli::run(arguments, &clock);
    }
    let play = arguments
        .play()
        .map(|named| named.map_or(Play::FirstUnsolved, |it| Play::Puzzle(it.into())));
    let config = arguments.config();
    if !arguments.demo {
        let mode = if arguments.kiosk {
            Mode::Kiosk
        } else {
            Mode::Own
        };
        return tui::run(Launch {
            location: arguments.location()?,
            clock,
            mode,
            player: arguments.player(),
            config,
            play,
        });
    }
    let no_folder = |error| {
        Error::new(
            format!("The sample has no temporary folder: {error}."),
            "Set TMPDIR to a writable one.",
        )
    };
    let folder = tempfile::tempdir().map_err(no_folder)?;
    let (location, now) = (
        Location::new(&folder.path().join("sample.ron")),
        clock.now(),
    );
    Store::open(location.clone(), &now)?.absorb(sample::demo(&now)?.history(), &now)?;
    tui::run(Launch {
        location,
        clock,
        mode: Mode::Demo,
        player: Some(sample::FIRST_PLAYER.into()),
        config,
        play,
    })
}

/// A write past `ulimit -f` should fail and be taken back, not kill the process halfway.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
    );
}
