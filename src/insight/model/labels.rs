//! Whether the labels as a whole mean anything. Random labels flatten the line of tiers, after
//! which no single puzzle looks out of place; so they get a test of their own.

use super::{
    rank::{Correlation, spearman},
    records::Records,
    sweep::solve,
};
use crate::domain::Tier;

const SIGNIFICANCE: f64 = 0.05;
/// Only the order of the puzzles is used, and that settles long before their values do.
const TOLERANCE: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelsVerdict {
    TooFew,
    Uninformative,
    Informative,
}

impl LabelsVerdict {
    /// The word in JSON.
    pub fn word(self) -> &'static str {
        ["too_few", "uninformative", "informative"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LabelsTest {
    /// Those that are both rated and attempted.
    pub puzzles: usize,
    /// Between their labels and how hard they played.
    pub agreement: Option<Correlation>,
}

impl LabelsTest {
    pub const PUZZLES_NEEDED: usize = 15;

    /// Measures the puzzles by a fit that never sees the labels, which would otherwise agree with
    /// themselves.
    pub(super) fn run(records: &Records, labels: &[Option<Tier>]) -> Self {
        let attempted = records.puzzles.active.iter();
        let rated: Vec<_> = attempted
            .filter_map(|&it| Some((it, labels[it]?)))
            .collect();
        if rated.len() < Self::PUZZLES_NEEDED {
            return Self {
                puzzles: rated.len(),
                agreement: None,
            };
        }
        let blind = solve(records, &vec![None; labels.len()], TOLERANCE);
        let spread = blind.population.puzzle_spread.variances();
        let hardness = |puzzle: usize| {
            let traits = blind.puzzles[puzzle].mean;
            traits.level / spread.level.sqrt() + traits.time / spread.time.sqrt()
        };
        let pairs = rated
            .iter()
            .map(|&(puzzle, label)| (label.number().into(), hardness(puzzle)));
        Self {
            puzzles: rated.len(),
            agreement: spearman(pairs),
        }
    }

    pub fn verdict(&self) -> LabelsVerdict {
        match self.agreement {
            _ if self.puzzles < Self::PUZZLES_NEEDED => LabelsVerdict::TooFew,
            Some(found) if found.one_sided_p() < SIGNIFICANCE => LabelsVerdict::Informative,
            _ => LabelsVerdict::Uninformative,
        }
    }
}
