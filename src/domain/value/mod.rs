//! Values that are valid once they exist: each is checked where it is parsed.

mod elapsed;
mod id;
mod link;
mod now;
mod outcome;
mod password;
mod printable;
mod text;
mod tier;
mod when;
mod xp;

pub use elapsed::Elapsed;
pub use id::{AttemptId, AttemptRef, ChangeId, ImportKey, PlayerId, PuzzleId, PuzzleUid, SetId};
pub use link::Link;
pub use now::Now;
pub use outcome::Outcome;
pub use password::{Password, PasswordHash};
pub use printable::{chance, counted, grouped, percent, printable, quoted};
pub use text::{BoardText, Name, Note, SiteKey, Source, Tag, loose};
pub use tier::Tier;
pub use when::{Day, DayEnd, When};
pub use xp::{Level, LevelCurve, Multiplier, Points, Xp};

/// Stores a type as its text, so that a file is checked by the same rule as the keyboard.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }
        $crate::domain::value::deserialize_from_text!($type);
    };
}

macro_rules! deserialize_from_text {
    ($type:ty) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let text = compact_str::CompactString::deserialize(input)?;
                text.parse().map_err($crate::domain::value::invalid)
            }
        }
    };
}

use {deserialize_from_text, serde_as_text};

fn invalid<E: serde::de::Error>(refusal: super::Error) -> E {
    E::custom(refusal.cause())
}
