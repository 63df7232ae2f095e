//! The fit: variational expectation-maximisation, in sweeps over the players and the puzzles.
//!
//! Threads only ever compute one player's or one puzzle's values. Every sum across them is taken
//! in index order on one thread, so the answer does not depend on how many threads there are.

use rayon::prelude::*;

use super::{
    algebra::{Matrix, Traits},
    belief::Belief,
    evidence::Evidence,
    line::{Gist, Line, Reading},
    placement::Placement,
    population::Population,
    priors,
    records::Records,
    room::{listed, returnable},
};
use crate::domain::Tier;

/// Labels are taken on trust for this many sweeps, until the line is roughly in place.
const TRUSTING_SWEEPS: usize = 5;
const MOST_SWEEPS: usize = 200;
/// Fewer players or puzzles than this are not worth handing to another thread.
const SMALLEST_BATCH: usize = 32;

/// Where the sweeps came to rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub population: Population,
    pub players: Vec<Belief>,
    pub puzzles: Vec<Belief>,
    /// One for each puzzle.
    pub placements: Vec<Placement>,
}

/// Sweeps until no estimate moves by more than `tolerance`.
pub fn solve(records: &Records, labels: &[Option<Tier>], tolerance: f64) -> Solution {
    let mut sweeper = Sweeper::new(records, labels);
    let trusting_sweeps = if sweeper.population.has_tiers {
        TRUSTING_SWEEPS
    } else {
        0
    };
    for sweep in 0..MOST_SWEEPS {
        let players_moved = sweeper.update_players();
        sweeper.move_origin();
        sweeper.read_puzzles(sweep >= trusting_sweeps);
        sweeper.redraw_line();
        let puzzles_moved = sweeper.update_puzzles();
        sweeper.update_spreads();
        if sweep > trusting_sweeps && players_moved.max(puzzles_moved) < tolerance {
            break;
        }
    }
    sweeper.finish()
}

struct Sweeper<'a> {
    records: &'a Records,
    labels: &'a [Option<Tier>],
    prior_centre: Belief,
    prior_puzzle_spread: Matrix,
    population: Population,
    players: Vec<Belief>,
    puzzles: Vec<Belief>,
    findings: Findings,
}

/// What the last sweep found out about the puzzles with attempts.
struct Findings {
    /// As it stood when they were read.
    population: Population,
    each: Vec<Finding>,
}

struct Finding {
    gist: Gist,
    time_error: f64,
}

impl Findings {
    fn readings(&self) -> impl Iterator<Item = Reading> {
        let precision = self.population.puzzle_spread.inverse();
        self.each
            .iter()
            .map(move |finding| finding.gist.reading(precision))
    }
}

impl<'a> Sweeper<'a> {
    fn new(records: &'a Records, labels: &'a [Option<Tier>]) -> Self {
        let has_tiers = labels.iter().any(Option::is_some);
        let prior_centre = priors::centre(records.typical_log_seconds);
        let spread = if has_tiers {
            priors::SPREAD_WITHIN_TIER
        } else {
            priors::SPREAD_WITHOUT_TIERS
        };
        let population = Population {
            has_tiers,
            line: Line::through([], &prior_centre),
            player_spread: priors::PLAYER_SPREAD,
            puzzle_spread: spread,
            time_noise: priors::TIME_NOISE,
        };
        let on_the_line = |&label| Belief {
            mean: population
                .line
                .at(population.placement(label).position().mean),
            covariance: spread,
        };
        Self {
            records,
            labels,
            prior_centre,
            prior_puzzle_spread: spread,
            population,
            players: vec![population.unseen_player(); records.players.count()],
            puzzles: listed(labels.iter().map(on_the_line)),
            findings: Findings {
                population,
                each: returnable(records.puzzles.active.len()),
            },
        }
    }

    /// Returns the longest step taken.
    fn update_players(&mut self) -> f64 {
        let Self {
            records,
            population,
            puzzles,
            ..
        } = self;
        let precision = population.player_spread.inverse();
        let update = |(index, player): (usize, &mut Belief)| {
            let margin = |puzzle: usize| player.against(&puzzles[puzzle]);
            let evidence =
                Evidence::gather(records.players.record(index), population.time_noise, margin);
            player.step_toward(evidence.update(player.mean, precision))
        };
        let players = self
            .players
            .par_iter_mut()
            .enumerate()
            .with_min_len(SMALLEST_BATCH);
        players.map(update).reduce(|| 0.0, f64::max)
    }

