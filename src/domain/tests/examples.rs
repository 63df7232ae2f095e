//! Examples of what the naive model leaves out: joined players, moved attempts and sets.

use crate::domain::{
    AttemptDetails, AttemptField, ImportKey, Ledger, Op, Outcome, PuzzleSlot, SetField, SetId, Tier,
};

fn add_set(ledger: &mut Ledger, name: &str, puzzles: &[PuzzleSlot]) -> SetId {
    ledger.make(|draft| {
        let uids = puzzles.iter().map(|&slot| draft.state()[slot].uid);
        let included = SetField::Include(uids.collect());
        let set = draft.add_set(name.parse().unwrap());
        draft.edit_set(set, included);
        set
    })
}

#[test]
fn joined_players_are_paid_once_and_answer_to_both_ids() {
    let mut ledger = Ledger::default();
    let madam = ledger.new_player("Madam");
    let steve = ledger.new_player("Steve");
    let both = ledger.new_puzzle("both", Some(Tier::Hard), "");
    let his = ledger.new_puzzle("his", Some(Tier::Easy), "");
    ledger.new_attempt(madam, both, Outcome::Solved, "", "2026-03-02");
    ledger.new_attempt(steve, both, Outcome::Solved, "", "2026-03-01");
    ledger.new_attempt(steve, his, Outcome::Solved, "", "");
    let keep = ledger.state()[madam].id;
    let duplicate = ledger.state()[steve].id;

    ledger.make(|draft| draft.push(Op::JoinPlayers { keep, duplicate }));

    let state = ledger.state();
    assert_eq!(state[madam].xp, 50);
    assert_eq!(state[madam].solved, 2);
    assert_eq!(state[both].tally.attempted, 1);
    assert_eq!(state.attempts_between(madam, both).len(), 2);
    assert_eq!(state.player_slot(duplicate), Some(madam));
    assert_eq!(state.ids_of(madam).len(), 2);
}

#[test]
fn a_moved_attempt_is_paid_by_its_new_puzzle_and_keeps_its_import_key() {
    let mut ledger = Ledger::default();
    let madam = ledger.new_player("Madam");
    let easy = ledger.new_puzzle("easy", Some(Tier::Easy), "");
    let hard = ledger.new_puzzle("hard", Some(Tier::Hard), "");
    let key = ImportKey::from(7);
    ledger.make(|draft| {
        let state = draft.state();
        let details = AttemptDetails::new(Outcome::Solved, None, None);
        let mut attempt = draft.new_attempt(state[madam].id, state[easy].uid, details);
        attempt.key = Some(key);
        draft.push(Op::Attempt(attempt));
    });
    let attempt = ledger.state().imported_attempt(madam, easy, key).unwrap();

    let moved = AttemptField::Puzzle(ledger.state()[hard].uid);
    ledger.make(|draft| draft.correct_attempt(attempt, [moved]));

    let state = ledger.state();
    assert_eq!(state[madam].xp, 40);
    assert_eq!(state[easy].tally.attempted, 0);
    assert_eq!(state.attempts_at(hard), [attempt]);
    assert_eq!(state.imported_attempt(madam, easy, key), Some(attempt));
    assert_eq!(state.imported_attempt(madam, hard, key), None);
}

#[test]
fn joined_puzzles_take_the_earlier_place_in_a_set_and_share_their_tags() {
    let mut ledger = Ledger::default();
    let first = ledger.new_puzzle("first", None, "DP, graphs");
    let second = ledger.new_puzzle("second", None, "");
    let third = ledger.new_puzzle("third", None, "dp");
    let set = add_set(&mut ledger, "homework", &[first, second, third, first]);
    let keep = ledger.state()[third].uid;
    let duplicate = ledger.state()[first].uid;

    ledger.make(|draft| draft.push(Op::JoinPuzzles { keep, duplicate }));

    let state = ledger.state();
    let puzzles: Vec<_> = state.puzzles_in(state.set_slot(set).unwrap()).collect();
    assert_eq!(puzzles, [third, second]);
    let tags: Vec<_> = state[third].tags.iter().map(|tag| tag.as_str()).collect();
    assert_eq!(tags, ["dp", "graphs"]);
}

#[test]
fn renaming_or_removing_a_set_frees_its_name() {
    let mut ledger = Ledger::default();
    let set = add_set(&mut ledger, "week 1", &[]);

    let renamed = SetField::Name("Week 2".parse().unwrap());
    ledger.make(|draft| draft.edit_set(set, renamed));
    assert!(ledger.state().find_set("week 1").is_err());
    assert!(ledger.state().find_set("WEEK 2").is_ok());

    ledger.make(|draft| draft.push(Op::RemoveSet { set }));
    assert!(ledger.state().find_set("Week 2").is_err());
}
