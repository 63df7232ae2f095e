//! A set's grid of players by puzzles, as a sheet.

use std::io::{self, Write};

use super::SheetWriter;
use crate::{
    domain::{State, Status},
    insight::Grid,
};

/// Each puzzle has two columns, so that a spreadsheet can count the one and average the other.
pub fn write_grid(out: impl Write, state: &State, grid: &Grid) -> io::Result<()> {
    let mut sheet = SheetWriter::new(out)?;
    let names = grid.columns.iter().map(|&(puzzle, _)| state[puzzle].name.as_str());
    let puzzles = names.flat_map(|name| [name.into(), format!("{name} (seconds)")]);
    sheet.row(["player", "solved", "stuck"].map(String::from).into_iter().chain(puzzles))?;
    for &(player, counts) in &grid.rows {
        let cells = grid.columns.iter().map(|&(puzzle, _)| state.status(player, puzzle)).flat_map(
            |status| {
                let word = if status == Status::NotAttempted { "" } else { status.word() };
                [
                    word.into(),
                    status.time().map(|time| time.seconds().to_string()).unwrap_or_default(),
                ]
            },
        );
        let start = [
            state[player].name.as_str().into(),
            counts.solved.to_string(),
            counts.stuck.to_string(),
        ];
        sheet.row(start.into_iter().chain(cells))?;
    }
    sheet.finish()
}
