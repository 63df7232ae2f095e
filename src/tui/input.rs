//! What the user types or pastes.

use crossterm::event::KeyCode;

use super::key::Key;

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

    /// The key as a command: without its modifiers, and as on a US keyboard.
    ///
    /// A paste has none, and nor has a character with Ctrl or Alt:
    /// Esc and a quick `y` arrive as Alt-Y, which must not pass for a yes.
    pub fn code(&self) -> Option<KeyCode> {
        let key = self.key()?.on_us_keyboard();
        match key.code {
            KeyCode::Char(_) if !key.modifiers.is_empty() => None,
            code => Some(code),
        }
    }
}
