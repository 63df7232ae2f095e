//! Suspends the program to the shell that started it.

use std::io;

/// Whether a shell is there to resume the program.
///
/// A shell with job control gives each job a process group of its own. A program that is in the
/// group of its session's leader, as under `ssh -t HOST solvelog`, would stay stopped for ever.
#[cfg(unix)]
pub fn has_shell() -> bool {
    use nix::unistd::{getpgrp, getsid};

    getsid(None).is_ok_and(|leader| leader != getpgrp())
}

/// Stops the whole job, and returns when it is resumed. If only this process stopped, the shell
/// would go on waiting for a script that had started it.
#[cfg(unix)]
pub fn stop() -> io::Result<()> {
    use nix::{
        sys::signal::{Signal, killpg},
        unistd::getpgrp,
    };

    // SIGTSTP would only come back to this program's own handler.
    Ok(killpg(getpgrp(), Signal::SIGSTOP)?)
}

/// Other systems have no job control.
#[cfg(not(unix))]
pub fn has_shell() -> bool {
    false
}

/// Other systems have no job control.
#[cfg(not(unix))]
pub fn stop() -> io::Result<()> {
    Ok(())
}
