//! The user's config file: the keys, the theme and the mouse.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use foldhash::HashMap;
use serde::Deserialize;
use strum::IntoEnumIterator;

use super::{
    action::Action,
    key::Key,
    keymap::Keymap,
    theme::{Theme, ThemeName},
};
use crate::domain::{Error, Result};

/// How much of the file is read, so that a path such as `/dev/zero` cannot fill the memory.
const MOST_BYTES: u64 = 1 << 20;

/// What to do about any error in the file.
const NEXT_STEP: &str = "Correct it, or move the file away to get the defaults.";

/// The user's choices for the dashboard.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The colours.
    pub theme: Theme,
    /// The keys of each action.
    pub keymap: Keymap,
    /// Whether the dashboard takes the mouse. Selecting text then needs Shift in most terminals.
    pub mouse: bool,
}

/// The file as the user writes it. Users' files hold these names, so they must not change.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    /// The name of the theme.
    theme: ThemeName,
    /// Whether the dashboard takes the mouse.
    mouse: bool,
    /// The actions whose default keys are replaced.
    keys: HashMap<Action, Vec<Key>>,
}

impl Default for Written {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            mouse: true,
            keys: HashMap::default(),
        }
    }
}

/// Something that is wrong in the file.
#[derive(Debug)]
struct Mistake {
    /// The line that it is on, counted from 1.
    line: usize,
    /// What is wrong, without a full stop.
    cause: String,
}

impl Config {
    /// The config file in the user's own folder, if there is one.
    pub fn usual_path() -> Option<PathBuf> {
        let folder = etcetera::choose_base_strategy().ok()?.config_dir();
        let path = folder.join("solvelog").join("config.ron");
        if path.exists() { Some(path) } else { None }
    }

    /// Reads a config file. With no path, returns what an empty file would give.
    pub fn read(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else {
            return Ok(Self::from_written(&Written::default()));
        };
        let file = path.display();
        let text = read_text(path)
            .map_err(|error| Error::io(format!("{file} cannot be read: {error}."), NEXT_STEP))?;
        Self::parse(&text).map_err(|Mistake { line, cause }| {
            Error::invalid(format!("{file}, line {line}: {cause}."), NEXT_STEP)
        })
    }

    /// Parses the text of a config file, and checks that it leaves every action within reach.
    fn parse(text: &str) -> Result<Self, Mistake> {
        let written = parse_ron(text)?;
        let config = Self::from_written(&written);
        for action in Action::iter() {
            if written.keys.contains_key(&action) {
                check_for_clash(action, &config.keymap, text)?;
            }
        }
        Ok(config)
    }

    /// The defaults, with what the file says laid over them.
    fn from_written(written: &Written) -> Self {
        let mut keymap = Keymap::default();
        for (&action, keys) in &written.keys {
            // A later release may give a new action a key that the user has already put to use.
            for rival in action
                .rivals()
                .filter(|rival| !written.keys.contains_key(rival))
            {
                keymap.unbind(rival, keys);
            }
            keymap.bind(action, keys.clone());
        }
        Self {
            theme: written.theme.in_this_terminal(),
            keymap,
            mouse: written.mouse,
        }
    }
}

/// The text of a file, with every line ending in a line feed. It is UTF-8 unless a BOM says otherwise.
fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Parses the text as RON, except that a file of nothing but comments is allowed too.
fn parse_ron(text: &str) -> Result<Written, Mistake> {
    let is_blank = text
        .lines()
        .map(str::trim)
        .all(|line| line.is_empty() || line.starts_with("//"));
    if is_blank {
        return Ok(Written::default());
    }
    ron::from_str(text).map_err(|error| Mistake {
        line: error.span.end.line,
        cause: error.code.to_string(),
    })
}

/// Fails if one of the action's keys also belongs to an action that could be on offer beside it.
fn check_for_clash(action: Action, keymap: &Keymap, text: &str) -> Result<(), Mistake> {
    for &key in keymap.keys(action) {
        let trouble = if let Some(fixed) = Keymap::fixed_action(key)
            && fixed != action
        {
            format!("always means \"{}\"", fixed.about().name)
        } else if let Some(rival) = keymap.resolve(key, action.rivals()) {
            format!(
                "\"{}\" has too; give that one other keys",
                rival.about().name
            )
        } else {
            continue;
        };
        let name = action.about().name;
        return Err(Mistake {
            line: line_of_binding(name, text).unwrap_or(1),
            cause: format!("\"{name}\" gets the key {key}, which {trouble}"),
        });
    }
    Ok(())
}

/// The line, counted from 1, on which the action of this name is given its keys.
fn line_of_binding(name: &str, text: &str) -> Option<usize> {
    let quoted_name = format!("\"{name}\"");
    // Only the colon tells the action `"up"` from the key `"up"`.
    let index = text.lines().position(|line| {
        line.split_once(&quoted_name)
            .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    })?;
    Some(index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_rebound_and_the_rest_stay() {
        let text =
            r#"(mouse: false, keys: { "solved": ["F2", "ctrl-s"], "hint": ["s"], "undo": ["U"] })"#;
        let config = Config::parse(text).unwrap();
        assert_eq!(config.keymap.all(Action::Solved), "f2 ctrl-s");
        assert_eq!(config.keymap.all(Action::Undo), "U");
        assert_eq!(config.keymap.all(Action::Bottom), "G end");
        assert!(!config.mouse);
    }

    #[test]
    fn a_key_that_the_user_bound_wins_over_a_default() {
        let text = r#"(keys: { "generate": ["n"], "solved": ["N", "x"] })"#;
        let keymap = Config::parse(text).unwrap().keymap;
        assert_eq!(keymap.first(Action::Generate), "n");
        assert_eq!(keymap.first(Action::Entry), ":entry");
        assert_eq!(keymap.first(Action::Abandoned), ":abandoned");
        assert_eq!(keymap.first(Action::GiveUp), "x");
    }

    #[test]
    fn a_mistake_names_its_line() {
        for (written, cause) in [
            ("theme: Sepia,", "Sepia"),
            ("colour: Dark,", "colour"),
            (r#"keys: { "slove": ["s"] },"#, "not an action"),
            (r#"keys: { "solved": ["hyper-s"] },"#, "not a key"),
            (r#"keys: { "solved": ["ctrl-i"] },"#, "cannot tell"),
            (
                r#"keys: { "quit": ["q"], "solved": ["ctrl-c"] },"#,
                "always means \"quit\"",
            ),
            (
                r#"keys: { "solved": ["x"], "abandoned": ["x", "X"] },"#,
                "\"abandoned\" has too",
            ),
        ] {
            let text = format!("(\n  mouse: true,\n  {written}\n)");
            let mistake = Config::parse(&text).unwrap_err();
            assert_eq!(mistake.line, 3, "{written}");
            assert!(mistake.cause.contains(cause), "{written}: {mistake:?}");
        }
    }
}
