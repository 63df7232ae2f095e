//! The model, the solver and the generator, called directly.

use color_eyre::Result;
use solvelog::{
    Tier,
    internals::{self, Fit, simulation::Club},
};

use crate::{
    logs::Logs,
    measure::{Times, heading, row},
};

pub fn model(_: &Logs) -> Result<()> {
    heading(&["a million simulated attempts", "fit"]);
    for puzzles in [3_000, 100_000] {
        let club = Club {
            puzzles,
            ..Club::MILLION_ATTEMPTS
        };
        let sample = club.simulate(1).sample;
        row(&[
            &format!("{} players × {puzzles} puzzles", club.players),
            &Times::of(5, |_| Ok(Fit::of(sample.clone())))?.show(0.5),
        ]);
    }
    Ok(())
}

pub fn tipover(_: &Logs) -> Result<()> {
    let boards: Vec<_> = internals::starter_pack()?
        .into_iter()
        .filter(|starter| starter.tier == Tier::Expert)
        .collect();
    let solving = Times::of(20 * boards.len(), |run| {
        Ok(internals::solve(&boards[run % boards.len()].board)?)
    })?;
    let generating = Times::of(200, |seed| {
        Ok(internals::generate(Tier::Expert, seed as u64))
    })?;
    heading(&["Expert boards", "median", "slowest"]);
    row(&[
        "solving the starter pack's ten, features included",
        &solving.show(0.5),
        &solving.show(1.0),
    ]);
    row(&[
        "generating, seeds 0 to 199",
        &generating.show(0.5),
        &generating.show(1.0),
    ]);
    Ok(())
}
