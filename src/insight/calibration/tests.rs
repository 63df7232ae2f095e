use super::*;
use crate::domain::{
    AttemptField, Ledger, Op,
    Outcome::{self, Abandoned, Helped, Solved},
};

fn calibrate(ledger: &Ledger) -> Calibration {
    Calibration::fit(Trials::of(ledger.state()))
}

/// Twelve players, and three puzzles of each tier that play as labelled.
fn club() -> (Ledger, Vec<PlayerSlot>) {
    let mut ledger = Ledger::default();
    let players: Vec<_> = (0..12)
        .map(|n| ledger.new_player(&format!("player {n}")))
        .collect();
    for (n, tier) in Tier::ALL.into_iter().cycle().take(18).enumerate() {
        let puzzle = ledger.new_puzzle(&format!("puzzle {n}"), Some(tier), "");
        play_like(&mut ledger, &players, puzzle, tier);
    }
    (ledger, players)
}

/// Each tier stops two more players, and doubles the time.
fn play_like(ledger: &mut Ledger, players: &[PlayerSlot], puzzle: PuzzleSlot, tier: Tier) {
    for (rank, &player) in players.iter().enumerate() {
        let outcome = if rank >= 2 * tier.index() {
            Solved
        } else {
            Abandoned
        };
        ledger.new_attempt(
            player,
            puzzle,
            outcome,
            &(30 << tier.index()).to_string(),
            "",
        );
    }
}

#[test]
fn a_mislabelled_puzzle_comes_first_with_its_reason() {
    let (mut ledger, players) = club();
    let odd = ledger.new_puzzle("odd", Some(Tier::Easy), "");
    play_like(&mut ledger, &players, odd, Tier::Hard);
    let calibration = calibrate(&ledger);

    let Assessment {
        verdict,
        suggested_tier,
        testers,
        ..
    } = calibration.assess(odd);
    assert_eq!(
        (verdict, suggested_tier, testers),
        (Some(Verdict::Wrong), Some(Tier::Hard), 12)
    );
    assert_eq!(
        calibration.puzzle_sentence(odd),
        "Labelled Easy, plays like Hard: 6 of 12 solved it, in 4 times the usual Easy time."
    );
    assert_eq!(calibration.by_doubt()[0], odd);
    for &sound in &calibration.by_doubt()[1..] {
        assert!(
            calibration
                .puzzle_sentence(sound)
                .contains(", which fits: ")
        );
    }
    assert_eq!(calibration.labels(), LabelsVerdict::Informative);
    assert!(
        calibration
            .labels_sentence()
            .starts_with("The labels mean something: over 19 rated")
    );
    assert!(
        Tier::ALL
            .map(|tier| calibration.tier_difficulty(tier).unwrap().value)
            .is_sorted()
    );
    assert!(calibration.skill(players[0]).high < calibration.skill(players[11]).low);
}

#[test]
fn an_unrated_puzzle_gets_a_tier_but_no_verdict() {
    let (mut ledger, players) = club();
    let unrated = ledger.new_puzzle("unrated", None, "");
    play_like(&mut ledger, &players, unrated, Tier::Medium);
    let calibration = calibrate(&ledger);
    assert_eq!(calibration.assess(unrated).verdict, None);
    assert_eq!(
        calibration.puzzle_sentence(unrated),
        "Unrated, plays like Medium: 8 of 12 solved it, in about the usual Medium time."
    );
}

#[test]
fn two_testers_are_too_few() {
    let (mut ledger, players) = club();
    let [untried, tried] =
        ["untried", "tried"].map(|it| ledger.new_puzzle(it, Some(Tier::Easy), ""));
    play_like(&mut ledger, &players[10..], tried, Tier::Expert);
    let calibration = calibrate(&ledger);

    let Assessment {
        verdict,
        suggested_tier,
        mislabel_chance,
        ..
    } = calibration.assess(tried);
    assert_eq!(
        (verdict, suggested_tier, mislabel_chance),
        (Some(Verdict::TooFew), None, None)
    );
    assert_eq!(
        calibration.puzzle_sentence(tried),
        "Labelled Easy, too few testers to tell: 2 of the 3 needed."
    );
    assert_eq!(calibration.needing_testers(), [tried, untried]);
    assert!(!calibration.by_doubt().contains(&tried));
}

