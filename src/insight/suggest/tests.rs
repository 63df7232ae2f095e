use super::*;
use crate::{
    domain::{
        Ledger,
        Outcome::{self, Abandoned, Solved},
        Tier,
    },
    insight::Trials,
};

fn suggest(ledger: &Ledger, player: PlayerSlot) -> Vec<Suggestion> {
    suggestions(
        ledger.state(),
        &Calibration::fit(Trials::of(ledger.state())),
        player,
    )
}

/// One puzzle of each tier.
fn add_catalog(ledger: &mut Ledger, tag: &str) {
    for tier in Tier::ALL {
        ledger.new_puzzle(&format!("{tag} {}", tier.code()), Some(tier), tag);
    }
}

/// At new Medium puzzles.
fn play(ledger: &mut Ledger, player: PlayerSlot, count: usize, outcome: Outcome, tag: &str) {
    for _ in 0..count {
        let name = format!("played {}", ledger.state().puzzle_count());
        let puzzle = ledger.new_puzzle(&name, Some(Tier::Medium), tag);
        ledger.new_attempt(player, puzzle, outcome, "5m", "");
    }
}

fn names(ledger: &Ledger, suggestions: &[Suggestion]) -> Vec<String> {
    suggestions
        .iter()
        .map(|it| ledger.state()[it.puzzle].name.to_string())
        .collect()
}

#[test]
fn with_no_history_the_labels_decide() {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    assert_eq!(suggest(&ledger, player), []);

    add_catalog(&mut ledger, "dp");
    let found = suggest(&ledger, player);
    assert_eq!(names(&ledger, &found), ["dp VE", "dp EA", "dp VH"]);
    assert_eq!(
        found[2].reason,
        "A stretch for a typical player, until your level is known"
    );
    assert_eq!(found[2].forecast.median_time, None);
}

#[test]
fn one_player_gets_untried_puzzles_near_each_chance() {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    play(&mut ledger, player, 7, Solved, "");
    play(&mut ledger, player, 3, Abandoned, "");
    add_catalog(&mut ledger, "dp");

    let found = suggest(&ledger, player);
    assert!(
        names(&ledger, &found)
            .iter()
            .all(|name| name.starts_with("dp"))
    );
    assert_eq!(
        found.iter().map(|it| it.challenge).collect::<Vec<_>>(),
        Challenge::ALL
    );
    for Suggestion {
        challenge,
        forecast,
        reason,
        ..
    } in found
    {
        assert!(challenge.miss(forecast.chance) < 0.06 && forecast.median_time.is_some());
        assert_eq!(reason, format!("A {} at your level", challenge.phrase()));
    }
}

#[test]
fn a_weak_tag_is_preferred() {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    play(&mut ledger, player, 9, Solved, "dp");
    play(&mut ledger, player, 4, Abandoned, "graphs");
    add_catalog(&mut ledger, "dp");
    add_catalog(&mut ledger, "Graphs");

    let found = suggest(&ledger, player);
    assert!(
        names(&ledger, &found)
            .iter()
            .all(|name| name.starts_with("Graphs"))
    );
    assert_eq!(
        found[1].reason,
        "A fair test in graphs, a weak tag: 0 of 4 at the first try where 3 were expected"
    );
}

#[test]
fn when_all_that_is_left_is_easy_it_says_so() {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    play(&mut ledger, player, 40, Solved, "");
    add_catalog(&mut ledger, "dp");

    let found = suggest(&ledger, player);
    assert_eq!(names(&ledger, &found), ["dp HA", "dp VH", "dp EX"]);
    assert_eq!(
        found[2].reason,
        "A guess: the log has only solves, so chances run high"
    );

    play(&mut ledger, player, 1, Abandoned, "");
    assert_eq!(
        suggest(&ledger, player)[2].reason,
        "Nearest to a stretch at your level"
    );
}

#[test]
fn a_last_puzzle_is_offered_once_for_what_it_is() {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    ledger.new_puzzle("last", Some(Tier::Expert), "");
    let challenges: Vec<_> = suggest(&ledger, player)
        .iter()
        .map(|it| it.challenge)
        .collect();
    assert_eq!(challenges, [Challenge::Hard]);
}
