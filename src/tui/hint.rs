//! The entries of the footer.

use super::{action::Action, context::UiContext};

/// A key and what it does, as the footer shows them.
#[derive(Clone, PartialEq, Eq)]
pub struct Hint {
    /// The name of the key, such as `enter`.
    pub key: String,
    /// A word or two for what the key does.
    pub label: &'static str,
}

impl Hint {
    /// A hint with the given key and label.
    pub fn new(key: impl Into<String>, label: &'static str) -> Self {
        Self {
            key: key.into(),
            label,
        }
    }

    /// The hint for an action, with the key that the user has bound to it.
    pub fn of(action: Action, ui: &UiContext) -> Self {
        Self::new(ui.key(action), action.about().label)
    }

    /// Hints for keys that cannot be rebound, from pairs of key and label.
    pub fn fixed(hints: &[(&str, &'static str)]) -> Vec<Self> {
        hints
            .iter()
            .map(|&(key, label)| Self::new(key, label))
            .collect()
    }
}
