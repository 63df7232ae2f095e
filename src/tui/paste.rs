//! Recognises pasted text where it arrives as keys, which would otherwise run as commands.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEventKind};

use super::key::Key;

/// Whether crossterm reports a paste as one event. On Windows it reads the console's key records,
/// which do not tell pasting from typing.
pub const IS_REPORTED: bool = cfg!(unix);

/// A key that follows within this time belongs to the same burst. A held key repeats every 30 ms
/// at its fastest.
const LONGEST_GAP: Duration = Duration::from_millis(10);

/// Fewer characters than this in one burst may be fingers that landed together.
const FEWEST_CHARACTERS: usize = 4;

/// Waits for the next events of the terminal. A paste is one of them on every system.
pub fn read_events() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    if IS_REPORTED {
        return Ok(burst);
    }
    while matches!(burst.last(), Some(Event::Key(_))) && event::poll(LONGEST_GAP)? {
        burst.push(event::read()?);
    }
    Ok(join_pasted_keys(burst))
}

/// Puts one paste in the place of the keys of a burst, if they are text that nobody could type
/// so fast.
fn join_pasted_keys(mut burst: Vec<Event>) -> Vec<Event> {
    if let Some(text) = pasted_text(&burst) {
        burst.retain(|event| !matches!(event, Event::Key(_)));
        burst.insert(0, Event::Paste(text));
    }
    burst
}

fn pasted_text(burst: &[Event]) -> Option<String> {
    let mut characters = Vec::new();
    for event in burst {
        if let Event::Key(key) = *event
            && key.kind != KeyEventKind::Release
        {
            characters.push(character_of(key.into())?);
        }
    }
    // A slow connection delivers the repeats of a held key together.
    let is_held_key = characters.windows(2).all(|pair| pair[0] == pair[1]);
    if characters.len() < FEWEST_CHARACTERS || is_held_key {
        return None;
    }
    Some(characters.into_iter().collect())
}

fn character_of(key: Key) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => key.typed(),
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    /// A press and a release for each character, as Windows reports them.
    fn keys(text: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for character in text.chars() {
            let code = match character {
                '\n' => KeyCode::Enter,
                '↓' => KeyCode::Down,
                _ => KeyCode::Char(character),
            };
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let key = KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind);
                events.push(Event::Key(key));
            }
        }
        events
    }

    #[test]
    fn a_burst_of_text_is_one_paste() {
        let link = "https://example.org/dy\n";
        let mut burst = keys(link);
        burst.push(Event::Resize(80, 24));
        assert_eq!(
            join_pasted_keys(burst),
            [Event::Paste(link.into()), Event::Resize(80, 24)]
        );
    }

    #[test]
    fn quick_typing_and_a_held_key_stay_keys() {
        for typed in ["s", "2gs", "jjjjjjjj", "2g↓↓s"] {
            assert_eq!(join_pasted_keys(keys(typed)), keys(typed), "{typed}");
        }
    }
}
