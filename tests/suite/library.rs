//! The public library, as another program would use it.

use std::time::Duration;

use solvelog::{Database, ErrorKind, PuzzleId, Status, Tier};

use crate::sandbox::{Sandbox, in_repository};

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

#[test]
fn the_nine_operations_give_the_worked_example() {
    let mut log = Database::new();
    let ids = Tier::ALL.map(|tier| log.add_puzzle(None, tier.name(), tier).unwrap());
    assert_eq!(
        [
            log.add_player("Madam", Some("first")),
            log.add_player("Steve", None),
            log.add_player("MADAM", None)
        ],
        [Ok(true), Ok(true), Ok(false)]
    );
    for (player, puzzle, time) in [
        ("Madam", 1, 10),
        ("Madam", 4, 20),
        ("Madam", 6, 30),
        ("Steve", 5, 40),
        ("Steve", 3, 50),
        ("Steve", 2, 60),
    ] {
        log.puzzle_solved(player, PuzzleId(puzzle), seconds(time))
            .unwrap();
    }
    log.puzzle_abandoned("Steve", ids[0], None).unwrap();

    let players: Vec<_> = log
        .players()
        .into_iter()
        .map(|it| (it.xp, it.level, it.log))
        .collect();
    assert_eq!(
        players,
        [
            (165, 6, [1, 4, 6].map(PuzzleId).into()),
            (110, 5, [5, 3, 2].map(PuzzleId).into())
        ]
    );
    let statuses: Vec<_> = log
        .player_statistics("steve")
        .unwrap()
        .puzzles
        .into_iter()
        .map(|(_, status)| status)
        .collect();
    assert_eq!(
        statuses[..4],
        [
            Status::Abandoned,
            Status::Solved(Some(seconds(60))),
            Status::Solved(Some(seconds(50))),
            Status::NotAttempted
        ]
    );
    let first = log.puzzle_statistics(ids[0]).unwrap();
    assert_eq!(
        (
            first.puzzle.points,
            first.attempted,
            first.solved,
            first.average_time
        ),
        (5, 2, 1, Some(seconds(10)))
    );
    assert_eq!(
        [Tier::VeryEasy, Tier::Hard]
            .map(|tier| log.unattempted_puzzles("Steve", tier).unwrap().len()),
        [0, 1]
    );

    assert!(
        log.change_password("Madam", Some("wrong"), "second")
            .is_err()
            && log.change_password("Madam", None, "second").is_err()
    );
    log.change_password("Madam", Some("first"), "second")
        .unwrap();
    let tries = [
        ("Madam", "second"),
        ("Madam", "first"),
        ("Steve", ""),
        ("Steve", "x"),
        ("Eve", "second"),
    ];
    assert_eq!(
        tries.map(|(player, password)| log.verify_password(player, password)),
        [true, false, false, false, false]
    );
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let sandbox = Sandbox::new();
    std::fs::copy(in_repository("assets/example.ron"), sandbox.log()).unwrap();
    let mut log = Database::open(sandbox.log()).unwrap();
    let before = (log.players(), log.puzzles());
    assert!(
        log.puzzle_solved("Eve", PuzzleId(1), None)
            .unwrap_err()
            .cause()
            .contains("Eve")
    );
    assert!(
        log.puzzle_solved("Madam", PuzzleId(9), None)
            .unwrap_err()
            .cause()
            .contains('9')
    );
    assert!(
        log.puzzle_solved("Madam", PuzzleId(2), Duration::MAX)
            .unwrap_err()
            .cause()
            .contains("one year")
    );
    assert!(
        log.add_puzzle(Some(PuzzleId(1)), "new", Tier::Easy)
            .unwrap_err()
            .cause()
            .contains("taken")
    );
    assert_eq!((log.players(), log.puzzles()), before);
}

#[test]
fn saving_keeps_what_others_logged_meanwhile_and_only_the_newest_password() {
    let sandbox = Sandbox::with_example();
    let mut log = Database::open(sandbox.log()).unwrap();
    log.puzzle_solved("Madam", PuzzleId(2), seconds(5)).unwrap();
    log.change_password("Madam", None, "first")
        .and_then(|()| log.change_password("Madam", Some("first"), "second"))
        .unwrap();
    sandbox.ok("--player Steve solved 1");
    log.save(sandbox.log()).unwrap();
    assert_eq!([sandbox.xp("Madam"), sandbox.xp("Steve")], [175, 115]);
    assert_eq!(sandbox.text().matches("$argon2id$").count(), 1);
    sandbox.ok("SOLVELOG_PASSWORD=second player verify Madam");
}

#[test]
fn an_error_has_a_kind_that_a_program_can_match_on() {
    let sandbox = Sandbox::with_example();
    let mut log = Database::open(sandbox.log()).unwrap();
    log.change_password("Madam", None, "first").unwrap();
    let example = sandbox.text();
    sandbox.write("damaged.ron", example.replace("AddPuzzle", "AddPzzle"));
    sandbox.write("newer.ron", "(version: 99, changes: [])");

    let errors = [
        (
            log.add_player("", None).unwrap_err(),
            ErrorKind::InvalidInput,
        ),
        (
            log.player_statistics("Nobody").unwrap_err(),
            ErrorKind::NotFound,
        ),
        (
            log.add_puzzle(None, "first-steps", Tier::Easy).unwrap_err(),
            ErrorKind::Conflict,
        ),
        (
            log.change_password("Madam", Some("wrong"), "new")
                .unwrap_err(),
            ErrorKind::Denied,
        ),
        (
            Database::open(sandbox.path("damaged.ron")).unwrap_err(),
            ErrorKind::Damaged,
        ),
        (
            Database::open(sandbox.path("newer.ron")).unwrap_err(),
            ErrorKind::NewerFormat,
        ),
        (
            log.save(sandbox.path("log.ron/under-a-file.ron"))
                .unwrap_err(),
            ErrorKind::Io,
        ),
    ];
    for (error, kind) in errors {
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn the_library_sees_tiers_that_are_hidden_from_players() {
    let sandbox = Sandbox::with_example();
    sandbox.ok("config hide-tiers on");
    let puzzle = Database::open(sandbox.log()).unwrap().puzzles().remove(4);
    assert_eq!((puzzle.tier, puzzle.points), (Some(Tier::VeryHard), 80));
}
