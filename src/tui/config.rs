//! The user's config file: keys and theme.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use serde::{Deserialize, Deserializer, de};
use strum::IntoEnumIterator;

use super::{
    action::Action,
    keymap::{Key, Keymap},
    theme::{Theme, ThemeName},
};
use crate::domain::{Error, Result, quoted};

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub theme: Theme,
    pub keymap: Keymap,
    /// With it on, selecting text takes Shift in most terminals.
    pub mouse: bool,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    theme: ThemeName,
    mouse: bool,
    keys: foldhash::HashMap<Action, Vec<Key>>,
}

impl Default for Written {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            mouse: true,
            keys: Default::default(),
        }
    }
}

impl Config {
    pub fn usual_path() -> Option<PathBuf> {
        let path = etcetera::choose_base_strategy()
            .ok()?
            .config_dir()
            .join("solvelog")
            .join("config.ron");
        path.exists().then_some(path)
    }

    pub fn read(path: Option<&Path>) -> Result<Self> {
        let refusal = |cause: String| {
            let file = path
                .map(|path| path.display().to_string())
                .unwrap_or_default();
            Error::new(
                format!("{file}{cause}."),
                "Correct it, or move the file away to get the defaults.",
            )
        };
        let text = path
            .map(text_of)
            .transpose()
            .map_err(|error| refusal(format!(" cannot be read: {error}")))?;
        Self::parse(&text.unwrap_or_default())
            .map_err(|(line, cause)| refusal(format!(", line {line}: {cause}")))
    }

    /// An error is a line and a cause.
    fn parse(text: &str) -> Result<Self, (usize, String)> {
        let is_blank = text
            .lines()
            .all(|line| line.trim().is_empty() || line.trim().starts_with("//"));
        let written: Written = ron::from_str(if is_blank { "()" } else { text })
            .map_err(|error| (error.span.end.line, error.code.to_string()))?;
        let mut keymap = Keymap::default();
        written
            .keys
            .iter()
            .for_each(|(&action, keys)| keymap.bind(action, keys.clone()));
        for action in Action::iter().filter(|action| written.keys.contains_key(action)) {
            let rivals = action.rivals().collect::<Vec<_>>();
            let clash = keymap
                .keys(action)
                .iter()
                .find_map(|&key| Some((key, keymap.resolve(key, rivals.clone())?)));
            if let Some((key, rival)) = clash {
                let name = format!("\"{}\"", action.about().name);
                let line = text.lines().position(|line| {
                    line.split_once(&name)
                        .is_some_and(|(_, rest)| rest.trim().starts_with(':'))
                });
                let cause = format!(
                    "{name} gets the key {key}, which \"{}\" has too; give that one other keys",
                    rival.about().name
                );
                return Err((line.unwrap_or(0) + 1, cause));
            }
        }
        Ok(Self {
            theme: written.theme.in_this_terminal(),
            keymap,
            mouse: written.mouse,
        })
    }
}

fn text_of(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(1 << 20).read_to_end(&mut bytes)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let name = String::deserialize(input)?;
        let action = Self::iter().find(|action| action.about().name == name);
        action.ok_or_else(|| {
            de::Error::custom(format!(
                "{} is not an action; the palette lists their names",
                quoted(&name)
            ))
        })
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?
            .parse()
            .map_err(|refusal: Error| de::Error::custom(refusal.cause()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_rebound_and_the_rest_stay() {
        let config = Config::parse(
            r#"(mouse: false, keys: { "solved": ["F2", "ctrl-s"], "hint": ["s"], "undo": ["U"] })"#,
        )
        .unwrap();
        assert_eq!(
            [Action::Solved, Action::Undo, Action::Bottom].map(|it| config.keymap.all(it)),
            ["f2 ctrl-s", "U", "G end"]
        );
        assert!(!config.mouse);
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (mistake, cause) in [
            ("theme: Sepia,", "Sepia"),
            ("colour: Dark,", "colour"),
            (r#"keys: { "slove": ["s"] },"#, "not an action"),
            (r#"keys: { "solved": ["hyper-s"] },"#, "not a key"),
            (r#"keys: { "solved": ["x"] },"#, "\"abandoned\" has too"),
        ] {
            let (line, message) =
                Config::parse(&format!("(\n  mouse: true,\n  {mistake}\n)")).unwrap_err();
            assert!(
                line == 3 && message.contains(cause),
                "{mistake}: line {line}, {message}"
            );
        }
    }

    #[test]
    fn the_default_keys_all_parse_and_none_compete() {
        let keymap = Keymap::default();
        for action in Action::iter() {
            assert_eq!(
                keymap.keys(action).len(),
                action.about().default_keys.len(),
                "{action:?}"
            );
            let rivals = action.rivals().collect::<Vec<_>>();
            assert!(
                keymap
                    .keys(action)
                    .iter()
                    .all(|&key| keymap.resolve(key, rivals.clone()).is_none()),
                "{action:?}"
            );
        }
    }
}
