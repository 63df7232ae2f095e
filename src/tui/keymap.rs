//! Keys, and which of them each action has.

use std::{fmt, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use strum::IntoEnumIterator;

use super::action::Action;
use crate::domain::{Error, quoted};

/// A key with what terminals differ on taken out: a character says itself whether Shift was down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

impl Key {
    /// The character that it types into a field.
    pub fn typed(self) -> Option<char> {
        self.code
            .as_char()
            .filter(|c| self.modifiers.is_empty() && !c.is_control())
    }

    pub fn is_control(self, letter: char) -> bool {
        self.code == KeyCode::Char(letter) && self.modifiers == KeyModifiers::CONTROL
    }
}

impl From<KeyEvent> for Key {
    fn from(
        KeyEvent {
            code,
            mut modifiers,
            ..
        }: KeyEvent,
    ) -> Self {
        // Windows reports AltGr as Ctrl and Alt.
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        if matches!(code, KeyCode::Char(_) | KeyCode::BackTab) {
            modifiers.remove(KeyModifiers::SHIFT);
            modifiers.remove(if modifiers == alt_gr {
                alt_gr
            } else {
                KeyModifiers::NONE
            });
        }
        Self { code, modifiers }
    }
}

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        Self::new(key.code, key.modifiers)
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let event = match (text.parse(), crokey::parse(text)) {
            // crokey would take `G` for `g`.
            (Ok(character), _) => KeyCode::Char(character).into(),
            (_, Ok(keys)) if keys.is_ansi_compatible() => {
                KeyEvent::new(*keys.codes.first(), keys.modifiers)
            }
            _ => {
                return Err(Error::new(
                    format!("{} is not a key", quoted(text)),
                    "Write it like s, G, ctrl-r or pageup.",
                ));
            }
        };
        Ok(event.into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = [
            (KeyModifiers::CONTROL, "ctrl-"),
            (KeyModifiers::ALT, "alt-"),
            (KeyModifiers::SHIFT, "shift-"),
        ];
        held.iter()
            .filter(|(key, _)| self.modifiers.contains(*key))
            .try_for_each(|(_, name)| f.write_str(name))?;
        match self.code {
            KeyCode::Char(' ') => f.write_str("space"),
            KeyCode::Char(character) => character.fmt(f),
            KeyCode::BackTab => f.write_str("shift-tab"),
            KeyCode::F(number) => write!(f, "f{number}"),
            code => f.write_str(&format!("{code:?}").to_lowercase()),
        }
    }
}

/// The keys of each action, by its place in [`Action::iter()`].
#[derive(Clone, Debug)]
pub struct Keymap(Vec<Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        let keys = |action: Action| {
            action
                .about()
                .default_keys
                .iter()
                .filter_map(|key| key.parse().ok())
                .collect()
        };
        Self(Action::iter().map(keys).collect())
    }
}

impl Keymap {
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0[action as usize] = keys;
    }

    /// The first of the actions that has this key.
    pub fn resolve(&self, key: Key, among: impl IntoIterator<Item = Action>) -> Option<Action> {
        among
            .into_iter()
            .find(|&action| self.keys(action).contains(&key))
    }

    /// What to press for the action, for use in a sentence. Without a key, the palette has it.
    pub fn first(&self, action: Action) -> String {
        self.keys(action)
            .first()
            .map_or(format!(":{}", action.about().name), Key::to_string)
    }

    pub fn all(&self, action: Action) -> String {
        self.keys(action)
            .iter()
            .map(Key::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
