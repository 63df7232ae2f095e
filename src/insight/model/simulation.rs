//! A made-up club whose true skills, difficulties and tiers are known.

use rand::{RngExt, SeedableRng, seq::index};
use rand_distr::StandardNormal;
use rand_pcg::Pcg64;

use super::{
    algebra::Traits,
    belief::sigmoid,
    placement::position_of,
    sample::{Observation, Sample},
};
use crate::domain::Tier;

/// The mean puzzle at the centre of the line of tiers.
const CENTRE: Traits = Traits::new(-0.7, 5.0);
/// What one tier adds to a puzzle.
const TIER_STEP: Traits = Traits::new(0.8, 0.35);
/// How the puzzles of one tier differ from each other.
const PUZZLE_SPREAD: Spread = Spread {
    deviations: Traits::new(0.3, 0.15),
    correlation: 0.6,
};
/// How the players differ from each other.
const PLAYER_SPREAD: Spread = Spread {
    deviations: Traits::new(1.0, 0.5),
    correlation: 0.5,
};
/// The standard deviation of a log time, given the player and the puzzle.
const TIME_DEVIATION: f64 = 0.6;

/// The size of a club. Each player tries puzzles that are chosen uniformly, each once.
#[derive(Clone, Copy, Debug)]
pub struct Club {
    /// How many players it has.
    pub players: usize,
    /// How many puzzles it has.
    pub puzzles: usize,
    /// How many of the puzzles each player tries.
    pub attempts_each: usize,
}

/// What a club did, and the truth behind it.
pub struct Simulation {
    /// What the model is told.
    pub sample: Sample,
    /// The true skill of each player.
    pub skills: Vec<f64>,
    /// The true difficulty of each puzzle.
    pub difficulties: Vec<f64>,
    /// The tier that each puzzle was drawn from, whatever its label.
    pub true_tiers: Vec<Tier>,
}

impl Club {
    /// The club on which the accuracy of the verdicts is measured.
    pub const SMALL: Self = Self {
        players: 30,
        puzzles: 60,
        attempts_each: 30,
    };
    /// The club on which the speed of a fit is measured.
    pub const MILLION_ATTEMPTS: Self = Self {
        players: 10_000,
        puzzles: 3_000,
        attempts_each: 100,
    };

    /// Draws a club of this size. The tiers have equal shares of the puzzles, and a tenth of the
    /// labels are two or more tiers off.
    pub fn simulate(self, seed: u64) -> Simulation {
        let mut rng = Pcg64::seed_from_u64(seed);
        let true_tiers: Vec<Tier> = Tier::ALL.into_iter().cycle().take(self.puzzles).collect();
        let puzzles = draw_puzzles(&true_tiers, &mut rng);
        let players = draw_players(self.players, &mut rng);
        let labels = draw_labels(&true_tiers, &mut rng);
        let observations = draw_attempts(&players, &puzzles, self.attempts_each, &mut rng);
        Simulation {
            sample: Sample {
                players: self.players,
                labels,
                observations,
            },
            skills: players.iter().map(|player| player.level).collect(),
            difficulties: puzzles.iter().map(|puzzle| puzzle.level).collect(),
            true_tiers,
        }
    }
}

fn draw_puzzles(true_tiers: &[Tier], rng: &mut Pcg64) -> Vec<Traits> {
    true_tiers
        .iter()
        .map(|&tier| CENTRE + TIER_STEP * position_of(tier) + PUZZLE_SPREAD.draw(rng))
        .collect()
}

/// Draws players whose mean is zero, since that is where the model puts its origin.
fn draw_players(count: usize, rng: &mut Pcg64) -> Vec<Traits> {
    let players: Vec<Traits> = (0..count).map(|_| PLAYER_SPREAD.draw(rng)).collect();
    let total: Traits = players.iter().copied().sum();
    let mean = total * (count as f64).recip();
    players.into_iter().map(|player| player - mean).collect()
}

fn draw_labels(true_tiers: &[Tier], rng: &mut Pcg64) -> Vec<Option<Tier>> {
    let mut labels: Vec<Option<Tier>> = true_tiers.iter().copied().map(Some).collect();
    let mislabelled = index::sample(rng, true_tiers.len(), true_tiers.len() / 10);
    for puzzle in mislabelled {
        labels[puzzle] = Some(draw_tier_far_from(true_tiers[puzzle], rng));
    }
    labels
}

fn draw_tier_far_from(tier: Tier, rng: &mut Pcg64) -> Tier {
    loop {
        let other = Tier::ALL[rng.random_range(0..Tier::ALL.len())];
        if other.number().abs_diff(tier.number()) >= 2 {
            return other;
        }
    }
}

fn draw_attempts(
    players: &[Traits],
    puzzles: &[Traits],
    attempts_each: usize,
    rng: &mut Pcg64,
) -> Vec<Observation> {
    let mut observations = Vec::new();
    for (player, &traits) in players.iter().enumerate() {
        let tried = index::sample(rng, puzzles.len(), attempts_each.min(puzzles.len()));
        for puzzle in tried {
            let margin = traits - puzzles[puzzle];
            let solved = rng.random_bool(sigmoid(margin.level));
            let log_seconds = TIME_DEVIATION * draw_normal(rng) - margin.time;
            observations.push(Observation {
                player: player as u32,
                puzzle: puzzle as u32,
                solved,
                seconds: log_seconds.exp() as f32,
            });
        }
    }
    observations
}

fn draw_normal(rng: &mut Pcg64) -> f64 {
    rng.sample(StandardNormal)
}

/// A normal distribution of traits around zero.
struct Spread {
    deviations: Traits,
    correlation: f64,
}

impl Spread {
    fn draw(&self, rng: &mut Pcg64) -> Traits {
        let shared = draw_normal(rng);
        let independent = draw_normal(rng) * (1.0 - self.correlation * self.correlation).sqrt();
        Traits {
            level: self.deviations.level * shared,
            time: self.deviations.time * (self.correlation * shared + independent),
        }
    }
}
