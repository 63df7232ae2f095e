//! Writes the log as CSV: the plain form, with the further columns that an import needs to read
//! all of it back.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use strum::{EnumIter, IntoEnumIterator, VariantNames};

use super::{scope::Export, writer::SheetWriter};
use crate::domain::{Attempt, Note, Player, Puzzle, SiteKey, Tag};

/// The columns in their order. Their names are the header.
#[derive(Clone, Copy, EnumIter, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Column {
    Player,
    Puzzle,
    Outcome,
    Seconds,
    Tier,
    Date,
    Tags,
    Url,
    Note,
    Id,
    PuzzleNote,
    PuzzleKeys,
    PlayerKeys,
    Board,
    Counts,
}

impl Export<'_> {
    /// Writes a row for each attempt, then one for each puzzle and each player that has none.
    pub fn write_csv(self, out: impl Write) -> io::Result<()> {
        let state = self.state;
        let mut sheet = SheetWriter::new(out)?;
        sheet.write_row(Column::VARIANTS)?;
        for slot in self.attempts() {
            let attempt = &state[slot];
            let row = Row {
                player: Some(&state[attempt.player]),
                puzzle: Some(&state[attempt.puzzle]),
                attempt: Some(attempt),
                note: state.note(slot),
            };
            sheet.write_row(&row.cells())?;
        }
        for slot in self.unattempted_puzzles() {
            let row = Row {
                puzzle: Some(&state[slot]),
                ..Row::default()
            };
            sheet.write_row(&row.cells())?;
        }
        for slot in self.players() {
            if state.attempts_by(slot).next().is_none() {
                let row = Row {
                    player: Some(&state[slot]),
                    ..Row::default()
                };
                sheet.write_row(&row.cells())?;
            }
        }
        sheet.finish()
    }
}

/// The records that one row describes.
#[derive(Default)]
struct Row<'a> {
    player: Option<&'a Player>,
    puzzle: Option<&'a Puzzle>,
    attempt: Option<&'a Attempt>,
    /// The note on the attempt.
    note: Option<&'a Note>,
}

impl<'a> Row<'a> {
    fn cells(&self) -> Vec<Cow<'a, str>> {
        Column::iter()
            .map(|column| self.cell(column).unwrap_or_default())
            .collect()
    }

    /// The text in a column, or `None` if this row has nothing to put there.
    fn cell(&self, column: Column) -> Option<Cow<'a, str>> {
        let text = match column {
            Column::Player => self.player?.name.as_str().into(),
            Column::Puzzle => self.puzzle?.name.as_str().into(),
            Column::Outcome => self.attempt?.outcome.word().into(),
            Column::Seconds => self.attempt?.time?.seconds().to_string().into(),
            Column::Tier => self.puzzle?.tier?.code().into(),
            Column::Date => self.attempt?.date?.to_string().into(),
            Column::Tags => tag_list(&self.puzzle?.tags).into(),
            Column::Url => self.puzzle?.link.as_ref()?.as_str().into(),
            Column::Note => self.note?.as_str().into(),
            Column::Id => self.puzzle?.id.to_string().into(),
            Column::PuzzleNote => self.puzzle?.note.as_ref()?.as_str().into(),
            Column::PuzzleKeys => key_list(&self.puzzle?.keys).into(),
            Column::PlayerKeys => key_list(&self.player?.keys).into(),
            Column::Board => self.puzzle?.board.as_ref()?.as_str().into(),
            Column::Counts if self.attempt?.uncounted => "no".into(),
            Column::Counts => "yes".into(),
        };
        Some(text)
    }
}

fn tag_list(tags: &[Tag]) -> String {
    let texts: Vec<&str> = tags.iter().map(Tag::as_str).collect();
    texts.join(", ")
}

fn key_list(keys: &[SiteKey]) -> String {
    let texts: Vec<&str> = keys.iter().map(SiteKey::as_str).collect();
    texts.join("\n")
}
