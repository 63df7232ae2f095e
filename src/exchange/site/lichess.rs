//! The Lichess puzzle database, which has millions of rows and may lack its header.

use std::sync::Arc;

use compact_str::format_compact;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::{Header, rating::LICHESS};
use crate::{
    domain::{Error, Result, Tag, quoted},
    exchange::{
        Format, FoundPuzzle, Progress, Reading,
        file::{Row, Table},
    },
};

#[derive(Clone, Copy)]
pub struct Database<'a> {
    table: &'a Table,
    first_row: usize,
    id: usize,
    position: usize,
    rating: usize,
    themes: Option<usize>,
}

impl<'a> Database<'a> {
    pub(super) fn recognise(header: Header<'a>) -> Option<Self> {
        let Header { table, index, row } = header;
        if row.width() >= 8 && is_position(row.cell(1)) && row.cell(8).contains("lichess.org") {
            return Some(Self {
                table,
                first_row: index,
                id: 0,
                position: 1,
                rating: 3,
                themes: Some(7),
            });
        }
        Some(Self {
            table,
            first_row: index + 1,
            id: header.column(&["PuzzleId"])?,
            position: header.column(&["FEN"])?,
            rating: header.column(&["Rating"])?,
            themes: header.column(&["Themes"]),
        })
    }

    pub fn read(self, progress: Progress) -> Reading {
        const BLOCK: usize = 1 << 14;
        const MOST_THEMES: usize = 64;
        let mut reading = Reading::of(Format::Lichess);
        reading.explain("Ratings give the tiers, and themes the tags.");
        let (mut ids, mut lists) = (HashSet::default(), HashMap::<_, Arc<[Tag]>>::default());
        for start in (self.first_row..self.table.len()).step_by(BLOCK) {
            let rows: Vec<_> = self.table.rows_from(start).take(BLOCK).collect();
            let puzzles: Vec<_> = rows.par_iter().map(|row| self.puzzle(*row)).collect();
            for (row, puzzle) in rows.into_iter().zip(puzzles) {
                match puzzle {
                    Ok(puzzle) if ids.insert(row.cell(self.id)) => {
                        let tags = lists
                            .entry(row.get(self.themes))
                            .or_insert_with_key(|themes| {
                                themes
                                    .split_whitespace()
                                    .take(MOST_THEMES)
                                    .filter_map(|theme| theme.parse().ok())
                                    .collect()
                            });
                        reading.puzzles.push(FoundPuzzle {
                            tags: tags.clone(),
                            ..puzzle
                        });
                    }
                    Ok(_) => reading.skip(row.place(), "It repeats an earlier puzzle."),
                    Err(refusal) => reading.skip(row.place(), refusal.cause()),
                }
            }
            progress(start, self.table.len());
        }
        reading
    }

    fn puzzle(self, row: Row) -> Result<FoundPuzzle> {
        let id = row.cell(self.id);
        if !is_position(row.cell(self.position)) {
            return Err(Error::new(
                format!("{} has no chess position.", quoted(id)),
                "Leave it out.",
            ));
        }
        let link = format!("https://lichess.org/training/{id}");
        let puzzle = super::puzzle(id, &format_compact!("lichess:{id}"), Some(&link))?;
        Ok(FoundPuzzle {
            tier: LICHESS.tier_of_cell(row.cell(self.rating)),
            ..puzzle
        })
    }
}

/// The eight ranks of a FEN.
fn is_position(cell: &str) -> bool {
    cell.bytes().filter(|byte| *byte == b'/').count() == 7
}
