//! A made-up club whose true skills, difficulties and tiers are known.

use rand::{RngExt, SeedableRng, seq::index};
use rand_distr::StandardNormal;
use rand_pcg::Pcg64;

use super::{Observation, Sample, algebra::Traits, placement::position};
use crate::domain::Tier;

const CENTRE: Traits = Traits::new(-0.7, 5.0);
const TIER_STEP: Traits = Traits::new(0.8, 0.35);
const TIME_DEVIATION: f64 = 0.6;

/// The size of a club. Each player tries puzzles chosen uniformly, each once.
#[derive(Clone, Copy, Debug)]
pub struct Club {
    pub players: usize,
    pub puzzles: usize,
    pub attempts_each: usize,
}

pub struct Simulation {
    pub sample: Sample,
    pub skills: Vec<f64>,
    pub difficulties: Vec<f64>,
    pub true_tiers: Vec<Tier>,
}

impl Club {
    pub const SMALL: Self = Self {
        players: 30,
        puzzles: 60,
        attempts_each: 30,
    };
    pub const MILLION_ATTEMPTS: Self = Self {
        players: 10_000,
        puzzles: 3_000,
        attempts_each: 100,
    };

    /// The tiers have equal shares of the puzzles, and a tenth are labelled two or more tiers off.
    pub fn simulate(self, seed: u64) -> Simulation {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let true_tiers: Vec<_> = Tier::ALL.into_iter().cycle().take(self.puzzles).collect();
        let puzzles: Vec<_> = true_tiers
            .iter()
            .map(|&tier| CENTRE + TIER_STEP * position(tier) + scatter(rng, 0.3, 0.15, 0.6))
            .collect();
        let players = centred(
            (0..self.players)
                .map(|_| scatter(rng, 1.0, 0.5, 0.5))
                .collect(),
        );

        let mut labels: Vec<_> = true_tiers.iter().copied().map(Some).collect();
        for puzzle in index::sample(rng, self.puzzles, self.puzzles / 10) {
            labels[puzzle] = Some(far_from(true_tiers[puzzle], rng));
        }

        let mut observations = Vec::new();
        for (player, &traits) in players.iter().enumerate() {
            for puzzle in index::sample(rng, self.puzzles, self.attempts_each.min(self.puzzles)) {
                let margin = traits - puzzles[puzzle];
                let solved = rng.random_bool((1.0 + (-margin.level).exp()).recip());
                let seconds = (TIME_DEVIATION * normal(rng) - margin.time).exp() as f32;
                let (player, puzzle) = (player as u32, puzzle as u32);
                observations.push(Observation {
                    player,
                    puzzle,
                    solved,
                    seconds,
                });
            }
        }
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

fn normal(rng: &mut Pcg64) -> f64 {
    rng.sample(StandardNormal)
}

/// A draw around zero, from two standard deviations and their correlation.
fn scatter(rng: &mut Pcg64, level: f64, time: f64, correlation: f64) -> Traits {
    let (shared, own) = (
        normal(rng),
        normal(rng) * (1.0 - correlation * correlation).sqrt(),
    );
    Traits::new(level * shared, time * (correlation * shared + own))
}

fn centred(players: Vec<Traits>) -> Vec<Traits> {
    let mean = players.iter().copied().sum::<Traits>() * (players.len() as f64).recip();
    players.into_iter().map(|player| player - mean).collect()
}

fn far_from(tier: Tier, rng: &mut Pcg64) -> Tier {
    loop {
        let other = Tier::ALL[rng.random_range(0..Tier::ALL.len())];
        if other.number().abs_diff(tier.number()) >= 2 {
            return other;
        }
    }
}
