//! What the unit tests share: a fixed clock, fixed seeds and a short way to fill a ledger.

use proptest::test_runner::{Config, RngSeed};

use crate::domain::*;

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
        zone: jiff::tz::TimeZone::UTC,
    }
}

/// An actor who may do anything.
pub fn owner() -> Actor {
    Actor::at(Front::Library)
}

/// For tests only: each method panics on a refusal.
impl Ledger {
    pub fn make<T>(&mut self, build: impl FnOnce(&mut Draft) -> T) -> T {
        self.draft_and_commit(&owner(), now().instant, |draft| Ok(build(draft)))
            .unwrap()
    }

    pub fn new_player(&mut self, name: &str) -> PlayerSlot {
        let id = self
            .make(|draft| draft.add_player(name.parse().unwrap(), Points::default(), Vec::new()));
        self.state().player_slot(id).unwrap()
    }

    /// `tags` is a list with commas.
    pub fn new_puzzle(&mut self, name: &str, tier: Option<Tier>, tags: &str) -> PuzzleSlot {
        let details = PuzzleDetails {
            tags: Tag::list(tags).unwrap(),
            ..PuzzleDetails::new(name.parse().unwrap(), tier)
        };
        let uid = self.make(|draft| draft.add_puzzle(details, None));
        self.state().puzzle_slot(uid).unwrap()
    }

    /// An empty `time` or `date` is none.
    pub fn new_attempt(
        &mut self,
        player: PlayerSlot,
        puzzle: PuzzleSlot,
        outcome: Outcome,
        time: &str,
        date: &str,
    ) {
        let time = (!time.is_empty()).then(|| time.parse().unwrap());
        let date = (!date.is_empty()).then(|| date.parse().unwrap());
        let (player, puzzle) = (self.state()[player].id, self.state()[puzzle].uid);
        self.make(|draft| draft.log(player, puzzle, AttemptDetails::new(outcome, time, date)));
    }
}
