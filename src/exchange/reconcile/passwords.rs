//! Makes first passwords for the players of an imported roster.

use foldhash::HashMap;
use rand::seq::IndexedRandom;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};

use super::report::{Report, ReportedPlayer};
use crate::domain::{Draft, Error, Name, Password, PasswordHash, Result, State};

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
    hash: PasswordHash,
}

impl Report {
    /// Makes a random password for each of the import's players who has none. It sets none of them.
    pub fn make_first_passwords(&self, state: &State) -> Result<Vec<FirstPassword>> {
        // Hashing is slow by design, so a long roster needs every core.
        self.players
            .par_iter()
            .filter(|player| !has_password(state, player))
            .map(make_password)
            .collect()
    }
}

/// Adds the passwords to the draft of the import that `report` describes. Fails unless each still
/// belongs to a player of that import who has none.
pub fn set_first_passwords(
    passwords: &[FirstPassword],
    report: &Report,
    draft: &mut Draft,
) -> Result<()> {
    let players: HashMap<&Name, &ReportedPlayer> = report
        .players
        .iter()
        .map(|player| (&player.name, player))
        .collect();
    for first in passwords {
        match players.get(&first.player) {
            Some(player) if !has_password(draft.state(), player) => {
                draft.set_password(player.id, first.hash.clone());
            }
            _ => {
                return Err(Error::conflict(
                    format!(
                        "{} has just been renamed, or given a password.",
                        first.player
                    ),
                    "Import the file again.",
                ));
            }
        }
    }
    Ok(())
}

fn has_password(state: &State, player: &ReportedPlayer) -> bool {
    let slot = state.player_slot(player.id);
    slot.is_some_and(|slot| state[slot].password.is_some())
}

fn make_password(player: &ReportedPlayer) -> Result<FirstPassword> {
    let password = random_password();
    Ok(FirstPassword {
        player: player.name.clone(),
        hash: password.parse::<Password>()?.hash()?,
        password,
    })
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
