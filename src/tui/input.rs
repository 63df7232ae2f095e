//! What the user types or pastes.

use crossterm::event::KeyCode;

use super::keymap::Key;

/// One piece of input from the keyboard.
#[derive(Clone, Debug)]
pub enum Input {
    /// A key was pressed.
    Key(Key),
    /// Text was pasted.
    Paste(String),
}

impl Input {
    /// The key, unless this is a paste.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(*key),
            Self::Paste(_) => None,
        }
    }

    /// The key without its modifiers, unless this is a paste.
    pub fn code(&self) -> Option<KeyCode> {
        self.key().map(|key| key.code)
    }
}
