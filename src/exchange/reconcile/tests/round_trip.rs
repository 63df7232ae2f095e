//! Tests that the CSV export of any log imports back to the same log.

use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
};

use super::support::*;
use crate::{
    domain::{AttemptDetails, Elapsed, Ledger, Outcome, PuzzleDetails, Tag, Tier},
    testing::seeded,
};

/// Text that a spreadsheet or an import could take for something else.
const AWKWARD_TEXT: &str = "[aA1'=@\",;é _.-]{1,3}|NA|Total|puzzle|1\\. a|http://a\\.b/c";
const AWKWARD_NOTE: &str = "[a=\",\n]{0,3}";
const OUTCOMES: &[Outcome] = &[Outcome::Solved, Outcome::Helped, Outcome::Abandoned];
const DATES: &[&str] = &["", "2026-01-02", "2026-01-02T00:00:00+05:30"];

#[derive(Debug)]
struct RandomPuzzle {
    name: String,
    /// Serves as both its tags and its note.
    text: String,
    tier: Option<Tier>,
}

#[derive(Debug)]
struct RandomAttempt {
    player: Index,
    puzzle: Index,
    details: AttemptDetails,
}

prop_compose! {
    fn random_puzzle()(
        name in AWKWARD_TEXT,
        text in AWKWARD_TEXT,
        tier in option::weighted(0.85, select(&Tier::ALL)),
    ) -> RandomPuzzle {
        RandomPuzzle { name, text, tier }
    }
}

prop_compose! {
    fn random_attempt()(
        player in any::<Index>(),
        puzzle in any::<Index>(),
        outcome in select(OUTCOMES),
        seconds in option::of(select(&[0.0, 1.234, 2.468])),
        date in select(DATES),
        note in AWKWARD_NOTE,
    ) -> RandomAttempt {
        let time = seconds.map(Elapsed::nearest);
        let mut details = AttemptDetails::new(outcome, time, date.parse().ok());
        details.note = note.parse().ok();
        RandomAttempt { player, puzzle, details }
    }
}

/// Adds the player, unless the name is not valid or is taken.
fn add_player(ledger: &mut Ledger, name: &str) {
    if let Ok(parsed) = name.parse()
        && ledger.state().player_named(&parsed).is_none()
    {
        ledger.new_player(name);
    }
}

/// Adds the puzzle, unless its name is not valid or is taken.
fn add_puzzle(ledger: &mut Ledger, puzzle: RandomPuzzle) {
    if let Ok(name) = puzzle.name.parse()
        && ledger.state().puzzle_named(&name).is_none()
    {
        let details = PuzzleDetails {
            tags: Tag::list(&puzzle.text).unwrap(),
            note: puzzle.text.parse().ok(),
            link: "https://example.org/book".parse().ok(),
            ..PuzzleDetails::new(name, puzzle.tier)
        };
        ledger.make(|draft| draft.add_puzzle(details, None));
    }
}

/// Adds the attempt, unless the log has no player or no puzzle.
fn add_attempt(ledger: &mut Ledger, attempt: RandomAttempt) {
    let state = ledger.state();
    let players: Vec<_> = state.players().map(|(_, player)| player.id).collect();
    let puzzles: Vec<_> = state.puzzles().map(|(_, puzzle)| puzzle.uid).collect();
    if players.is_empty() || puzzles.is_empty() {
        return;
    }
    let player = *attempt.player.get(&players);
    let puzzle = *attempt.puzzle.get(&puzzles);
    ledger.make(|draft| draft.log(player, puzzle, attempt.details));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_export_imports_back_to_the_same_log(
        players in vec(AWKWARD_TEXT, 1..4),
        puzzles in vec(random_puzzle(), 1..6),
        attempts in vec(random_attempt(), 0..12),
    ) {
        let mut ledger = Ledger::default();
        for name in players {
            add_player(&mut ledger, &name);
        }
        for puzzle in puzzles {
            add_puzzle(&mut ledger, puzzle);
        }
        for attempt in attempts {
            add_attempt(&mut ledger, attempt);
        }

        let exported = export(&ledger);
        assert_adds_nothing(&ledger, &exported);
        let mut copy = Ledger::default();
        import(&mut copy, &exported);
        prop_assert_eq!(export(&copy), exported);
    }
}
