//! Keys, and which of them each action has.

use std::{fmt, str::FromStr};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use foldhash::HashMap;
use serde::{Deserialize, Deserializer, de};
use strum::IntoEnumIterator;

use super::action::Action;
use crate::domain::{Error, quoted};

/// How Windows reports AltGr, with which some keyboards type ordinary characters.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// A key press, without the details on which terminals differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// Which key it is.
    pub code: KeyCode,
    /// The keys held down with it. A character never has Shift, since its case says that.
    pub modifiers: KeyModifiers,
}

impl Key {
    /// The character that it types into a field, if any.
    pub fn typed(self) -> Option<char> {
        match self.code {
            KeyCode::Char(character) if self.modifiers.is_empty() && !character.is_control() => {
                Some(character)
            }
            _ => None,
        }
    }

    /// Whether it is Ctrl and this letter.
    pub fn is_control(self, letter: char) -> bool {
        self.code == KeyCode::Char(letter) && self.modifiers == KeyModifiers::CONTROL
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let mut modifiers = event.modifiers;
        if matches!(event.code, KeyCode::Char(_) | KeyCode::BackTab) {
            modifiers.remove(KeyModifiers::SHIFT);
            if modifiers == ALT_GR {
                modifiers = KeyModifiers::NONE;
            }
        }
        Self {
            code: event.code,
            modifiers,
        }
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
        // A lone character is read here, since crokey would take `G` for `g`.
        if let Ok(character) = text.parse() {
            return Ok(KeyEvent::from(KeyCode::Char(character)).into());
        }
        match crokey::parse(text) {
            Ok(keys) if keys.is_ansi_compatible() => {
                Ok(KeyEvent::new(*keys.codes.first(), keys.modifiers).into())
            }
            _ => Err(Error::invalid(
                format!("{} is not a key", quoted(text)),
                "Write it like s, G, ctrl-r or pageup.",
            )),
        }
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_str(&text).map_err(|error| de::Error::custom(error.cause()))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.modifiers.contains(KeyModifiers::CONTROL) {
            f.write_str("ctrl-")?;
        }
        if self.modifiers.contains(KeyModifiers::ALT) {
            f.write_str("alt-")?;
        }
        if self.modifiers.contains(KeyModifiers::SHIFT) {
            f.write_str("shift-")?;
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("space"),
            KeyCode::Char(character) => character.fmt(f),
            KeyCode::BackTab => f.write_str("shift-tab"),
            KeyCode::F(number) => write!(f, "f{number}"),
            code => f.write_str(&format!("{code:?}").to_lowercase()),
        }
    }
}

/// The keys of each action.
#[derive(Clone, Debug)]
pub struct Keymap(HashMap<Action, Vec<Key>>);

impl Default for Keymap {
    fn default() -> Self {
        let bindings = Action::iter().map(|action| (action, default_keys(action)));
        Self(bindings.collect())
    }
}

impl Keymap {
    /// The keys of an action, the one to show in hints first.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Gives an action these keys in place of those that it has.
    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0.insert(action, keys);
    }

    /// The first of the actions that has this key.
    pub fn resolve(&self, key: Key, among: impl IntoIterator<Item = Action>) -> Option<Action> {
        among
            .into_iter()
            .find(|&action| self.keys(action).contains(&key))
    }

    /// What to press for an action, for use in a sentence. For an action with no key, that is its
    /// name in the palette.
    pub fn first(&self, action: Action) -> String {
        match self.keys(action).first() {
            Some(key) => key.to_string(),
            None => format!(":{}", action.about().name),
        }
    }

    /// All the keys of an action, with spaces between them.
    pub fn all(&self, action: Action) -> String {
        let names: Vec<_> = self.keys(action).iter().map(Key::to_string).collect();
        names.join(" ")
    }
}

/// The keys that the table of actions gives an action. A test checks that they all parse.
fn default_keys(action: Action) -> Vec<Key> {
    let names = action.about().default_keys;
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_keys_all_parse_and_none_compete() {
        let keymap = Keymap::default();
        for action in Action::iter() {
            let keys = keymap.keys(action);
            assert_eq!(keys.len(), action.about().default_keys.len(), "{action:?}");
            for &key in keys {
                assert_eq!(keymap.resolve(key, action.rivals()), None, "{action:?}");
            }
        }
    }
}
