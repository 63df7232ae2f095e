//! Spreadsheets as people keep them: logs, checklists, lists of solves, catalogs and rosters.

mod attempts;
mod body;
mod content;
mod header;
mod help;
mod layout;
mod players;
mod puzzle_columns;
mod puzzles;
mod roles;
mod series;
#[cfg(test)]
mod tests;
mod times;

use attempts::{Attempts, Subject};
use body::{Body, Verdict};
pub use header::header_strength;
use layout::Form;
pub use layout::{Column, Layout};
use players::Players;
use puzzle_columns::PuzzleColumns;

use super::{
    Effect, Format, Options, Progress, Reading, Role,
    cell::is_blank,
    file::{KNOWN_FORMATS, Row},
    formula::restored,
    reading::Matching,
};
use crate::domain::{Error, Note, Now, Result};

/// Columns past this many get no role.
const WIDEST: usize = 256;

pub fn read(layout: &Layout, options: &Options, now: &Now, progress: Progress) -> Result<Reading> {
    if let Some(question) = &layout.question {
        return Err(question.clone());
    }
    let mut reading = introduce(layout, options)?;
    let mut body = Body::of(layout);
    let mut rows = Rows {
        layout,
        players: Players::new(layout),
        particulars: PuzzleColumns::new(layout, &mut reading),
        attempts: Attempts::settle(layout, options, now, &mut reading)?,
    };
    for (done, row) in layout.rows().enumerate() {
        match body.judge(row) {
            Verdict::Data => rows.read(row, &mut reading),
            Verdict::Mended(table) => {
                let reason = "A comma with no quotes around it is read as part of its cell.";
                reading.remark(row.place(), Effect::Noted, reason);
                table
                    .rows_from(0)
                    .for_each(|row| rows.read(row, &mut reading));
            }
            Verdict::Skip(reason) => reading.skip(row.place(), reason),
        }
        if done.is_multiple_of(4096) {
            progress(done, layout.table.len());
        }
    }
    if layout.form == Form::Plain {
        puzzles::drop_shared_keys(&mut reading.puzzles);
    }
    if let Some(attempts) = rows.attempts {
        attempts.finish(&mut reading);
    }
    players::show_names(&mut reading);
    Ok(reading)
}

/// An empty reading that says what shape of sheet this is.
fn introduce(layout: &Layout, options: &Options) -> Result<Reading> {
    const LIST: &str = "For a plain list, add --map puzzle=1 or --map player=1.";
    const SHEET: &str = "If one does, point to it with --map puzzle=COLUMN or --map player=COLUMN.";
    let (format, rule) = match (layout.has(Role::Outcome), layout.has(Role::Date)) {
        (false, _) if !layout.has_puzzles() && layout.has(Role::Player) => (
            Format::Roster,
            Some("The names are players'; if they are puzzles', add --map puzzle=COLUMN."),
        ),
        _ if !layout.has_puzzles() => {
            return Err(Error::new(
                "The file is in no known format: no column names puzzles or players.",
                format!(
                    "{} {KNOWN_FORMATS}",
                    if layout.columns.len() == 1 {
                        LIST
                    } else {
                        SHEET
                    }
                ),
            ));
        }
        (true, false)
            if layout.form == Form::Free && !layout.has(Role::Time) && !layout.has(Role::Start) =>
        {
            (Format::Checklist, None)
        }
        (true, _) => (Format::Attempts, None),
        (false, _) if options.outcome.is_some() => (Format::Attempts, None),
        (false, true) => (
            Format::Solves,
            Some("With no outcome column, a dated row is a solve."),
        ),
        (false, false) if layout.has(Role::Helped) => (
            Format::Solves,
            Some("With no outcome column, a row with a yes or a time is a solve."),
        ),
        (false, false) => (
            Format::Catalog,
            Some("With no outcome or date, no row is an attempt; --outcome solved makes each one."),
        ),
    };
    let mut reading = Reading::of(format);
    reading.matching = if layout.form == Form::Free {
        Matching::Loosely
    } else {
        Matching::ByName
    };
    reading.personal = layout.has_attempts() && !layout.has(Role::Player);
    reading.explanation = layout.explanation();
    reading.explanation.extend(rule.map(Into::into));
    Ok(reading)
}

struct Rows<'a> {
    layout: &'a Layout<'a>,
    players: Players<'a>,
    particulars: PuzzleColumns<'a>,
    attempts: Option<Attempts<'a>>,
}

impl Rows<'_> {
    fn read(&mut self, row: Row, reading: &mut Reading) {
        if let Err(refusal) = self.try_read(row, reading) {
            reading.skip(row.place(), refusal.cause());
        }
    }

    fn try_read(&mut self, row: Row, reading: &mut Reading) -> Result<()> {
        let Some(puzzle) = self.particulars.puzzle(row, reading)? else {
            // A name with nothing beside it is a player who has not started yet.
            let is_empty = |role| is_blank(self.particulars.text(row, role));
            let is_idle = !self.layout.has_puzzles()
                || [Role::Outcome, Role::Time, Role::Date]
                    .into_iter()
                    .all(is_empty);
            if !is_idle || self.players.read(row, reading)?.is_none() {
                let lacks = if self.layout.has_puzzles() {
                    "puzzle"
                } else {
                    "player"
                };
                reading.skip(row.place(), format!("It names no {lacks}."));
            }
            return Ok(());
        };
        let player = self.players.read(row, reading).map_err(|refusal| {
            Error::new(
                format!("{} Only the puzzle is read.", refusal.cause()),
                refusal.next_step(),
            )
        })?;
        let notes = self
            .layout
            .all(Role::Note)
            .map(|column| restored(row.cell(column)));
        let note = Note::optional(
            &notes
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join("\n"),
        );
        let mut note = reading.cell(row.place(), note);
        if let Some(attempts) = &mut self.attempts {
            attempts.read(row, Subject { player, puzzle }, &mut note, reading);
        }
        // Everybody sees a puzzle's note, so one player's own must not become it.
        match note {
            Some(note) if player.is_none() => _ = reading.puzzles[puzzle].note.get_or_insert(note),
            Some(_) => reading.remark(
                row.place(),
                Effect::Unread,
                "The note has no attempt to go on.",
            ),
            None => {}
        }
        Ok(())
    }
}
