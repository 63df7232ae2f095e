//! The four directions, and a sequence of them as text.

use std::{
    fmt::{self, Write},
    ops::Deref,
    str::FromStr,
};

use strum::{IntoStaticStr, VariantArray};

use crate::domain::{Error, Result, quoted};

/// Where the tipper walks or tips.
///
/// The solver tries the directions in this order, so it decides between equally short solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// The name of the direction as it is written in a sentence, such as `up`.
    pub fn word(self) -> &'static str {
        self.into()
    }

    fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    fn from_letter(letter: char) -> Result<Self> {
        for &direction in Self::VARIANTS {
            if direction.letter().eq_ignore_ascii_case(&letter) {
                return Ok(direction);
            }
        }
        Err(Error::invalid(
            format!("{} is not a move.", quoted(&letter.to_string())),
            "Use U, D, L and R.",
        ))
    }
}

/// A sequence of moves. It prints and parses as letters, such as `UURD`.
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
        for direction in &self.0 {
            f.write_char(direction.letter())?;
        }
        Ok(())
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.chars()
            .filter(|character| !character.is_whitespace())
            .map(Direction::from_letter)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, *};

    #[test]
    fn moves_are_read_in_any_case_and_written_in_capitals() {
        let moves: Moves = "ud LR".parse().unwrap();
        assert_eq!(*moves, [Up, Down, Left, Right]);
        assert_eq!(moves.to_string(), "UDLR");
    }

    #[test]
    fn empty_text_is_no_moves() {
        assert_eq!("".parse(), Ok(Moves::default()));
    }

    #[test]
    fn any_other_letter_is_refused() {
        let error = "UxD".parse::<Moves>().unwrap_err();
        assert_eq!(error.cause(), "\"x\" is not a move.");
    }
}
