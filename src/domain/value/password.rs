//! Passwords and their Argon2id hashes. Neither can be printed by accident.

use std::{fmt, str::FromStr};

use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier, password_hash::phc};
use serde::{Deserialize, Deserializer, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::serde_text::deserialize_text;
use crate::domain::{Error, Result};

// A stored hash names its own costs. These limits stop a file from asking for gigabytes or hours.
const MAX_MEMORY_KIB: u32 = 256 * 1024;
const MAX_ITERATIONS: u32 = 16;

/// A password as it was typed.
#[derive(Clone, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    /// The limit on a password's length, in bytes.
    pub const LONGEST: usize = 1024;

    /// Hashes the password with a fresh salt. It is composed first (NFC), since keyboards differ in
    /// whether they send `é` as one character or two.
    pub fn hash(&self) -> Result<PasswordHash> {
        PasswordHash::of(&self.composed())
    }

    /// Whether `hash` was made from this password. With no hash, the answer is no.
    pub fn matches(&self, hash: Option<&PasswordHash>) -> bool {
        let spellings = self.spellings();
        let Some(hash) = hash.and_then(PasswordHash::parsed) else {
            // Do the same work anyway, so that the time taken does not reveal which names exist.
            for spelling in &spellings {
                let _ = PasswordHash::of(spelling);
            }
            return false;
        };
        spellings.iter().any(|spelling| {
            Argon2::default()
                .verify_password(spelling.as_bytes(), &hash)
                .is_ok()
        })
    }

    fn composed(&self) -> String {
        self.0.nfc().collect()
    }

    /// The spellings that a stored hash may have been made from. Logs of format 1 hold hashes of
    /// passwords just as they were typed.
    fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.composed(), self.0.clone(), self.0.nfd().collect()];
        spellings.dedup();
        spellings
    }
}

impl FromStr for Password {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.is_empty() {
            return Err(Error::invalid("The password is empty.", "Type one."));
        }
        if text.len() > Self::LONGEST {
            return Err(Error::invalid(
                "The password is longer than the limit of 1,024 bytes.",
                "Shorten it.",
            ));
        }
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// A salted hash of a password, in the PHC string form.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct PasswordHash(String);

impl PasswordHash {
    /// Hashes exactly this text, with a fresh salt.
    fn of(text: &str) -> Result<Self> {
        match Argon2::default().hash_password(text.as_bytes()) {
            Ok(hash) => Ok(Self(hash.to_string())),
            // The costs are fixed and valid, so what failed is the system's source of salt.
            Err(error) => Err(Error::io(
                format!("The password could not be hashed: {error}."),
                "Try again.",
            )),
        }
    }

    fn parsed(&self) -> Option<phc::PasswordHash> {
        phc::PasswordHash::new(&self.0).ok()
    }

    /// Whether this is an Argon2id hash whose costs are within the limits.
    fn is_usable(&self) -> bool {
        let Some(hash) = self.parsed() else {
            return false;
        };
        let Ok(costs) = Params::try_from(&hash) else {
            return false;
        };
        hash.algorithm.as_str() == "argon2id"
            && costs.m_cost() <= MAX_MEMORY_KIB
            && costs.t_cost() <= MAX_ITERATIONS
    }
}

impl FromStr for PasswordHash {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let hash = Self(text.to_owned());
        if !hash.is_usable() {
            return Err(Error::invalid(
                "The password hash is not a usable Argon2id hash.",
                "Set a new password.",
            ));
        }
        Ok(hash)
    }
}

impl<'de> Deserialize<'de> for PasswordHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text(deserializer)
    }
}

impl fmt::Debug for PasswordHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PasswordHash(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn password(text: &str) -> Password {
        text.parse().unwrap()
    }

    #[test]
    fn a_hash_is_salted_argon2id_and_matches_only_its_password() {
        let right = password("open sesame");
        let hash = right.hash().unwrap();
        assert!(hash.0.starts_with("$argon2id$"));
        assert_ne!(hash, right.hash().unwrap());
        assert!(right.matches(Some(&hash)));
        assert!(!right.matches(None));
        assert!(!password("Open sesame").matches(Some(&hash)));
    }

    #[test]
    fn a_hash_that_needs_too_much_memory_is_refused() {
        let hash = password("open sesame").hash().unwrap();
        let costly = hash.0.replace("m=19456", "m=4000000000");
        assert!(costly.parse::<PasswordHash>().is_err());
    }

    const COMPOSED: &str = "caf\u{e9} cr\u{e8}me";
    const DECOMPOSED: &str = "cafe\u{301} cre\u{300}me";
    const MIXED: &str = "caf\u{e9} cre\u{300}me";

    #[test]
    fn a_password_matches_however_its_accents_are_encoded() {
        let hash = password(MIXED).hash().unwrap();
        for typed in [COMPOSED, DECOMPOSED, MIXED] {
            assert!(password(typed).matches(Some(&hash)), "{typed:?}");
        }
        assert!(!password("cafe creme").matches(Some(&hash)));
    }

    #[test]
    fn a_stored_hash_of_a_password_that_was_not_composed_still_matches() {
        for (set, typed) in [
            (DECOMPOSED, DECOMPOSED),
            (DECOMPOSED, COMPOSED),
            (MIXED, MIXED),
        ] {
            let hash = PasswordHash::of(set).unwrap();
            assert!(password(typed).matches(Some(&hash)), "{set:?} {typed:?}");
        }
    }
}
