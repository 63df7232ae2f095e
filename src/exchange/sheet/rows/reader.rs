//! Goes through the rows of a sheet, and hands each to the readers of its parts.

use super::{
    attempts::{AttemptColumns, Subject},
    body::{Body, Verdict},
    found::drop_shared_keys,
    namesakes,
    players::{PlayerColumns, explain_players},
    puzzle_columns::PuzzleColumns,
    shape::start_reading,
};
use crate::{
    domain::{Note, Now, Result},
    exchange::{
        Effect, Options, Progress, Reading, Role,
        cell::is_blank,
        file::Row,
        formula::unescape,
        sheet::columns::{Form, Layout},
    },
};

/// Reads every row of a sheet. A row or a cell that cannot be read gets a remark. An error means
/// that the sheet as a whole is unknown or in doubt.
pub fn read(layout: &Layout, options: &Options, now: &Now, progress: Progress) -> Result<Reading> {
    const ROWS_BETWEEN_REPORTS: usize = 4096;
    if let Some(question) = &layout.question {
        return Err(question.clone());
    }
    let mut reading = start_reading(layout, options)?;
    let mut reader = RowReader {
        layout,
        players: PlayerColumns::new(layout),
        puzzles: PuzzleColumns::new(layout, &mut reading),
        attempts: AttemptColumns::settle(layout, options, now, &mut reading)?,
    };
    namesakes::check(layout, &reader.players)?;
    let mut body = Body::of(layout);
    for (index, row) in layout.rows().enumerate() {
        match body.judge(row) {
            Verdict::Data => reader.read(row, &mut reading),
            Verdict::Mended(table) => {
                let reason = "A comma with no quotes around it is read as part of its cell.";
                reading.remark(row.place(), Effect::Noted, reason);
                if let Some(mended) = table.row(0) {
                    reader.read(mended, &mut reading);
                }
            }
            Verdict::Skip(reason) => reading.skip(row.place(), reason),
        }
        if index.is_multiple_of(ROWS_BETWEEN_REPORTS) {
            progress(index, layout.table.len());
        }
    }
    reader.finish(&mut reading);
    Ok(reading)
}

/// Reads the rows that hold data.
struct RowReader<'a> {
    layout: &'a Layout<'a>,
    players: PlayerColumns<'a>,
    puzzles: PuzzleColumns<'a>,
    /// `None` if the sheet records no attempts.
    attempts: Option<AttemptColumns<'a>>,
}

impl RowReader<'_> {
    fn read(&mut self, row: Row, reading: &mut Reading) {
        match self.puzzles.read(row, reading) {
            Ok(Some(puzzle)) => self.read_with_puzzle(row, puzzle, reading),
            Ok(None) => self.read_without_puzzle(row, reading),
            Err(error) => reading.skip(row.place(), error.cause()),
        }
    }

    fn read_with_puzzle(&mut self, row: Row, puzzle: usize, reading: &mut Reading) {
        let player = match self.players.read(row, reading) {
            Ok(player) => player,
            Err(error) => {
                let reason = format!("{} Only the puzzle is read.", error.cause());
                reading.skip(row.place(), reason);
                return;
            }
        };
        let mut note = reading.cell(row.place(), self.note(row));
        if let Some(attempts) = &mut self.attempts {
            attempts.read(row, Subject { player, puzzle }, &mut note, reading);
        }
        let Some(unused_note) = note else {
            return;
        };
        // Everybody sees a puzzle's note, so one player's own must not become it.
        if player.is_some() {
            let reason = "The note has no attempt to go on.";
            reading.remark(row.place(), Effect::Unread, reason);
        } else {
            reading.puzzles[puzzle].note.get_or_insert(unused_note);
        }
    }

    /// Reads a row of a roster, or the name of a player who has not started yet.
    fn read_without_puzzle(&mut self, row: Row, reading: &mut Reading) {
        let has_puzzles = self.layout.has_puzzles();
        if has_puzzles && self.describes_attempt(row) {
            reading.skip(row.place(), "It names no puzzle.");
            return;
        }
        match self.players.read(row, reading) {
            Ok(Some(_)) => {}
            Ok(None) if has_puzzles => reading.skip(row.place(), "It names no puzzle."),
            Ok(None) => reading.skip(row.place(), "It names no player."),
            Err(error) => reading.skip(row.place(), error.cause()),
        }
    }

    fn describes_attempt(&self, row: Row) -> bool {
        [Role::Outcome, Role::Time, Role::Date]
            .into_iter()
            .any(|role| !is_blank(unescape(self.layout.cell(row, role))))
    }

    /// The notes of the row as one, with a line for each column.
    fn note(&self, row: Row) -> Result<Option<Note>> {
        let lines: Vec<&str> = self
            .layout
            .columns_with(Role::Note)
            .map(|column| unescape(row.cell(column)))
            .filter(|line| !line.is_empty())
            .collect();
        Note::optional(&lines.join("\n"))
    }

    fn finish(self, reading: &mut Reading) {
        if self.layout.form == Form::Plain {
            drop_shared_keys(&mut reading.puzzles);
        }
        if let Some(attempts) = self.attempts {
            attempts.finish(reading);
        }
        explain_players(reading);
    }
}
