//! Passwords and their Argon2id hashes. Neither can be printed by accident.

use std::{fmt, str::FromStr};

use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc};
use serde::Serialize;

use super::deserialize_from_text;
use crate::domain::{Error, Result};

#[derive(Clone, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    pub const LONGEST: usize = 1024;

    /// Hashes with a fresh salt.
    pub fn hash(&self) -> Result<PasswordHash> {
        match Argon2::default().hash_password(self.0.as_bytes()) {
            Ok(hash) => Ok(PasswordHash(hash.to_string())),
            Err(error) => Err(Error::new(
                format!("The password could not be hashed: {error}."),
                "Try again.",
            )),
        }
    }

    /// With no hash the answer is no, after the same work, so that timing gives no name away.
    pub fn matches(&self, hash: Option<&PasswordHash>) -> bool {
        match hash.and_then(|hash| phc::PasswordHash::new(&hash.0).ok()) {
            Some(hash) => Argon2::default()
                .verify_password(self.0.as_bytes(), &hash)
                .is_ok(),
            None => {
                drop(self.hash());
                false
            }
        }
    }
}

impl FromStr for Password {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.len() {
            0 => Err(Error::new("The password is empty.", "Type one.")),
            1..=Self::LONGEST => Ok(Self(text.into())),
            _ => Err(Error::new(
                "The password is longer than the limit of 1,024 bytes.",
                "Shorten it.",
            )),
        }
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// A salted hash in the PHC string form.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct PasswordHash(String);

impl FromStr for PasswordHash {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A file names its own costs, and must not be able to ask for gigabytes or hours.
        let affordable = |cost: argon2::Params| cost.m_cost() <= 256 * 1024 && cost.t_cost() <= 16;
        let usable = phc::PasswordHash::new(text).is_ok_and(|hash| {
            hash.algorithm.as_str() == "argon2id"
                && argon2::Params::try_from(&hash).is_ok_and(affordable)
        });
        usable.then(|| Self(text.into())).ok_or_else(|| {
            Error::new(
                "The password hash is not a usable Argon2id hash.",
                "Set a new password.",
            )
        })
    }
}

deserialize_from_text!(PasswordHash);

impl fmt::Debug for PasswordHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PasswordHash(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_salted_argon2id_and_knows_only_its_password() {
        let password: Password = "open sesame".parse().unwrap();
        let hash = password.hash().unwrap();
        assert!(hash.0.starts_with("$argon2id$"));
        assert_ne!(hash, password.hash().unwrap());
        assert!(password.matches(Some(&hash)));
        assert!(!password.matches(None));
        assert!(
            !"Open sesame"
                .parse::<Password>()
                .unwrap()
                .matches(Some(&hash))
        );
        assert!(
            hash.0
                .replace("m=19456", "m=4000000000")
                .parse::<PasswordHash>()
                .is_err()
        );
    }
}
