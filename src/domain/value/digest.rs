//! What is kept of an erased player, so that they are known if a file brings them again.

use blake2::{Blake2b128, Digest as _};

use super::{
    id::Digest,
    text::{Name, SiteKey},
};

// Logs store these digests, so how they are made must never change.
impl Digest {
    /// The digest of a name. Names that look alike, in any letter case, have the same one.
    pub fn of_name(name: &Name) -> Self {
        Self::of("name:", &name.folded_look())
    }

    /// The digest of a key.
    pub fn of_key(key: &SiteKey) -> Self {
        Self::of("key:", key.as_str())
    }

    fn of(kind: &str, text: &str) -> Self {
        let hash = Blake2b128::new()
            .chain_update(kind)
            .chain_update(text)
            .finalize();
        let bits = u128::from_be_bytes(hash.into());
        Self::from((bits >> u64::BITS) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_is_the_start_of_the_blake2b_hash() {
        let name = "STE\u{200b}VE".parse().unwrap();
        assert_eq!(Digest::of_name(&name).to_string(), "77387d0d6f0681b1");
        let key = "codeforces:ada".parse().unwrap();
        assert_eq!(Digest::of_key(&key).to_string(), "4515b5baacbb94e2");
    }
}