#[test]
fn only_first_attempts_that_count_are_observed() {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    let mut play = |name, attempts: &[(Outcome, &str)]| {
        let puzzle = ledger.new_puzzle(name, None, "");
        for &(outcome, date) in attempts {
            ledger.new_attempt(player, puzzle, outcome, "", date);
        }
    };
    play("her own", &[(Solved, ""), (Solved, "")]);
    play("helped", &[(Helped, ""), (Solved, "")]);
    play(
        "logged late",
        &[(Abandoned, "2026-03-02"), (Solved, "2026-03-01")],
    );
    let attempt = ledger.state().attempts().next().unwrap().1.reference;
    ledger.make(|draft| {
        draft.push(Op::EditAttempt {
            attempt,
            to: AttemptField::Uncounted(true),
        })
    });

    let observations = Trials::of(ledger.state()).sample.observations;
    let seen: Vec<_> = observations
        .iter()
        .map(|it| (it.puzzle, it.solved))
        .collect();
    assert_eq!(seen, [(1, false), (2, true)]);
}

#[test]
fn slots_added_since_the_fit_are_safe() {
    let mut ledger = Ledger::default();
    let calibration = calibrate(&ledger);
    let (player, puzzle) = (
        ledger.new_player("Ada"),
        ledger.new_puzzle("new", None, "dp"),
    );
    ledger.new_attempt(player, puzzle, Solved, "60", "");

    assert_eq!(
        calibration.forecast(player, puzzle),
        Forecast {
            chance: 0.5,
            median_time: None
        }
    );
    assert_eq!(calibration.assess(puzzle).testers, 0);
    assert!(!calibration.knows(player));
    assert_eq!(calibration.weakest_tags(ledger.state(), player), []);
    assert_eq!(
        calibration.labels_sentence(),
        "Too few to judge the labels as a whole: 0 rated puzzles tried, of the 15 needed."
    );
}

/// Of one player with eight ordinary solves, and then these attempts under `graphs`.
fn weak_tags(graphs: &[(Outcome, &str)]) -> Vec<String> {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    let usual = [(Solved, "60"); 8].map(|attempt| ("dp", attempt));
    let topical = ["graphs", "Graphs"]
        .into_iter()
        .cycle()
        .zip(graphs.iter().copied());
    for (n, (tag, (outcome, time))) in usual.into_iter().chain(topical).enumerate() {
        let puzzle = ledger.new_puzzle(&format!("puzzle {n}"), Some(Tier::Medium), tag);
        ledger.new_attempt(player, puzzle, outcome, time, "");
    }
    let weak = calibrate(&ledger).weakest_tags(ledger.state(), player);
    weak.iter()
        .map(|weak| format!("{}: {}", weak.tag, weak.evidence()))
        .collect()
}

#[test]
fn a_tag_is_weak_by_abandons_or_by_slow_solves() {
    assert_eq!(
        weak_tags(&[(Abandoned, ""); 4]),
        ["graphs: 0 of 4 at the first try where 2 were expected"]
    );
    assert_eq!(
        weak_tags(&[(Solved, "240"); 4]),
        ["graphs: 4 of 4 at the first try, in 2 times the expected time"]
    );
}

#[test]
fn two_attempts_or_one_forgotten_timer_make_no_weak_tag() {
    assert!(weak_tags(&[(Abandoned, ""); 2]).is_empty());
    assert!(weak_tags(&[(Solved, "60"), (Solved, "60"), (Solved, "45d")]).is_empty());
}
