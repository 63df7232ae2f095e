//! What the unit tests share: a fixed clock, fixed seeds, and short ways to fill a ledger.

use std::{fmt::Debug, str::FromStr};

use jiff::tz::TimeZone;
use proptest::test_runner::{Config, RngSeed};

use crate::domain::{
    Actor, AttemptDetails, Draft, Front, Ledger, Now, Outcome, PasswordHash, PlayerSlot, Points,
    PuzzleDetails, PuzzleSlot, Tag, Tier,
};

/// Configures a property test to try the same `cases` cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Noon on Wednesday, 11 March 2026, in UTC.
pub fn now() -> Now {
    Now {
        instant: "2026-03-11T12:00:00Z".parse().unwrap(),
        zone: TimeZone::UTC,
    }
}

/// An actor who holds every right.
pub fn owner() -> Actor {
    Actor::at(Front::Library)
}

/// Each of these methods commits one change as [`owner`] at [`now`], and panics if it is refused.
impl Ledger {
    /// Commits what `build` drafts, and returns what `build` returns.
    pub fn make<T>(&mut self, build: impl FnOnce(&mut Draft) -> T) -> T {
        self.draft_and_commit(&owner(), now().instant, |draft| Ok(build(draft)))
            .unwrap()
    }

    /// Adds a player with no starting XP.
    pub fn new_player(&mut self, name: &str) -> PlayerSlot {
        let name = name.parse().unwrap();
        let id = self.make(|draft| draft.add_player(name, Points::default(), Vec::new()));
        self.state().player_slot(id).unwrap()
    }

    /// Adds a puzzle. Its `tags` are separated by commas.
    pub fn new_puzzle(&mut self, name: &str, tier: Option<Tier>, tags: &str) -> PuzzleSlot {
        let mut details = PuzzleDetails::new(name.parse().unwrap(), tier);
        details.tags = Tag::list(tags).unwrap();
        let uid = self.make(|draft| draft.add_puzzle(details, None));
        self.state().puzzle_slot(uid).unwrap()
    }

    /// Logs an attempt. An empty `time` or `date` means that it has none.
    pub fn new_attempt(
        &mut self,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
        outcome: Outcome,
        time: &str,
        date: &str,
    ) {
        let player = self.state()[player].id;
        let puzzle = self.state()[puzzle].uid;
        let details = AttemptDetails::new(outcome, parse_optional(time), parse_optional(date));
        self.make(|draft| draft.log(player, puzzle, details));
    }
}

/// Parses the text, unless it is empty.
fn parse_optional<T: FromStr<Err: Debug>>(text: &str) -> Option<T> {
    if text.is_empty() {
        return None;
    }
    Some(text.parse().unwrap())
}

/// A well-formed hash that differs with `salt`. Real hashing would be far too slow.
pub fn password_hash(salt: u64) -> PasswordHash {
    let digest = "7o511mZhK8FBcfOvOPitmAdKZ50t+FRSVryPbb3FCxA";
    let text = format!("$argon2id$v=19$m=19456,t=2,p=1${salt:020}${digest}");
    text.parse().unwrap()
}
