//! The fitted model, and the questions that it answers.

use super::{
    Observation, Sample,
    belief::{Belief, Estimate},
    form::Form,
    labels::LabelsTest,
    placement::{Placement, position},
    records::{Record, Records, Side},
    sweep::{Solution, solve},
};
use crate::domain::{Elapsed, Tier};

/// In logits and log seconds: far below anything that is shown.
const TOLERANCE: f64 = 0.001;

/// An index that the sample did not have stands for a new player, or a new unrated puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    solution: Solution,
    labels: LabelsTest,
    player_turnouts: Vec<Turnout>,
    puzzle_turnouts: Vec<Turnout>,
    new_player: Belief,
    new_puzzle: Belief,
    has_times: bool,
}

/// What a player can expect of a first attempt at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    /// Of solving it unaided.
    pub chance: f64,
    /// If it is solved. Unknown until the log has a timed solve.
    pub median_time: Option<Elapsed>,
}

/// How many observations an estimate rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Turnout {
    pub attempts: u32,
    pub solves: u32,
    pub is_timed: bool,
}

impl Turnout {
    fn of_each(side: &Side) -> Vec<Self> {
        let turnout = |Record { tries, timings }| Self {
            attempts: tries.len() as u32,
            solves: tries.iter().map(|tried| u32::from(tried.solved())).sum(),
            is_timed: !timings.is_empty(),
        };
        (0..side.count())
            .map(|owner| turnout(side.record(owner)))
            .collect()
    }
}

impl Fit {
    pub fn of(sample: Sample) -> Self {
        let (records, labels) = (Records::of(&sample), sample.labels);
        // The records hold them again, and the sweeps are where memory peaks.
        drop(sample.observations);
        // On one core they run in this order, and the test leaves nothing large behind.
        let (labels, solution) = rayon::join(
            || LabelsTest::run(&records, &labels),
            || solve(&records, &labels, TOLERANCE),
        );
        Self {
            labels,
            player_turnouts: Turnout::of_each(&records.players),
            puzzle_turnouts: Turnout::of_each(&records.puzzles),
            new_player: solution.population.unseen_player(),
            new_puzzle: solution.population.unseen_puzzle(None),
            has_times: records.timed_solves() > 0,
            solution,
        }
    }

    pub fn labels(&self) -> LabelsTest {
        self.labels
    }

    pub fn has_only_solves(&self) -> bool {
        let turnouts = || self.player_turnouts.iter();
        turnouts().all(|it| it.solves == it.attempts) && turnouts().any(|it| it.attempts > 0)
    }

    pub fn player_turnout(&self, player: usize) -> Turnout {
        self.player_turnouts
            .get(player)
            .copied()
            .unwrap_or_default()
    }

    pub fn puzzle_turnout(&self, puzzle: usize) -> Turnout {
        self.puzzle_turnouts
            .get(puzzle)
            .copied()
            .unwrap_or_default()
    }

    pub fn skill(&self, player: usize) -> Estimate {
        self.player(player).level()
    }

    pub fn difficulty(&self, puzzle: usize) -> Estimate {
        self.puzzle(puzzle).level()
    }

    pub fn placement(&self, puzzle: usize) -> Placement {
        let Solution {
            placements,
            population,
            ..
        } = &self.solution;
        placements
            .get(puzzle)
            .copied()
            .unwrap_or_else(|| population.placement(None))
    }

    /// The chance of [`Fit::forecast`] alone, which is quicker.
    pub fn chance(&self, player: usize, puzzle: usize) -> f64 {
        self.margin(player, puzzle).chance()
    }

    pub fn forecast(&self, player: usize, puzzle: usize) -> Forecast {
        let margin = self.margin(player, puzzle);
        let median_time = self
            .has_times
            .then(|| Elapsed::nearest(margin.log_seconds().exp()));
        Forecast {
            chance: margin.chance(),
            median_time,
        }
    }

    /// How some of a player's attempts went, beside what all of them lead one to expect.
    pub fn form(&self, player: usize, attempts: &[Observation]) -> Form {
        let noise = self.solution.population.time_noise;
        Form::of(attempts, noise, |puzzle| self.margin(player, puzzle))
    }

    /// A tier's mean difficulty, and the range that holds 90% of its puzzles.
    pub fn tier_difficulty(&self, tier: Tier) -> Option<Estimate> {
        Some(self.tier(tier)?.level())
    }

    /// How many times as long a puzzle takes as a typical one of a tier, for the same player.
    pub fn time_ratio(&self, puzzle: usize, tier: Tier) -> Option<f64> {
        Some((self.puzzle(puzzle).mean.time - self.tier(tier)?.mean.time).exp())
    }

    fn tier(&self, tier: Tier) -> Option<Belief> {
        let population = &self.solution.population;
        let mean = population.line.at(position(tier));
        population.has_tiers.then_some(Belief {
            mean,
            covariance: population.puzzle_spread,
        })
    }

    fn margin(&self, player: usize, puzzle: usize) -> Belief {
        self.player(player).against(self.puzzle(puzzle))
    }

    fn player(&self, player: usize) -> &Belief {
        self.solution
            .players
            .get(player)
            .unwrap_or(&self.new_player)
    }

    fn puzzle(&self, puzzle: usize) -> &Belief {
        self.solution
            .puzzles
            .get(puzzle)
            .unwrap_or(&self.new_puzzle)
    }
}
