//! Hands the process to the command line or to the dashboard.

use std::{io::Write, process::ExitCode};

use crate::{
    cli::{self, Arguments},
    clock::Clock,
    domain::{Result, printable},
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
    cli::run(arguments, &clock)
}

/// A write past `ulimit -f` should fail and be taken back, not kill the process halfway.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::new(std::sync::atomic::AtomicBool::new(false)),
    );
}
