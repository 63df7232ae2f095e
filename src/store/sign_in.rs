//! Signing in at the kiosk. Wrong passwords are counted in a file, so a new connection is no new start.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::domain::{Error, Name, Now, Password, PlayerId, Proof, Result, counted};

const LONGEST_WAIT: SignedDuration = SignedDuration::from_secs(60);
const FORGOTTEN_AFTER: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// A digest, since people type their password into the name field.
    name: u32,
    count: u32,
    last: Timestamp,
}

impl Failure {
    /// One second after the first failure, and twice as long after each one more.
    fn wait_left(&self, now: Timestamp) -> SignedDuration {
        let wait =
            SignedDuration::from_secs(1 << self.count.saturating_sub(1).min(6)).min(LONGEST_WAIT);
        wait - now.duration_since(self.last).abs()
    }
}

impl Store {
    /// An unknown name, a player with no password and a wrong password get the same answer.
    pub fn sign_in(
        &mut self,
        name: &Name,
        password: &Password,
        now: &Now,
    ) -> Result<(PlayerId, Proof)> {
        let digest = xxhash_rust::xxh3::xxh3_64(name.folded().as_bytes()) as u32;
        // The check runs under the lock, so that guesses cannot be made side by side.
        let signed_in = self.edit_live_state(now, |timers, state| {
            let failures = &mut timers.failures;
            failures
                .retain(|failure| now.instant.duration_since(failure.last).abs() < FORGOTTEN_AFTER);
            let earlier = failures
                .extract_if(.., |failure| failure.name == digest)
                .next();
            if let Some(wait) = earlier
                .as_ref()
                .map(|it| it.wait_left(now.instant))
                .filter(SignedDuration::is_positive)
            {
                let seconds = counted(wait.as_secs_f64().ceil() as usize, "second");
                return Err(Error::new(
                    "Too many wrong tries.",
                    format!("Wait {seconds}."),
                ));
            }
            let player = state.player_named(name);
            let proof = Proof::check(state, player, password);
            if proof.is_none() {
                let count = earlier.map_or(1, |failure| failure.count.saturating_add(1));
                failures.push(Failure {
                    name: digest,
                    count,
                    last: now.instant,
                });
            }
            Ok(player.map(|slot| state[slot].id).zip(proof))
        })?;
        signed_in
            .ok_or_else(|| Error::new("Wrong name or password.", "Try again, or ask your coach."))
    }
}
