//! Passwords and their Argon2id hashes. Neither can be printed by accident.

use std::{fmt, str::FromStr};

use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier, password_hash::phc};
use serde::{Deserialize, Deserializer, Serialize};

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

    /// Hashes the password with a fresh salt.
    pub fn hash(&self) -> Result<PasswordHash> {
        match Argon2::default().hash_password(self.0.as_bytes()) {
            Ok(hash) => Ok(PasswordHash(hash.to_string())),
            // The costs are fixed and valid, so what failed is the system's source of salt.
            Err(error) => Err(Error::io(
                format!("The password could not be hashed: {error}."),
                "Try again.",
            )),
        }
    }

    /// Whether `hash` was made from this password. With no hash, the answer is no.
    pub fn matches(&self, hash: Option<&PasswordHash>) -> bool {
        let Some(hash) = hash.and_then(PasswordHash::parsed) else {
            // Do the same work anyway, so that the time taken does not reveal which names exist.
            let _ = self.hash();
            return false;
        };
        Argon2::default()
            .verify_password(self.0.as_bytes(), &hash)
            .is_ok()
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
}
