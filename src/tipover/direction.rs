//! The four directions, and a run of them as text.

use std::{
    fmt::{self, Write},
    ops::Deref,
    str::FromStr,
};

use crate::domain::{Error, Result, quoted};

/// Where the tipper walks or tips. Up is towards the first row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The word in a sentence.
    pub fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// Moves in order. They print and parse as letters: `UURD`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<Direction>);

impl Deref for Moves {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Moves {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|direction| f.write_char(direction.letter()))
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let direction = |letter: char| {
            let matches = |it: &Direction| it.letter().eq_ignore_ascii_case(&letter);
            Direction::ALL.into_iter().find(matches).ok_or_else(|| {
                Error::new(
                    format!("{} is not a move.", quoted(&letter.to_string())),
                    "Use U, D, L and R.",
                )
            })
        };
        text.chars()
            .filter(|c| !c.is_whitespace())
            .map(direction)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_letters_in_any_case() {
        assert_eq!(*"ud LR".parse::<Moves>().unwrap(), Direction::ALL);
        assert_eq!(Moves::from_iter(Direction::ALL).to_string(), "UDLR");
        assert_eq!("".parse(), Ok(Moves::default()));
        assert_eq!(
            "UxD".parse::<Moves>().unwrap_err().cause(),
            "\"x\" is not a move."
        );
    }
}
