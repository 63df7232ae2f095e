//! Reads the random ids from text.

use std::str::FromStr;

use super::random::{Digest, ImportKey, PlayerId, PuzzleUid, SetId, Token};
use crate::domain::{
    Error, Result,
    value::{printable::quoted, serde_text::serde_as_text},
};

/// How many hexadecimal digits a token has.
const TOKEN_DIGITS: usize = 16;

impl FromStr for Token {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // `from_str_radix` alone would also accept upper case, a leading `+` and fewer digits.
        let has_upper_case = text.bytes().any(|byte| byte.is_ascii_uppercase());
        if text.len() != TOKEN_DIGITS || text.starts_with('+') || has_upper_case {
            return Err(not_an_id(text));
        }
        match u64::from_str_radix(text, 16) {
            Ok(0) | Err(_) => Err(not_an_id(text)),
            Ok(bits) => Ok(Self::new(bits)),
        }
    }
}

/// Implements `FromStr` and serde for an id that wraps a [`Token`].
macro_rules! parse_as_token {
    ($type:ident) => {
        impl FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                text.parse().map(Self)
            }
        }

        serde_as_text!($type);
    };
}

parse_as_token!(PlayerId);
parse_as_token!(PuzzleUid);
parse_as_token!(SetId);
parse_as_token!(ImportKey);
parse_as_token!(Digest);

/// The error for text that stands where a file should have an id.
pub(super) fn not_an_id(text: &str) -> Error {
    Error::invalid(
        format!("{} is not an id.", quoted(text)),
        "Put back the id that stood there.",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_sixteen_lower_case_hex_digits_and_not_zero() {
        assert_eq!("00000000000000af".parse(), Ok(Token::new(0xaf)));
        assert_eq!("ffffffffffffffff".parse(), Ok(Token::new(u64::MAX)));
        for text in [
            "",
            "af",
            "000000000000000af",
            "00000000000000AF",
            "+0000000000000af",
            "00000000000000é",
            "0000000000000000",
        ] {
            assert!(text.parse::<Token>().is_err(), "{text}");
        }
    }
}