    /// Attempts tell only of differences between players and puzzles. The priors alone fix the
    /// origin, and single updates would creep toward it for hundreds of sweeps.
    fn move_origin(&mut self) {
        let (players, centre) = (
            &self.records.players.active,
            &mut self.population.line.centre,
        );
        let player_precision = self.population.player_spread.inverse();
        let centre_precision = self.prior_centre.covariance.inverse();
        let total: Traits = players
            .iter()
            .map(|&player| self.players[player].mean)
            .sum();
        let shift = (player_precision * players.len() as f64 + centre_precision).inverse()
            * (player_precision * total
                + centre_precision * (centre.mean - self.prior_centre.mean));

        centre.mean = centre.mean - shift;
        for &player in players {
            self.players[player].mean = self.players[player].mean - shift;
        }
        for &puzzle in &self.records.puzzles.active {
            self.puzzles[puzzle].mean = self.puzzles[puzzle].mean - shift;
        }
    }

    fn read_puzzles(&mut self, question_labels: bool) {
        let Self {
            records,
            labels,
            population,
            players,
            puzzles,
            ..
        } = self;
        let precision = population.puzzle_spread.inverse();
        let read = |&index: &usize| {
            let puzzle = puzzles[index];
            let margin = |player: usize| players[player].against(&puzzle);
            let evidence =
                Evidence::gather(records.puzzles.record(index), population.time_noise, margin);
            let reading = Reading::new(&evidence, puzzle.mean, precision);
            let placement = match question_labels {
                true => population.placement_given(labels[index], &reading),
                false => population.placement(labels[index]),
            };
            Finding {
                gist: reading.placed(&placement).gist(),
                time_error: evidence.time_error,
            }
        };
        let active = records
            .puzzles
            .active
            .par_iter()
            .with_min_len(SMALLEST_BATCH);
        active.map(read).collect_into_vec(&mut self.findings.each);
        self.findings.population = *population;
    }

    fn redraw_line(&mut self) {
        self.population.line = Line::through(self.findings.readings(), &self.prior_centre);
    }

    /// Returns the longest step taken.
    fn update_puzzles(&mut self) -> f64 {
        let read = self
            .records
            .puzzles
            .active
            .iter()
            .zip(self.findings.readings());
        let steps = read.map(|(&puzzle, reading)| {
            self.puzzles[puzzle].step_toward(reading.belief(&self.population.line))
        });
        steps.fold(0.0, f64::max)
    }

    /// Each spread becomes the mean of what is seen and of its prior's imagined observations.
    fn update_spreads(&mut self) {
        let Self {
            records,
            population,
            findings,
            ..
        } = self;
        let share = |count: usize| (priors::WEIGHT + count as f64).recip();

        let players = records
            .players
            .active
            .iter()
            .map(|&player| self.players[player]);
        let scatter: Matrix = players.map(|it| it.mean.squared() + it.covariance).sum();
        population.player_spread = (priors::PLAYER_SPREAD * priors::WEIGHT + scatter)
            * share(records.players.active.len());

        let share_of_each = share(findings.each.len());
        let scatter: Matrix = findings
            .readings()
            .map(|it| it.scatter(&population.line))
            .sum();
        let target = (self.prior_puzzle_spread * priors::WEIGHT + scatter) * share_of_each;
        let shrinkage: Matrix = findings.readings().map(|it| it.shrinkage()).sum();
        population.puzzle_spread =
            hasten(population.puzzle_spread, target, shrinkage * share_of_each);

        let error: f64 = findings.each.iter().map(|finding| finding.time_error).sum();
        population.time_noise =
            (priors::TIME_NOISE * priors::WEIGHT + error) * share(records.timed_solves());
    }

    fn finish(self) -> Solution {
        let Self {
            records,
            labels,
            population,
            players,
            mut puzzles,
            findings,
            ..
        } = self;
        let mut placements = listed(labels.iter().map(|&it| population.placement(it)));
        for (puzzle, &label) in puzzles.iter_mut().zip(labels) {
            *puzzle = population.unseen_puzzle(label);
        }
        for (&puzzle, reading) in records.puzzles.active.iter().zip(findings.readings()) {
            puzzles[puzzle] = reading.reported_belief(&population.line);
            placements[puzzle] = findings
                .population
                .placement_given(labels[puzzle], &reading);
        }
        Solution {
            population,
            players,
            puzzles,
            placements,
        }
    }
}

/// A puzzle with few attempts mostly repeats the spread that it was given, so a plain update
/// covers only the share of the way that is not `shrinkage`. Dividing by that share (MacKay's
/// update) comes to rest at the same place in far fewer sweeps.
fn hasten(spread: Matrix, target: Matrix, shrinkage: Matrix) -> Matrix {
    let stride = (Matrix::IDENTITY - shrinkage).inverse() * (target - spread);
    let hastened = spread + (stride + stride.transposed()) * 0.5;
    if (hastened - target * 0.5).is_positive_definite() {
        hastened
    } else {
        target
    }
}
