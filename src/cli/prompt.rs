//! Passwords and confirmations. A password is never an argument, where other users could read it.

use std::io::{self, BufRead, IsTerminal, Read};

use super::{arguments::variable, output::warn};
use crate::domain::{Error, Password, PasswordHash, Result};

pub fn password_in_environment() -> Option<Result<Password>> {
    variable("SOLVELOG_PASSWORD").map(|text| text.to_string_lossy().parse())
}

/// `why` is the cause to give if there is no way to ask.
pub fn password(whose: &str, why: &str) -> Result<Password> {
    password_in_environment().unwrap_or_else(|| {
        hidden(
            &format!("Password for {whose}: "),
            Error::new(why, "Set SOLVELOG_PASSWORD, or run this in a terminal."),
        )
    })
}

/// Standard input may be the terminal, where it must not be echoed.
pub fn password_from_stdin() -> Result<Password> {
    if io::stdin().is_terminal() {
        unechoed("Password: ")
    } else {
        line()?.parse()
    }
}

pub fn new_password(from_stdin: bool) -> Result<PasswordHash> {
    if from_stdin {
        return password_from_stdin()?.hash();
    }
    let no_terminal = || {
        Error::new(
            "A new password is needed.",
            "Pipe it in with --password-stdin, or run this in a terminal.",
        )
    };
    let password = hidden("New password: ", no_terminal())?;
    if password != hidden("Once more: ", no_terminal())? {
        return Err(Error::new("The two passwords differ.", "Try again."));
    }
    password.hash()
}

pub fn confirm(question: &str) -> Result<()> {
    warn(format!("{question} [y/N]"));
    match line()?.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => Err(Error::new(
            "That was not confirmed, so nothing was changed.",
            "Answer y, or pass --yes.",
        )),
    }
}

/// One line of standard input, without its ending. It is cut well past the longest password.
fn line() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin()
        .lock()
        .take(2 * Password::LONGEST as u64)
        .read_until(b'\n', &mut bytes)
        .map_err(unreadable)?;
    Ok(String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\r', '\n'])
        .into())
}

pub fn unreadable(error: io::Error) -> Error {
    Error::new(
        format!("Cannot read the input: {error}."),
        "Check what is piped in.",
    )
}

/// Standard input may be a pipe, as in `import -`, with the user at the terminal all the same.
fn hidden(prompt: &str, no_terminal: Error) -> Result<Password> {
    let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
    if has_terminal {
        unechoed(prompt)
    } else {
        Err(no_terminal)
    }
}

fn unechoed(prompt: &str) -> Result<Password> {
    rpassword::prompt_password(prompt)
        .map_err(unreadable)?
        .parse()
}
