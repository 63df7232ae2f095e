//! The one error type: a cause and a next step, both fit to show to a user.

use std::fmt;

use super::{Right, printable};

pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Why something was not done, and what to do about it. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    cause: String,
    next_step: String,
    lacking: Option<Right>,
}

impl Refusal {
    /// Both parts are whole sentences.
    pub(crate) fn new(cause: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self { cause: cause.into(), next_step: next_step.into(), lacking: None }
    }

    /// Marks a refusal that the right password would lift.
    pub(crate) fn for_lack_of(self, right: Right) -> Self {
        Self { lacking: Some(right), ..self }
    }

    pub(crate) fn lacking(&self) -> Option<Right> {
        self.lacking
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

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", printable(&self.cause), printable(&self.next_step))
    }
}

impl std::error::Error for Refusal {}
