//! Tests of whole fits, on simulated clubs and on small samples with odd data.

use proptest::prelude::*;

use super::{simulation::Club, *};
use crate::{domain::Tier, testing::seeded};

const FORTY_FIVE_DAYS: f32 = 45.0 * 86_400.0;
const NO_TIME: f32 = 0.0;

/// How often something held, out of the times that it could have.
#[derive(Default)]
struct Rate {
    held: u32,
    total: u32,
}

impl Rate {
    fn count(&mut self, held: bool) {
        self.held += u32::from(held);
        self.total += 1;
    }

    fn percent(&self) -> f64 {
        100.0 * f64::from(self.held) / f64::from(self.total)
    }
}

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}

fn median_seconds(fit: &Fit, player: usize, puzzle: usize) -> f64 {
    fit.forecast(player, puzzle).median_time.unwrap().seconds()
}

/// A sample in which every player solves every puzzle, untimed. All the puzzles are Medium.
fn everyone_solves(players: u32, puzzles: u32) -> Sample {
    let mut observations = Vec::new();
    for player in 0..players {
        for puzzle in 0..puzzles {
            observations.push(Observation {
                player,
                puzzle,
                solved: true,
                seconds: NO_TIME,
            });
        }
    }
    Sample {
        players: players as usize,
        labels: vec![Some(Tier::Medium); puzzles as usize],
        observations,
    }
}

#[test]
fn in_simulated_clubs_mislabels_are_found_and_intervals_are_honest() {
    let mut found = Rate::default();
    let mut false_flags = Rate::default();
    let mut difficulties = Rate::default();
    let mut skills = Rate::default();
    for seed in 0..200 {
        let club = Club::SMALL.simulate(seed);
        let fit = Fit::of(club.sample.clone());
        assert_eq!(fit.labels().verdict(), LabelsVerdict::Informative);
        for (puzzle, &label) in club.sample.labels.iter().flatten().enumerate() {
            let testers = fit.puzzle_counts(puzzle).attempts;
            let verdict = Verdict::new(testers, fit.placement(puzzle).doubt(label));
            if label == club.true_tiers[puzzle] {
                false_flags.count(verdict == Verdict::Wrong);
            } else {
                found.count(verdict == Verdict::Wrong);
            }
            difficulties.count(covers(fit.difficulty(puzzle), club.difficulties[puzzle]));
        }
        for (player, &skill) in club.skills.iter().enumerate() {
            skills.count(covers(fit.skill(player), skill));
        }
    }

    let found = found.percent();
    let false_flags = false_flags.percent();
    let difficulties = difficulties.percent();
    let skills = skills.percent();
    println!("found {found:.1}%, false flags {false_flags:.2}%");
    println!("intervals cover {difficulties:.1}% of difficulties and {skills:.1}% of skills");
    assert!(found >= 80.0);
    assert!(false_flags <= 0.5);
    assert!((88.0..=95.0).contains(&difficulties));
    assert!((88.0..=95.0).contains(&skills));
}

#[test]
fn unrelated_labels_are_seldom_called_informative() {
    let mut informative = Rate::default();
    for seed in 0..40 {
        let mut sample = Club::SMALL.simulate(seed).sample;
        // True tiers go round in sixes, so each of these labels gets one puzzle of every tier.
        for (puzzle, label) in sample.labels.iter_mut().enumerate() {
            *label = Some(Tier::ALL[puzzle / 6 % 6]);
        }
        let verdict = Fit::of(sample).labels().verdict();
        informative.count(verdict == LabelsVerdict::Informative);
    }
    assert!(informative.percent() <= 5.0);
}

#[test]
fn the_labels_need_fifteen_puzzles() {
    let verdict_with = |puzzles| {
        let club = Club {
            puzzles,
            ..Club::SMALL
        };
        Fit::of(club.simulate(1).sample).labels().verdict()
    };
    assert_eq!(verdict_with(14), LabelsVerdict::TooFew);
    assert_eq!(verdict_with(15), LabelsVerdict::Informative);
}

#[test]
fn unrated_puzzles_are_placed_among_the_rated() {
    const UNRATED: usize = 18;
    let mut near = Rate::default();
    for seed in 0..10 {
        let mut club = Club::SMALL.simulate(seed);
        club.sample.labels[..UNRATED].fill(None);
        let fit = Fit::of(club.sample);
        for (puzzle, truth) in club.true_tiers[..UNRATED].iter().enumerate() {
            let placed = fit.placement(puzzle).likeliest().unwrap();
            near.count(placed.number().abs_diff(truth.number()) <= 1);
        }
    }
    assert!(near.percent() >= 90.0, "{}", near.percent());
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let club = Club {
        players: 200,
        puzzles: 300,
        attempts_each: 20,
    };
    let sample = club.simulate(7).sample;
    let fit_on = |threads| {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
        builder.build().unwrap().install(|| Fit::of(sample.clone()))
    };
    assert_eq!(fit_on(1), fit_on(5));
}

