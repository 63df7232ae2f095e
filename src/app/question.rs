//! How a use case asks for something without prompting: it returns the question.

use crate::domain::{Error, Right};

/// Why a use case did not finish. Either way, nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It needs an answer. Give that to the session, and call the use case again.
    Ask(Question),
    /// It cannot be done.
    Failed(Error),
}

/// Something that only the user can supply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// A password, which goes to `Session::give_password`.
    Password {
        /// The right that the password must give.
        right: Right,
        /// Why it is needed. This is also the error if nobody can be asked.
        reason: Error,
    },
    /// A yes or a no. A yes goes to `Session::agree`.
    Confirm(Confirmation),
    /// One of a few options. The answer goes to `Session::pick`.
    Choose(Choice),
}

/// A question with a few answers to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The question, in whole sentences.
    pub question: String,
    /// Each answer in a few words. There are at most nine, so that one key picks any.
    pub options: Vec<String>,
    /// What happens in a script.
    pub if_unasked: IfUnasked,
}

/// What happens to a [`Choice`] when nobody can be asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IfUnasked {
    /// The option with this index is taken, as the manual tells scripts. `--yes` takes it too.
    Take(usize),
    /// The command fails with this error, which names the flag that answers.
    Refuse(Error),
}

impl Choice {
    /// The error if the user is asked, and picks no option.
    pub fn unanswered() -> Error {
        Error::invalid(
            "No option was chosen, so nothing was changed.",
            "Answer with the number of an option.",
        )
    }
}

/// A question whose answer is yes or no.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// The question, in whole sentences.
    pub question: String,
    /// What a wrong yes would cost.
    pub stakes: Stakes,
    /// The error if the answer is no, or if nobody can be asked. It names the flag that answers.
    pub if_refused: Error,
}

/// What a wrong yes would cost. Each front end decides from this how carefully to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Something is removed, and an undo brings it back.
    Undoable,
    /// Something is dropped that is not in the log yet, such as a running timer.
    Unlogged,
    /// A value is logged that is probably wrong.
    Doubtful,
    /// Something that the command does not name is lost, replaced or handed over.
    Sweeping,
    /// Something is lost for good.
    Final,
}

impl Confirmation {
    /// A confirmation that `--yes` answers.
    pub(super) fn new(question: impl Into<String>, stakes: Stakes) -> Self {
        let question = question.into();
        Self {
            if_refused: Error::invalid(
                format!("{question} That was not confirmed, so nothing was changed."),
                "Answer y, or pass --yes.",
            ),
            question,
            stakes,
        }
    }
}

/// An error that a password would lift becomes the question for that password.
impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        match error.missing_right() {
            Some(right) => Self::Ask(Question::Password {
                right,
                reason: error,
            }),
            None => Self::Failed(error),
        }
    }
}

/// For a caller that has nobody to ask.
impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Failed(error) => error,
            Stop::Ask(Question::Password { reason, .. }) => reason,
            Stop::Ask(Question::Confirm(confirmation)) => confirmation.if_refused,
            Stop::Ask(Question::Choose(choice)) => match choice.if_unasked {
                IfUnasked::Refuse(error) => error,
                IfUnasked::Take(_) => Choice::unanswered(),
            },
        }
    }
}
