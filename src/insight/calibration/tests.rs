//! Tests of the verdicts, sentences and weak tags of small logs.

use super::*;
use crate::{
    domain::{
        AttemptField, Ledger, Op,
        Outcome::{self, Abandoned, Helped, Solved},
        PlayerSlot, PuzzleSlot, Tier,
    },
    insight::model::{LabelsVerdict, Verdict},
};

fn calibrate(ledger: &Ledger) -> Calibration {
    Calibration::fit(Trials::of(ledger.state()))
}

struct Club {
    ledger: Ledger,
    /// The weakest is first.
    players: Vec<PlayerSlot>,
}

impl Club {
    /// Twelve players, and three puzzles of each tier that play as labelled.
    fn new() -> Self {
        let mut ledger = Ledger::default();
        let players = (0..12)
            .map(|number| ledger.new_player(&format!("player {number}")))
            .collect();
        let mut club = Self { ledger, players };
        for tier in Tier::ALL.into_iter().cycle().take(18) {
            club.add_played(Some(tier), tier);
        }
        club
    }

    fn add_untried(&mut self, label: Option<Tier>) -> PuzzleSlot {
        let name = format!("puzzle {}", self.ledger.state().puzzle_count());
        self.ledger.new_puzzle(&name, label, "")
    }

    /// Adds a puzzle that everyone tries. Each tier stops two more players, and doubles the time.
    fn add_played(&mut self, label: Option<Tier>, plays_like: Tier) -> PuzzleSlot {
        let puzzle = self.add_untried(label);
        let stopped = 2 * plays_like.index();
        let seconds = (30 << plays_like.index()).to_string();
        for (rank, &player) in self.players.iter().enumerate() {
            let outcome = if rank < stopped { Abandoned } else { Solved };
            self.ledger
                .new_attempt(player, puzzle, outcome, &seconds, "");
        }
        puzzle
    }
}

#[test]
fn a_mislabelled_puzzle_comes_first_with_its_reason() {
    let mut club = Club::new();
    let odd = club.add_played(Some(Tier::Easy), Tier::Hard);
    let calibration = calibrate(&club.ledger);

    let assessment = calibration.assess(odd);
    assert_eq!(assessment.verdict, Some(Verdict::Wrong));
    assert_eq!(assessment.suggested_tier, Some(Tier::Hard));
    assert_eq!(assessment.testers, 12);
    assert_eq!(
        calibration.puzzle_sentence(odd),
        "Labelled Easy, plays like Hard: 6 of 12 solved it, in 4 times the usual Easy time."
    );
    assert_eq!(calibration.by_doubt()[0], odd);
    for &sound in &calibration.by_doubt()[1..] {
        let sentence = calibration.puzzle_sentence(sound);
        assert!(sentence.contains(", which fits: "), "{sentence}");
    }
}

#[test]
fn one_mislabelled_puzzle_leaves_the_tiers_and_the_players_in_order() {
    let mut club = Club::new();
    club.add_played(Some(Tier::Easy), Tier::Hard);
    let calibration = calibrate(&club.ledger);

    assert_eq!(calibration.labels(), LabelsVerdict::Informative);
    let sentence = calibration.labels_sentence();
    assert!(sentence.starts_with("The labels mean something: over 19 rated"));

    let difficulties = Tier::ALL.map(|tier| calibration.tier_difficulty(tier).unwrap().value);
    assert!(difficulties.is_sorted());

    let weakest = calibration.skill(club.players[0]);
    let strongest = calibration.skill(club.players[11]);
    assert!(weakest.high < strongest.low);
}

#[test]
fn an_unrated_puzzle_gets_a_tier_but_no_verdict() {
    let mut club = Club::new();
    let unrated = club.add_played(None, Tier::Medium);
    let calibration = calibrate(&club.ledger);
    assert_eq!(calibration.assess(unrated).verdict, None);
    assert_eq!(
        calibration.puzzle_sentence(unrated),
        "Unrated, plays like Medium: 8 of 12 solved it, in about the usual Medium time."
    );
}

#[test]
fn two_testers_are_too_few() {
    let mut club = Club::new();
    let untried = club.add_untried(Some(Tier::Easy));
    let tried = club.add_untried(Some(Tier::Easy));
    for &player in &club.players[10..] {
        club.ledger.new_attempt(player, tried, Abandoned, "960", "");
    }
    let calibration = calibrate(&club.ledger);

    let assessment = calibration.assess(tried);
    assert_eq!(assessment.verdict, Some(Verdict::TooFew));
    assert_eq!(assessment.suggested_tier, None);
    assert_eq!(assessment.mislabel_chance, None);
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
    let her_own = ledger.new_puzzle("her own", None, "");
    ledger.new_attempt(player, her_own, Solved, "", "");
    ledger.new_attempt(player, her_own, Solved, "", "");
    let helped = ledger.new_puzzle("helped", None, "");
    ledger.new_attempt(player, helped, Helped, "", "");
    ledger.new_attempt(player, helped, Solved, "", "");
    let logged_late = ledger.new_puzzle("logged late", None, "");
    ledger.new_attempt(player, logged_late, Abandoned, "", "2026-03-02");
    ledger.new_attempt(player, logged_late, Solved, "", "2026-03-01");

    let (_, first) = ledger.state().attempts().next().unwrap();
    let stop_counting = Op::EditAttempt {
        attempt: first.reference,
        to: AttemptField::Uncounted(true),
    };
    ledger.make(|draft| draft.push(stop_counting));

    let observations = Trials::of(ledger.state()).sample.observations;
    let seen: Vec<_> = observations
        .iter()
        .map(|observation| (observation.puzzle as usize, observation.solved))
        .collect();
    assert_eq!(seen, [(helped.index(), false), (logged_late.index(), true)]);
}

#[test]
fn slots_added_since_the_fit_are_safe() {
    let mut ledger = Ledger::default();
    let calibration = calibrate(&ledger);
    let player = ledger.new_player("Ada");
    let puzzle = ledger.new_puzzle("new", None, "dp");
    ledger.new_attempt(player, puzzle, Solved, "60", "");

    let forecast = calibration.forecast(player, puzzle);
    assert_eq!(forecast.chance, 0.5);
    assert_eq!(forecast.median_time, None);
    assert_eq!(calibration.assess(puzzle).testers, 0);
    assert!(!calibration.knows(player));
    assert_eq!(calibration.weakest_tags(ledger.state(), player), []);
    assert_eq!(
        calibration.labels_sentence(),
        "Too few to judge the labels as a whole: 0 rated puzzles tried, of the 15 needed."
    );
}

/// The weak tags of a player who made eight ordinary solves, and then attempts with these outcomes
/// and times under two spellings of `graphs`.
fn weak_tags(graphs: &[(Outcome, &str)]) -> Vec<String> {
    let mut ledger = Ledger::default();
    let player = ledger.new_player("Ada");
    for number in 0..8 {
        let puzzle = ledger.new_puzzle(&format!("dp {number}"), Some(Tier::Medium), "dp");
        ledger.new_attempt(player, puzzle, Solved, "60", "");
    }
    for (number, &(outcome, time)) in graphs.iter().enumerate() {
        let tag = if number % 2 == 0 { "graphs" } else { "Graphs" };
        let puzzle = ledger.new_puzzle(&format!("graph {number}"), Some(Tier::Medium), tag);
        ledger.new_attempt(player, puzzle, outcome, time, "");
    }
    calibrate(&ledger)
        .weakest_tags(ledger.state(), player)
        .iter()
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