#[test]
fn an_empty_log_gives_even_odds_and_no_time() {
    let fit = Fit::of(Sample::default());
    let forecast = fit.forecast(0, 0);
    assert_eq!(forecast.chance, 0.5);
    assert_eq!(forecast.median_time, None);
    assert_eq!(fit.labels().verdict(), LabelsVerdict::TooFew);
    assert_eq!(fit.tier_difficulty(Tier::Easy), None);
}

#[test]
fn all_solved_and_none_solved_stop_short_of_certainty() {
    let mut sample = everyone_solves(5, 8);
    let chance = Fit::of(sample.clone()).chance(0, 0);
    assert!((0.9..0.999).contains(&chance), "{chance}");

    for attempt in &mut sample.observations {
        attempt.solved = false;
    }
    let chance = Fit::of(sample).chance(0, 0);
    assert!((0.001..0.1).contains(&chance), "{chance}");
}

#[test]
fn times_of_zero_and_of_abandons_are_no_times() {
    let mut untimed = everyone_solves(4, 4);
    for attempt in &mut untimed.observations {
        attempt.solved = attempt.player > attempt.puzzle;
    }
    let mut timed = untimed.clone();
    for attempt in &mut timed.observations {
        attempt.seconds = if attempt.solved { 0.0 } else { 60.0 };
    }
    assert_eq!(Fit::of(timed), Fit::of(untimed));
}

#[test]
fn one_absurd_time_moves_little() {
    let mut sample = everyone_solves(4, 6);
    for attempt in &mut sample.observations {
        attempt.seconds = 60.0 + 15.0 * ((attempt.player + 2 * attempt.puzzle) % 5) as f32;
    }
    let clean = Fit::of(sample.clone());
    for absurd_seconds in [FORTY_FIVE_DAYS, 0.001] {
        sample.observations[0].seconds = absurd_seconds;
        let fit = Fit::of(sample.clone());
        let ratio = median_seconds(&fit, 0, 0) / median_seconds(&clean, 0, 0);
        assert!((0.75..1.33).contains(&ratio), "{ratio}");
        assert!((fit.skill(0).value - clean.skill(0).value).abs() < 0.2);
        let doubt = fit.placement(0).doubt(Tier::Medium);
        assert_eq!(Verdict::new(4, doubt), Verdict::Ok);
    }
}

#[test]
fn two_ordinary_times_outvote_an_absurd_one() {
    let mut sample = everyone_solves(1, 3);
    sample.observations[0].seconds = 60.0;
    sample.observations[1].seconds = 90.0;
    sample.observations[2].seconds = FORTY_FIVE_DAYS;
    let fit = Fit::of(sample);
    for puzzle in 0..3 {
        assert!((60.0..120.0).contains(&median_seconds(&fit, 0, puzzle)));
    }
}

#[test]
fn long_times_that_agree_are_believed() {
    let mut sample = everyone_solves(10, 20);
    for attempt in &mut sample.observations {
        attempt.seconds = if attempt.puzzle == 0 { 6000.0 } else { 60.0 };
    }
    assert!(median_seconds(&Fit::of(sample), 0, 0) > 4000.0);
}

fn any_seconds() -> impl Strategy<Value = f32> {
    let odd_times = vec![
        0.0,
        -1.0,
        1e-6,
        FORTY_FIVE_DAYS,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    let measured = prop_oneof![1.0..1e4_f32, prop::sample::select(odd_times)];
    prop_oneof![Just(NO_TIME), measured]
}

prop_compose! {
    fn any_observation()(
        player in 0..6_u32,
        puzzle in 0..20_u32,
        solved in any::<bool>(),
        seconds in any_seconds(),
    ) -> Observation {
        Observation { player, puzzle, solved, seconds }
    }
}

fn any_label() -> impl Strategy<Value = Option<Tier>> {
    prop::option::of(prop::sample::select(Tier::ALL.to_vec()))
}

prop_compose! {
    fn any_sample()(
        players in 0..7_usize,
        labels in prop::collection::vec(any_label(), 0..24),
        observations in prop::collection::vec(any_observation(), 0..80),
    ) -> Sample {
        Sample { players, labels, observations }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_sample_gives_finite_answers(sample in any_sample()) {
        let fit = Fit::of(sample);
        for index in 0..25 {
            for Estimate { value, low, high } in [fit.skill(index), fit.difficulty(index)] {
                prop_assert!(low.is_finite() && high.is_finite());
                prop_assert!(low < value && value < high);
            }
            prop_assert!((0.0..=1.0).contains(&fit.chance(index % 7, index)));
        }
    }
}
