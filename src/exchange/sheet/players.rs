//! Reads whose a row is.

use std::borrow::Cow;

use compact_str::CompactString;
use foldhash::HashMap;

use super::{header::part_of_name, layout::Layout, puzzle_columns::keys};
use crate::{
    domain::{Name, Result, grouped, quoted},
    exchange::{FoundPlayer, Reading, Role, file::Row, formula::restored},
};

pub struct Players<'a> {
    layout: &'a Layout<'a>,
    /// The first name before the last.
    columns: Vec<usize>,
    /// The index in the reading, and the line that first had the name.
    seen: HashMap<CompactString, (usize, usize)>,
}

impl<'a> Players<'a> {
    pub fn new(layout: &'a Layout<'a>) -> Self {
        let mut columns: Vec<_> = layout.all(Role::Player).collect();
        columns.sort_by_key(|column| part_of_name(&layout.columns[*column].header).unwrap_or(1));
        Self {
            layout,
            columns,
            seen: HashMap::default(),
        }
    }

    /// A player called Null or Nan is a player, so only an empty cell is nobody.
    pub fn read(&mut self, row: Row, reading: &mut Reading) -> Result<Option<usize>> {
        let parts = self
            .columns
            .iter()
            .map(|column| Cow::from(restored(row.cell(*column))));
        let name = parts
            .reduce(|first, last| format!("{first} {last}").into())
            .unwrap_or_default();
        if name.trim().is_empty() {
            return Ok(None);
        }
        let name: Name = name.parse()?;
        let next = reading.players.len();
        let (index, line) = *self.seen.entry(name.folded()).or_insert((next, row.line));
        if index == next {
            let cell = restored(row.get(self.layout.column(Role::PlayerKeys)));
            let keys = keys(row, cell, reading);
            reading.players.push(FoundPlayer { name, keys });
        } else if !self.layout.has_puzzles() {
            let reason = format!(
                "{} is on line {line} too, and is one player. If they are two people, tell the \
                 names apart and import again.",
                quoted(name.as_str())
            );
            reading.skip(row.place(), reason);
        }
        Ok(Some(index))
    }
}

/// The first few, so that a wrong column or order is seen at once.
pub fn show_names(reading: &mut Reading) {
    const SHOWN: usize = 3;
    let names: Vec<_> = reading
        .players
        .iter()
        .take(SHOWN)
        .map(|it| quoted(it.name.as_str()))
        .collect();
    let more = match reading.players.len() {
        0 => return,
        1..=SHOWN => String::new(),
        all => format!(" and {} more", grouped(all - SHOWN)),
    };
    reading
        .explanation
        .insert(0, format!("Players: {}{more}.", names.join(", ")));
}
