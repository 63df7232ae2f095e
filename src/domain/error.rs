//! The one error type: a kind for programs, and a cause and a next step for people.

use std::fmt;

use crate::domain::{Right, printable};

/// A result whose error is an [`Error`] unless another is named.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was not done, and what to do about it. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    cause: Box<str>,
    next_step: Box<str>,
    missing_right: Option<Right>,
}

/// What sort of [`Error`] it is. Later releases may add kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read, could mean two things, or is past a limit.
    InvalidInput,
    /// The player, puzzle or other thing that was named does not exist.
    NotFound,
    /// The change does not fit the log as it is, as when a name is taken.
    Conflict,
    /// A password is missing or wrong, or the action is not allowed here.
    Denied,
    /// The log is damaged.
    Damaged,
    /// The log was written by a later release.
    NewerFormat,
    /// Another program is using the log, or has just changed it. Trying again may work.
    Busy,
    /// A file or the terminal could not be read or written.
    Io,
}

// In each constructor, the cause and the next step are whole sentences.
impl Error {
    /// An error of a kind that is only known at run time.
    pub(crate) fn of_kind(
        kind: ErrorKind,
        cause: impl Into<String>,
        next_step: impl Into<String>,
    ) -> Self {
        Self {
            kind,
            cause: cause.into().into_boxed_str(),
            next_step: next_step.into().into_boxed_str(),
            missing_right: None,
        }
    }

    /// An error of the kind [`ErrorKind::InvalidInput`].
    pub(crate) fn invalid(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::InvalidInput, cause, next_step)
    }

    /// An error of the kind [`ErrorKind::NotFound`].
    pub(crate) fn not_found(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::NotFound, cause, next_step)
    }

    /// An error of the kind [`ErrorKind::Conflict`].
    pub(crate) fn conflict(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Conflict, cause, next_step)
    }

    /// An error of the kind [`ErrorKind::Denied`].
    pub(crate) fn denied(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Denied, cause, next_step)
    }

    /// An error of the kind [`ErrorKind::Io`].
    pub(crate) fn io(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Io, cause, next_step)
    }

    /// Marks an error that the password for `right` would lift.
    pub(crate) fn for_lack_of(mut self, right: Right) -> Self {
        self.missing_right = Some(right);
        self
    }

    /// The right whose password would lift this error, if there is one.
    pub(crate) fn missing_right(&self) -> Option<Right> {
        self.missing_right
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What went wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What the user can do about it.
    pub fn next_step(&self) -> &str {
        &self.next_step
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = printable(&self.cause);
        let next_step = printable(&self.next_step);
        write!(f, "{cause} {next_step}")
    }
}

impl std::error::Error for Error {}
