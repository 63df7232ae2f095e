//! The observations, grouped by player and by puzzle.

use super::sample::{Observation, Sample};

/// The observations of a sample, each under its player and again under its puzzle.
pub struct Records {
    /// The attempts of each player.
    pub players: Side,
    /// The attempts at each puzzle.
    pub puzzles: Side,
    /// How many solves have a time.
    pub timed_solves: usize,
    /// The median of their log times, which one absurd time does not move.
    pub typical_log_seconds: Option<f64>,
}

impl Records {
    /// Groups the observations, leaving out any whose player or puzzle is out of range.
    pub fn of(sample: &Sample) -> Self {
        let mut players = vec![Record::default(); sample.players];
        let mut puzzles = vec![Record::default(); sample.labels.len()];
        let mut log_times = Vec::new();
        for observation in &sample.observations {
            let Some(player) = players.get_mut(observation.player as usize) else {
                continue;
            };
            let Some(puzzle) = puzzles.get_mut(observation.puzzle as usize) else {
                continue;
            };
            player.add(observation.puzzle, observation);
            puzzle.add(observation.player, observation);
            if let Some(log_seconds) = observation.log_seconds() {
                log_times.push(log_seconds);
            }
        }
        Self {
            players: Side::new(players),
            puzzles: Side::new(puzzles),
            timed_solves: log_times.len(),
            typical_log_seconds: lower_median(log_times).map(f64::from),
        }
    }
}

fn lower_median(mut values: Vec<f32>) -> Option<f32> {
    let middle = values.len().checked_sub(1)? / 2;
    let (_, median, _) = values.select_nth_unstable_by(middle, f32::total_cmp);
    Some(*median)
}

/// The records of all players, or of all puzzles.
pub struct Side {
    /// The record of each, by index.
    pub all: Vec<Record>,
    /// The indices of those with an attempt. A catalog may hold a hundred times as many without.
    pub active: Vec<usize>,
}

impl Side {
    fn new(all: Vec<Record>) -> Self {
        let active = (0..all.len())
            .filter(|&index| !all[index].tries.is_empty())
            .collect();
        Self { all, active }
    }
}

/// The first attempts of one player, or at one puzzle.
#[derive(Clone, Default)]
pub struct Record {
    /// How each of them ended.
    pub tries: Vec<Try>,
    /// How long those took that were timed solves.
    pub timings: Vec<Timing>,
}

impl Record {
    /// Adds an attempt. `other` is its puzzle in a player's record, and its player in a puzzle's.
    pub fn add(&mut self, other: u32, observation: &Observation) {
        self.tries.push(Try {
            other,
            solved: observation.solved,
        });
        if let Some(log_seconds) = observation.log_seconds() {
            self.timings.push(Timing { other, log_seconds });
        }
    }

    /// How many of the attempts were solves.
    pub fn solves(&self) -> usize {
        self.tries.iter().filter(|tried| tried.solved).count()
    }
}

/// How one attempt ended.
#[derive(Clone, Copy)]
pub struct Try {
    /// The index of the player's puzzle, or of the puzzle's player.
    pub other: u32,
    /// Whether it was solved unaided.
    pub solved: bool,
}

/// How long one solve took.
#[derive(Clone, Copy)]
pub struct Timing {
    /// The index of the player's puzzle, or of the puzzle's player.
    pub other: u32,
    /// The natural log of the time in seconds.
    pub log_seconds: f32,
}
