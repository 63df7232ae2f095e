//! A set's grid of players by puzzles, as a sheet.

use std::io::{self, Write};

use super::SheetWriter;
use crate::{domain::State, insight::Grid};

/// Each puzzle has three columns, so that a spreadsheet can count, average and compare them.
pub fn write_grid(out: impl Write, state: &State, grid: &Grid) -> io::Result<()> {
    let mut sheet = SheetWriter::new(out)?;
    let puzzles = || grid.columns.iter().map(|&(puzzle, _)| puzzle);
    let headings = puzzles().flat_map(|puzzle| {
        ["", " (seconds)", " (date)"].map(|what| format!("{}{what}", state[puzzle].name.as_str()))
    });
    sheet.row(
        ["player", "solved", "stuck", "late"]
            .map(String::from)
            .into_iter()
            .chain(headings),
    )?;
    for &(player, counts) in &grid.rows {
        let cells = puzzles().flat_map(|puzzle| {
            let outcome = state.best_outcome(player, puzzle);
            [
                outcome.map(|outcome| outcome.word().into()),
                state
                    .status(player, puzzle)
                    .time()
                    .map(|time| time.seconds().to_string()),
                Grid::solved_on(state, player, puzzle).map(|day| day.to_string()),
            ]
        });
        let late = puzzles()
            .filter(|&puzzle| grid.is_late(state, player, puzzle))
            .count();
        let counts = [counts.solved, counts.stuck, late].map(|count| count.to_string());
        let name = [state[player].name.as_str().into()];
        sheet.row(
            name.into_iter()
                .chain(counts)
                .chain(cells.map(Option::unwrap_or_default)),
        )?;
    }
    sheet.finish()
}
