//! Stores values as their text, so that a file is checked by the same parser as the keyboard.

use std::str::FromStr;

use compact_str::CompactString;
use serde::{Deserialize, Deserializer, de};

use crate::domain::Error;

/// Implements `Serialize` through a type's `Display`, and `Deserialize` through its `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::domain::value::serde_text::deserialize_text(deserializer)
            }
        }
    };
}

pub(super) use serde_as_text;

/// Deserializes a string and parses it as a `T`.
pub fn deserialize_text<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: FromStr<Err = Error>,
    D: Deserializer<'de>,
{
    let text = CompactString::deserialize(deserializer)?;
    text.parse().map_err(serde_error)
}

/// Turns a parser's error into a deserializer's, which keeps only the cause.
pub fn serde_error<E: de::Error>(error: Error) -> E {
    E::custom(error.cause())
}
