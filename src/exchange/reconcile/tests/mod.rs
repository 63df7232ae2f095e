mod corrections;

use proptest::prelude::*;

use super::*;
use crate::{
    domain::{
        AttemptDetails, AttemptField, Elapsed, Ledger, Op, Outcome, PlayerField, PuzzleDetails,
        PuzzleField, PuzzleUid, State, Tag, Tier, When,
    },
    exchange::{Document, Export, Options},
    testing::{now, owner, seeded},
};

struct Plan {
    ops: Vec<Op>,
    report: Report,
}

fn plan_for(ledger: &Ledger, text: &str, destination: &Destination) -> Plan {
    let document = Document::from_reader(text.as_bytes(), &mut |_, _| ()).unwrap();
    let reading = document
        .read(&Options::default(), &now(), &mut |_, _| ())
        .unwrap();
    let mut draft = Draft::new(ledger.state());
    let report = reading.plan(destination, &mut draft).unwrap();
    Plan {
        ops: draft.into_ops(),
        report,
    }
}

fn for_ada() -> Destination {
    Destination {
        owner: Some(Owner::Named("Ada".parse().unwrap())),
        ..Destination::default()
    }
}

fn import(ledger: &mut Ledger, text: &str) -> Report {
    let Plan { ops, report } = plan_for(ledger, text, &for_ada());
    ledger.commit(&owner(), now().instant, ops).unwrap();
    assert_adds_nothing(ledger, text);
    report
}

#[track_caller]
fn assert_adds_nothing(ledger: &Ledger, text: &str) {
    assert_eq!(plan_for(ledger, text, &for_ada()).ops, []);
}

fn export(ledger: &Ledger) -> String {
    let mut bytes = Vec::new();
    Export {
        state: ledger.state(),
        only: None,
    }
    .write_csv(&mut bytes)
    .unwrap();
    String::from_utf8(bytes).unwrap()
}

fn push(ledger: &mut Ledger, op: impl FnOnce(&State) -> Op) {
    ledger.make(|draft| draft.push(op(draft.state())));
}

fn uid(state: &State, name: &str) -> PuzzleUid {
    state[state.puzzle_named(&name.parse().unwrap()).unwrap()].uid
}

fn edit_attempt(ledger: &mut Ledger, to: AttemptField) {
    push(ledger, |state| Op::EditAttempt {
        attempt: state.attempts().next().unwrap().1.reference,
        to,
    });
}

fn outcomes(ledger: &Ledger) -> Vec<Outcome> {
    ledger
        .state()
        .attempts()
        .map(|(_, attempt)| attempt.outcome)
        .collect()
}

#[test]
fn a_longer_file_adds_only_its_new_rows() {
    let mut ledger = Ledger::default();
    import(&mut ledger, "puzzle,outcome\na,abandoned\n");
    let report = import(
        &mut ledger,
        "puzzle,outcome\nb,solved\na,abandoned\na,abandoned\n",
    );
    assert_eq!(report.attempts, Count { added: 2, known: 1 });
    assert_eq!(report.puzzles, Count { added: 1, known: 1 });
}

#[test]
fn edits_renames_joins_and_removals_stand() {
    let file = "player,Title,Done,Topic\nBo,a,x,dp\nBo,b,x,dp\nBo,c,x,dp\nBo,d,x,dp\nBo,e,x,dp\n";
    let mut ledger = Ledger::default();
    import(&mut ledger, file);
    edit_attempt(&mut ledger, AttemptField::Outcome(Outcome::Helped));
    let edit = |name, to| {
        move |state: &State| Op::EditPuzzle {
            puzzle: uid(state, name),
            to,
        }
    };
    push(&mut ledger, edit("a", PuzzleField::Tags(Vec::new())));
    push(
        &mut ledger,
        edit("b", PuzzleField::Name("z".parse().unwrap())),
    );
    push(&mut ledger, |state| Op::JoinPuzzles {
        keep: uid(state, "z"),
        duplicate: uid(state, "c"),
    });
    push(&mut ledger, |state| Op::RemovePuzzle {
        puzzle: uid(state, "d"),
    });
    push(&mut ledger, |state| Op::RemoveAttempt {
        attempt: state.attempts().last().unwrap().1.reference,
    });
    push(&mut ledger, |state| Op::EditPlayer {
        player: state.players().next().unwrap().1.id,
        to: PlayerField::Name("Boris".parse().unwrap()),
    });
    assert_adds_nothing(&ledger, file);
    assert_adds_nothing(&ledger, &file.to_uppercase());
    assert_adds_nothing(&ledger, &export(&ledger));
}

#[test]
fn a_catalog_and_a_sheet_meet_in_either_order() {
    let catalog = "Title,Difficulty,Link\n\
        Two Sum,Easy,https://leetcode.com/problems/two-sum/\n\
        Three Ways,Hard,https://leetcode.com/problems/3-ways/\n";
    let sheet =
        "Problem,Solved\n1. two_sum,yes\nhttps://leetcode.com/problems/3-ways/description,yes\n";
    for files in [[catalog, sheet], [sheet, catalog]] {
        let mut ledger = Ledger::default();
        files.iter().for_each(|file| _ = import(&mut ledger, file));
        let found: Vec<_> = ledger
            .state()
            .puzzles()
            .map(|(_, it)| (it.tier, it.tally.solved))
            .collect();
        assert_eq!(found, [(Some(Tier::Easy), 1), (Some(Tier::Hard), 1)]);
    }
}

#[test]
fn a_number_joins_nothing_across_files_and_is_the_id_if_free() {
    let mut ledger = Ledger::default();
    import(&mut ledger, "#,Title\n1,a\n");
    import(&mut ledger, "#,Title\n1,b\n2,c\n");
    let state = ledger.state();
    let names = state
        .puzzles_by_id()
        .into_iter()
        .map(|slot| state[slot].name.as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["a", "c", "b"]);
}

