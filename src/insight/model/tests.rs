use proptest::prelude::*;

use super::{simulation::Club, *};
use crate::testing::seeded;

const FORTY_FIVE_DAYS: f32 = 45.0 * 86_400.0;

/// How often something held, out of the times that it could have.
#[derive(Default)]
struct Rate {
    held: u32,
    of: u32,
}

impl Rate {
    fn count(&mut self, held: bool) {
        self.held += u32::from(held);
        self.of += 1;
    }

    fn percent(&self) -> f64 {
        100.0 * f64::from(self.held) / f64::from(self.of)
    }
}

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}

fn median_seconds(fit: &Fit, player: usize, puzzle: usize) -> f64 {
    fit.forecast(player, puzzle).median_time.unwrap().seconds()
}

/// Every player tries every puzzle, all of them Medium.
fn grid(players: u32, puzzles: u32, attempt: impl Fn(u32, u32) -> (bool, Option<f32>)) -> Sample {
    let pairs = (0..players).flat_map(|player| (0..puzzles).map(move |puzzle| (player, puzzle)));
    let observations = pairs.map(|(player, puzzle)| {
        let (solved, seconds) = attempt(player, puzzle);
        Observation {
            player,
            puzzle,
            solved,
            seconds: seconds.unwrap_or_default(),
        }
    });
    let labels = vec![Some(Tier::Medium); puzzles as usize];
    Sample {
        players: players as usize,
        labels,
        observations: observations.collect(),
    }
}

#[test]
fn in_simulated_clubs_mislabels_are_found_and_intervals_are_honest() {
    let [mut found, mut false_flags, mut difficulties, mut skills] = <[Rate; 4]>::default();
    for seed in 0..200 {
        let club = Club::SMALL.simulate(seed);
        let fit = Fit::of(club.sample.clone());
        assert_eq!(fit.labels().verdict(), LabelsVerdict::Informative);
        for (puzzle, label) in club.sample.labels.iter().flatten().enumerate() {
            let testers = fit.puzzle_turnout(puzzle).attempts;
            let verdict = Verdict::new(testers, fit.placement(puzzle).doubt(*label));
            let rate = if *label == club.true_tiers[puzzle] {
                &mut false_flags
            } else {
                &mut found
            };
            rate.count(verdict == Verdict::Wrong);
            difficulties.count(covers(fit.difficulty(puzzle), club.difficulties[puzzle]));
        }
        for (player, &skill) in club.skills.iter().enumerate() {
            skills.count(covers(fit.skill(player), skill));
        }
    }
    let [found, false_flags, difficulties, skills] =
        [found, false_flags, difficulties, skills].map(|rate| rate.percent());
    println!("found {found:.1}%, false flags {false_flags:.2}%");
    println!("intervals cover {difficulties:.1}% of difficulties and {skills:.1}% of skills");
    assert!(found >= 80.0 && false_flags <= 0.5);
    assert!(
        [difficulties, skills]
            .iter()
            .all(|covered| (88.0..=95.0).contains(covered))
    );
}

#[test]
fn unrelated_labels_are_seldom_called_informative() {
    let mut informative = Rate::default();
    for seed in 0..40 {
        let mut sample = Club::SMALL.simulate(seed).sample;
        // True tiers go round in sixes, so each of these labels gets one puzzle of every tier.
        sample.labels = (0..60)
            .map(|puzzle| Some(Tier::ALL[puzzle / 6 % 6]))
            .collect();
        informative.count(Fit::of(sample.clone()).labels().verdict() == LabelsVerdict::Informative);
    }
    assert!(informative.percent() <= 5.0);
}

#[test]
fn the_labels_need_fifteen_puzzles() {
    let verdict = |puzzles| {
        Fit::of(
            Club {
                puzzles,
                ..Club::SMALL
            }
            .simulate(1)
            .sample,
        )
        .labels()
    };
    assert_eq!(verdict(14).verdict(), LabelsVerdict::TooFew);
    assert_eq!(verdict(15).verdict(), LabelsVerdict::Informative);
}

#[test]
fn unrated_puzzles_are_placed_among_the_rated() {
    let mut near = Rate::default();
    for seed in 0..10 {
        let mut club = Club::SMALL.simulate(seed);
        club.sample.labels[..18].fill(None);
        let fit = Fit::of(club.sample.clone());
        for (puzzle, truth) in club.true_tiers[..18].iter().enumerate() {
            let placed = fit.placement(puzzle).likeliest().unwrap();
            near.count(placed.number().abs_diff(truth.number()) <= 1);
        }
    }
    assert!(near.percent() >= 90.0, "{}", near.percent());
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let sample = Club {
        players: 200,
        puzzles: 300,
        attempts_each: 20,
    }
    .simulate(7)
    .sample;
    let fit_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| Fit::of(sample.clone()))
    };
    assert_eq!(fit_on(1), fit_on(5));
}

