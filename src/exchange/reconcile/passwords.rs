//! First passwords for a roster.

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Report, ReportedPlayer};
use crate::domain::{Draft, Name, Op, Password, Result};

/// To be shown once. It has no `Debug`, so that it gets into no message.
pub struct FirstPassword {
    pub player: Name,
    pub password: String,
}

impl Report {
    /// Adds to the import's change a password for each of its players who has none.
    pub fn give_first_passwords(&self, draft: &mut Draft) -> Result<Vec<FirstPassword>> {
        let state = draft.state();
        let lacks_one = |player: &&ReportedPlayer| {
            state
                .player_slot(player.id)
                .is_none_or(|slot| state[slot].password.is_none())
        };
        let make = |player: &ReportedPlayer| {
            let password = random_password();
            let op = Op::SetPassword {
                player: player.id,
                hash: password.parse::<Password>()?.hash()?,
            };
            Ok((
                op,
                FirstPassword {
                    player: player.name.clone(),
                    password,
                },
            ))
        };
        let (ops, passwords): (Vec<_>, _) = self
            .players
            .par_iter()
            .filter(lacks_one)
            .map(make)
            .collect::<Result<_>>()?;
        ops.into_iter().for_each(|op| draft.push(op));
        Ok(passwords)
    }
}

/// `k7mq-x2ve-9hrd`: 59 bits, with no characters that look alike on a slip of paper.
fn random_password() -> String {
    const ALPHABET: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
    let group = || -> String {
        (0..4)
            .filter_map(|_| ALPHABET.choose(&mut rand::rng()))
            .map(|it| char::from(*it))
            .collect()
    };
    [group(), group(), group()].join("-")
}
