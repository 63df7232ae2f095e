//! Makes first passwords for the players of an imported roster.

use rand::seq::IndexedRandom;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::report::{Report, ReportedPlayer};
use crate::domain::{Draft, Name, Op, Password, Result, State};

/// Has no characters that look alike on a slip of paper.
const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const GROUPS: usize = 3;
const GROUP_LENGTH: usize = 4;

/// A new password, to be shown once. It has no `Debug`, so that it cannot get into a message.
pub struct FirstPassword {
    /// Whose it is.
    pub player: Name,
    /// The password in the clear.
    pub password: String,
}

/// A new password, and the op that stores its hash.
struct HashedPassword {
    shown: FirstPassword,
    op: Op,
}

impl Report {
    /// Adds to the import's draft a random password for each of its players who has none, and
    /// returns those passwords.
    pub fn give_first_passwords(&self, draft: &mut Draft) -> Result<Vec<FirstPassword>> {
        let state = draft.state();
        // Hashing is slow by design, so a long roster needs every core.
        let hashed: Vec<HashedPassword> = self
            .players
            .par_iter()
            .filter(|player| !has_password(state, player))
            .map(make_password)
            .collect::<Result<_>>()?;

        let mut passwords = Vec::new();
        for password in hashed {
            draft.push(password.op);
            passwords.push(password.shown);
        }
        Ok(passwords)
    }
}

fn has_password(state: &State, player: &ReportedPlayer) -> bool {
    let slot = state.player_slot(player.id);
    slot.is_some_and(|slot| state[slot].password.is_some())
}

fn make_password(player: &ReportedPlayer) -> Result<HashedPassword> {
    let password = random_password();
    let op = Op::SetPassword {
        player: player.id,
        hash: password.parse::<Password>()?.hash()?,
    };
    let shown = FirstPassword {
        player: player.name.clone(),
        password,
    };
    Ok(HashedPassword { shown, op })
}

/// A password such as `k7mq-x2ve-9hrd`, which has 59 random bits.
fn random_password() -> String {
    let groups: Vec<String> = (0..GROUPS).map(|_| random_group()).collect();
    groups.join("-")
}

fn random_group() -> String {
    let mut rng = rand::rng();
    (0..GROUP_LENGTH)
        .filter_map(|_| ALPHABET.choose(&mut rng))
        .map(|&byte| char::from(byte))
        .collect()
}
