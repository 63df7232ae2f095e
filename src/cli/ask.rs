//! Calls a use case, and asks its questions on the terminal.

use super::{output::warn, prompt};
use crate::{
    app::{Confirmation, Question, Session, Stakes, Stop, Storage},
    domain::{Error, Result, Right},
};

/// Calls a use case until it is done, asking each question that it returns.
pub fn ask<S: Storage, T>(
    session: &mut Session<S>,
    use_case: impl FnMut(&mut Session<S>) -> Result<T, Stop>,
) -> Result<T> {
    call_until_done(session, is_confirmed, use_case)
}

/// As [`ask`], for a command that was given `--yes`. It still asks for passwords.
pub fn ask_assuming_yes<S: Storage, T>(
    session: &mut Session<S>,
    use_case: impl FnMut(&mut Session<S>) -> Result<T, Stop>,
) -> Result<T> {
    call_until_done(session, |_| Ok(true), use_case)
}

/// Prints what the session has to tell beside the result.
pub fn print_notices(session: &mut Session<impl Storage>) {
    for notice in session.take_notices() {
        warn(&notice);
    }
}

fn call_until_done<S: Storage, T>(
    session: &mut Session<S>,
    is_confirmed: fn(&Confirmation) -> Result<bool>,
    mut use_case: impl FnMut(&mut Session<S>) -> Result<T, Stop>,
) -> Result<T> {
    loop {
        let result = use_case(session);
        print_notices(session);
        match result {
            Ok(value) => return Ok(value),
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Ask(Question::Password { right, reason })) => {
                ask_for_password(session, right, reason)?;
            }
            Err(Stop::Ask(Question::Confirm(confirmation))) => {
                if !is_confirmed(&confirmation)? {
                    return Err(confirmation.if_refused);
                }
                session.agree(confirmation);
            }
        }
    }
}

fn is_confirmed(confirmation: &Confirmation) -> Result<bool> {
    match confirmation.stakes {
        // Unlike a key, a typed command names what it removes, and is not given by accident.
        Stakes::Undoable | Stakes::Unlogged => Ok(true),
        // A script's standard input may be meant for something else.
        Stakes::Doubtful if !prompt::input_is_terminal() => Ok(false),
        Stakes::Doubtful | Stakes::Final => prompt::yes_or_no(&confirmation.question),
    }
}

fn ask_for_password(
    session: &mut Session<impl Storage>,
    right: Right,
    reason: Error,
) -> Result<()> {
    // If the right is held already, asking again would go on for ever.
    if session.has(right) {
        return Err(reason);
    }
    let state = session.state();
    let whose = match right {
        Right::ActFor(player) => state[state.require_player(player)?].name.to_string(),
        _ => "a coach".to_owned(),
    };
    let password = prompt::password(&whose, reason.cause())?;
    if !session.give_password(right, &password) {
        return Err(Error::denied(
            format!("Wrong password for {whose}. {}", reason.cause()),
            "Nothing was changed. Check it and try again.",
        ));
    }
    Ok(())
}
