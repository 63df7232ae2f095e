//! The plain form, with the further columns that let it come back whole.

use std::io::{self, Write};

use super::{Export, SheetWriter};
use crate::domain::{AttemptSlot, BoardText, Link, Note, Player, PuzzleSlot, SiteKey, Tag, Tier};

const HEADER: [&str; 15] = [
    "player",
    "puzzle",
    "outcome",
    "seconds",
    "tier",
    "date",
    "tags",
    "url",
    "note",
    "id",
    "puzzle_note",
    "puzzle_keys",
    "player_keys",
    "board",
    "counts",
];

impl Export<'_> {
    /// A row for each attempt, then one for each puzzle and each player that has none.
    pub fn write_csv(self, out: impl Write) -> io::Result<()> {
        let (state, mut sheet) = (self.state, SheetWriter::new(out)?);
        sheet.row(HEADER)?;
        for (slot, attempt) in self.attempts() {
            self.write_row(
                &mut sheet,
                Some(&state[attempt.player]),
                Some(attempt.puzzle),
                Some(slot),
            )?;
        }
        for (puzzle, _) in self
            .puzzles()
            .into_iter()
            .filter(|(_, attempted)| !attempted)
        {
            self.write_row(&mut sheet, None, Some(puzzle), None)?;
        }
        for (_, player) in self
            .players()
            .filter(|(slot, _)| state.attempts_by(*slot).next().is_none())
        {
            self.write_row(&mut sheet, Some(player), None, None)?;
        }
        sheet.finish()
    }

    fn write_row(
        self,
        sheet: &mut SheetWriter<impl Write>,
        player: Option<&Player>,
        puzzle: Option<PuzzleSlot>,
        attempt: Option<AttemptSlot>,
    ) -> io::Result<()> {
        let puzzle = puzzle.map(|slot| &self.state[slot]);
        let note = attempt.and_then(|slot| self.state.note(slot));
        let attempt = attempt.map(|slot| &self.state[slot]);
        let seconds = attempt
            .and_then(|it| it.time)
            .map(|time| time.seconds().to_string());
        let date = attempt.and_then(|it| it.date).map(|date| date.to_string());
        let id = puzzle.map(|it| it.id.to_string());
        let tags = puzzle.map(|it| joined(&it.tags, Tag::as_str, ", "));
        let puzzle_keys = puzzle.map(|it| joined(&it.keys, SiteKey::as_str, "\n"));
        let player_keys = player.map(|it| joined(&it.keys, SiteKey::as_str, "\n"));
        let cells: [_; HEADER.len()] = [
            player.map(|it| it.name.as_str()),
            puzzle.map(|it| it.name.as_str()),
            attempt.map(|it| it.outcome.word()),
            seconds.as_deref(),
            puzzle.and_then(|it| it.tier).map(Tier::code),
            date.as_deref(),
            tags.as_deref(),
            puzzle.and_then(|it| it.link.as_ref()).map(Link::as_str),
            note.map(Note::as_str),
            id.as_deref(),
            puzzle.and_then(|it| it.note.as_ref()).map(Note::as_str),
            puzzle_keys.as_deref(),
            player_keys.as_deref(),
            puzzle
                .and_then(|it| it.board.as_ref())
                .map(BoardText::as_str),
            attempt.map(|it| if it.uncounted { "no" } else { "yes" }),
        ];
        sheet.row(cells.map(Option::unwrap_or_default))
    }
}

fn joined<T>(items: &[T], text: fn(&T) -> &str, separator: &str) -> String {
    items.iter().map(text).collect::<Vec<_>>().join(separator)
}
