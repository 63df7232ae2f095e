//! Which keys each action has.

use foldhash::HashMap;
use strum::IntoEnumIterator;

use super::{action::Action, key::Key};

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
    /// The action of Ctrl-C or Ctrl-Z, which work in a form too, whatever the config file says.
    pub fn fixed_action(key: Key) -> Option<Action> {
        if key.is_control('c') {
            Some(Action::Quit)
        } else if key.is_control('z') {
            Some(Action::Suspend)
        } else {
            None
        }
    }

    /// The keys of an action, the one to show in hints first.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Gives an action these keys in place of those that it has.
    pub fn bind(&mut self, action: Action, keys: Vec<Key>) {
        self.0.insert(action, keys);
    }

    /// Takes these keys away from an action.
    pub fn unbind(&mut self, action: Action, keys: &[Key]) {
        self.0
            .entry(action)
            .or_default()
            .retain(|key| !keys.contains(key));
    }

    /// The first of the actions that has this key. A letter of another alphabet that no action has
    /// counts as the key that it lies on.
    pub fn resolve(&self, key: Key, among: impl IntoIterator<Item = Action>) -> Option<Action> {
        let is_bound = self.0.values().any(|keys| keys.contains(&key));
        let key = if is_bound { key } else { key.on_us_keyboard() };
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