fn submissions(results: &[&str]) -> String {
    let entry = |(index, result)| {
        serde_json::json!({
            "problem_id": "abc1_a", "user_id": "ada99", "result": result,
            "epoch_second": 1_700_000_000 + index,
        })
    };
    serde_json::Value::from_iter(results.iter().enumerate().map(entry)).to_string()
}

#[test]
fn a_later_accepted_submission_turns_the_abandon_into_a_solve() {
    let mut ledger = Ledger::default();
    import(&mut ledger, &submissions(&["WA"]));
    edit_attempt(
        &mut ledger,
        AttemptField::Note(Some("off by one".parse().unwrap())),
    );
    assert_eq!(
        import(&mut ledger, &submissions(&["WA", "AC", "WA"])).now_solved,
        1
    );
    assert_eq!(outcomes(&ledger), [Outcome::Solved]);
    assert_adds_nothing(&ledger, &submissions(&["WA"]));

    edit_attempt(&mut ledger, AttemptField::Outcome(Outcome::Abandoned));
    assert_adds_nothing(&ledger, &submissions(&["WA", "AC"]));
}

#[test]
fn a_handle_stays_with_the_player_who_claimed_it() {
    let mut ledger = Ledger::default();
    assert_eq!(
        import(&mut ledger, &submissions(&["AC"])).players[0]
            .name
            .as_str(),
        "Ada"
    );
    assert_eq!(
        plan_for(&ledger, &submissions(&["AC"]), &Destination::default()).ops,
        []
    );
}

#[test]
fn members_are_followed_by_id_and_namesakes_stay_apart() {
    let board = |first: &str| {
        let member = |name| serde_json::json!({ "name": name, "completion_day_level": {} });
        let members = serde_json::json!({ "1": member(first), "2": member("Alex") });
        serde_json::json!({ "event": "2025", "members": members }).to_string()
    };
    let mut ledger = Ledger::default();
    let names: Vec<_> = import(&mut ledger, &board("Alex"))
        .players
        .into_iter()
        .map(|it| it.name.to_string())
        .collect();
    assert_eq!(names, ["Alex", "Alex (aoc:2)"]);
    assert_adds_nothing(&ledger, &board("Alexandra"));
}

#[test]
fn an_untouched_checklist_adds_its_owner_and_a_catalog_nobody() {
    assert_eq!(
        import(&mut Ledger::default(), "Title,Done\na,no\n")
            .player_count()
            .added,
        1
    );
    assert_eq!(import(&mut Ledger::default(), "Title\na\n").players, []);
}

#[test]
fn a_list_becomes_a_set_once() {
    let mut ledger = Ledger::default();
    let (set, due) = ("Week 1".parse().ok(), "2026-04-01".parse().ok());
    let destination = Destination {
        owner: None,
        set,
        due,
    };
    let ops = plan_for(&ledger, "puzzle\nb\na\n", &destination).ops;
    ledger.commit(&owner(), now().instant, ops).unwrap();
    let (slot, set) = ledger.state().sets().next().unwrap();
    assert_eq!((ledger.state().puzzles_in(slot).count(), set.due), (2, due));
    assert_eq!(plan_for(&ledger, "puzzle\nb\na\n", &destination).ops, []);
}

const NOTE: &str = "[a=\",\n]{0,3}";
const AWKWARD: &str = "[aA1'=@\",;é _.-]{1,3}|NA|Total|puzzle|1\\. a|http://a\\.b/c";

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn an_export_imports_back_to_the_same_log(
        players in prop::collection::vec(AWKWARD, 1..4),
        puzzles in prop::collection::vec((AWKWARD, AWKWARD, 0..7_usize), 1..6),
        attempts in prop::collection::vec(
            (0..9_usize, 0..9_usize, 0..3_usize, prop::option::of(0..3_u32), 0..3_usize, NOTE),
            0..12,
        ),
    ) {
        let mut ledger = Ledger::default();
        for name in &players {
            if name.parse().is_ok_and(|name| ledger.state().player_named(&name).is_none()) {
                ledger.new_player(name);
            }
        }
        for (name, text, tier) in &puzzles {
            let name = name.parse().ok().filter(|it| ledger.state().puzzle_named(it).is_none());
            if let Some(name) = name {
                let details = PuzzleDetails {
                    tags: Tag::list(text).unwrap(),
                    note: text.parse().ok(),
                    link: "https://example.org/book".parse().ok(),
                    ..PuzzleDetails::new(name, Tier::ALL.get(*tier).copied())
                };
                ledger.make(|draft| draft.add_puzzle(details, None));
            }
        }
        for (player, puzzle, outcome, time, date, note) in attempts {
            let player = ledger.state().players().cycle().nth(player).map(|(_, it)| it.id);
            let puzzle = ledger.state().puzzles().cycle().nth(puzzle).map(|(_, it)| it.uid);
            let time = time.map(|time| Elapsed::nearest(f64::from(time) * 1.234));
            let date = ["", "2026-01-02", "2026-01-02T00:00:00+05:30"][date].parse::<When>().ok();
            let note = note.parse().ok();
            let effort = AttemptDetails { note, ..AttemptDetails::new(Outcome::ALL[outcome], time, date) };
            if let (Some(player), Some(puzzle)) = (player, puzzle) {
                ledger.make(|draft| draft.log(player, puzzle, effort));
            }
        }

        let (text, mut copy) = (export(&ledger), Ledger::default());
        assert_adds_nothing(&ledger, &text);
        import(&mut copy, &text);
        prop_assert_eq!(export(&copy), text);
    }
}