#[test]
fn an_empty_log_gives_even_odds_and_no_time() {
    let fit = Fit::of(Sample::default());
    assert_eq!(
        fit.forecast(0, 0),
        Forecast {
            chance: 0.5,
            median_time: None
        }
    );
    assert_eq!(fit.labels().verdict(), LabelsVerdict::TooFew);
    assert_eq!(fit.tier_difficulty(Tier::Easy), None);
}

#[test]
fn all_solved_and_none_solved_stop_short_of_certainty() {
    let chance = |solved| Fit::of(grid(5, 8, |_, _| (solved, None))).chance(0, 0);
    assert!((0.9..0.999).contains(&chance(true)), "{}", chance(true));
    assert!((0.001..0.1).contains(&chance(false)), "{}", chance(false));
}

#[test]
fn times_of_zero_and_of_abandons_are_no_times() {
    let fit = |time: fn(bool) -> Option<f32>| {
        Fit::of(grid(4, 4, |player, puzzle| {
            (player > puzzle, time(player > puzzle))
        }))
    };
    assert_eq!(
        fit(|solved| Some(if solved { 0.0 } else { 60.0 })),
        fit(|_| None)
    );
}

#[test]
fn one_absurd_time_moves_little() {
    let usual = |player, puzzle| 60.0 + 15.0 * ((player + 2 * puzzle) % 5) as f32;
    let with = |odd: f32| {
        Fit::of(grid(4, 6, |player, puzzle| {
            (
                true,
                Some(if (player, puzzle) == (0, 0) {
                    odd
                } else {
                    usual(player, puzzle)
                }),
            )
        }))
    };
    let clean = with(usual(0, 0));
    for fit in [with(FORTY_FIVE_DAYS), with(0.001)] {
        let ratio = median_seconds(&fit, 0, 0) / median_seconds(&clean, 0, 0);
        assert!((0.75..1.33).contains(&ratio), "{ratio}");
        assert!((fit.skill(0).value - clean.skill(0).value).abs() < 0.2);
        assert_eq!(
            Verdict::new(4, fit.placement(0).doubt(Tier::Medium)),
            Verdict::Ok
        );
    }
}

#[test]
fn two_ordinary_times_outvote_an_absurd_one() {
    let times = [60.0, 90.0, FORTY_FIVE_DAYS];
    let fit = Fit::of(grid(1, 3, |_, puzzle| (true, Some(times[puzzle as usize]))));
    for puzzle in 0..3 {
        assert!((60.0..120.0).contains(&median_seconds(&fit, 0, puzzle)));
    }
}

#[test]
fn long_times_that_agree_are_believed() {
    let hours_for_one = |_, puzzle| (true, Some(if puzzle == 0 { 6000.0 } else { 60.0 }));
    assert!(median_seconds(&Fit::of(grid(10, 20, hours_for_one)), 0, 0) > 4000.0);
}

fn any_sample() -> impl Strategy<Value = Sample> {
    let odd_times = [
        0.0,
        -1.0,
        1e-6,
        FORTY_FIVE_DAYS,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    let seconds = prop_oneof![1.0..1e4_f32, prop::sample::select(odd_times.to_vec())];
    let observation = (
        0..6_u32,
        0..20_u32,
        any::<bool>(),
        prop_oneof![Just(0.0), seconds],
    )
        .prop_map(|(player, puzzle, solved, seconds)| Observation {
            player,
            puzzle,
            solved,
            seconds,
        });
    let label = prop::option::of(prop::sample::select(Tier::ALL.to_vec()));
    (
        0..7_usize,
        prop::collection::vec(label, 0..24),
        prop::collection::vec(observation, 0..80),
    )
        .prop_map(|(players, labels, observations)| Sample {
            players,
            labels,
            observations,
        })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_sample_gives_finite_answers(sample in any_sample()) {
        let fit = Fit::of(sample.clone());
        for index in 0..25 {
            for Estimate { value, low, high } in [fit.skill(index), fit.difficulty(index)] {
                prop_assert!(low.is_finite() && low < value && value < high && high.is_finite());
            }
            prop_assert!((0.0..=1.0).contains(&fit.chance(index % 7, index)));
        }
    }
}
