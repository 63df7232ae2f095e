//! Ids made of 64 random or hashed bits.
//!
//! An `Error` may hold a [`PlayerId`], so this file cannot import `Error`. The parsers, which
//! return one, are in `parse.rs`.

use std::{fmt, num::NonZeroU64};

/// 64 bits that are not all zero, written as sixteen lower-case hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Token(NonZeroU64);

impl Token {
    /// The token with these bits. Zero becomes one.
    pub(super) fn new(bits: u64) -> Self {
        Self(NonZeroU64::new(bits).unwrap_or(NonZeroU64::MIN))
    }

    /// The token as a number.
    pub(super) fn bits(self) -> u64 {
        self.0.get()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// Defines an id that wraps a [`Token`].
macro_rules! random_id {
    ($(#[$doc:meta])* $type:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $type(pub(super) Token);

        impl From<u64> for $type {
            fn from(bits: u64) -> Self {
                Self(Token::new(bits))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

random_id! {
    /// Identifies a player, through renames and merges.
    PlayerId
}
random_id! {
    /// Identifies a puzzle, through renames and merges. Users see its `PuzzleId`.
    PuzzleUid
}
random_id! {
    /// Identifies a set of puzzles.
    SetId
}
random_id! {
    /// Tells one imported attempt from the others of the same player at the same puzzle.
    ImportKey
}
random_id! {
    /// Stands for a name or a key of an erased player. It confirms a guess, and gives nothing else away.
    Digest
}

impl ImportKey {
    /// The high 32 bits, then the low 32.
    pub fn halves(self) -> [u32; 2] {
        let bits = self.0.bits();
        [(bits >> u32::BITS) as u32, bits as u32]
    }
}
