//! Reads what a row is about: its puzzle, with tier, tags and link.

use std::{borrow::Cow, str::FromStr};

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{
    layout::{Form, Layout},
    puzzles::{Code, Spellings, complete},
};
use crate::{
    domain::{Error, Link, Name, Note, PuzzleId, Result, Tag, quoted},
    exchange::{
        FoundPuzzle, Reading, Role,
        cell::{self, TierScale, is_blank, split_number, whole_number},
        file::Row,
        formula::restored,
        reading::Keys,
    },
};

const OF_A_PUZZLE: [Role; 8] = [
    Role::Puzzle,
    Role::Id,
    Role::Link,
    Role::Tier,
    Role::Tags,
    Role::PuzzleNote,
    Role::PuzzleKeys,
    Role::Board,
];

pub struct PuzzleColumns<'a> {
    layout: &'a Layout<'a>,
    scale: TierScale,
    /// For the plain form, in which a name is meant exactly.
    names: HashMap<Name, usize>,
    spellings: Spellings,
    puzzle_columns: Vec<usize>,
    /// By a digest of the cells in those columns.
    seen: HashMap<u64, usize>,
}

impl<'a> PuzzleColumns<'a> {
    pub fn new(layout: &'a Layout<'a>, reading: &mut Reading) -> Self {
        let (id, puzzle) = (layout.column(Role::Id), layout.column(Role::Puzzle));
        let rows = layout.rows().take_while(|_| layout.form == Form::Free);
        let named = rows.filter(|row| !row.get(puzzle).is_empty());
        let coded =
            named.filter_map(|row| Some((code(row.get(id), row.get(puzzle))?, row.get(puzzle))));
        Self {
            layout,
            scale: tier_scale(layout, reading),
            names: HashMap::default(),
            spellings: Spellings::new(coded),
            puzzle_columns: OF_A_PUZZLE
                .iter()
                .flat_map(|role| layout.all(*role))
                .collect(),
            seen: HashMap::default(),
        }
    }

    pub fn text<'r>(&self, row: Row<'r>, role: Role) -> &'r str {
        restored(row.get(self.layout.column(role)))
    }

    /// A long log says the same of a puzzle many times over, which need be read only once.
    pub fn puzzle(&mut self, row: Row, reading: &mut Reading) -> Result<Option<usize>> {
        let cells = self
            .puzzle_columns
            .iter()
            .map(|column| row.cell(*column).as_bytes());
        let digest = cells.fold(0, |digest, cell| xxh3_64_with_seed(cell, digest));
        if let Some(index) = self.seen.get(&digest) {
            return Ok(Some(*index));
        }
        let remarks = reading.remarks.len();
        let index = self.read_puzzle(row, reading)?;
        self.seen.extend(
            index
                .filter(|_| reading.remarks.len() == remarks)
                .map(|it| (digest, it)),
        );
        Ok(index)
    }

    fn read_puzzle(&mut self, row: Row, reading: &mut Reading) -> Result<Option<usize>> {
        let (form, title) = (self.layout.form, self.text(row, Role::Puzzle));
        let title_is_link = form != Form::Export && Link::is_meant(title);
        let nameless = title.is_empty() || title_is_link || form == Form::Free && is_blank(title);
        let code = code(self.text(row, Role::Id), title);
        let name: Option<Name> = match form {
            _ if nameless => None,
            Form::Free => Some(split_number(&title.replace('\u{a0}', " ")).1.parse()?),
            Form::Plain | Form::Export => Some(title.parse()?),
        };
        let address = if title_is_link {
            title
        } else {
            self.text(row, Role::Link)
        };
        let link: Option<Link> = reading.cell(row.place(), optional(address));
        let (link_name, key) = link.as_ref().and_then(Link::puzzle).unzip();
        let Some(name) = name.or(link_name) else {
            return Ok(code.and_then(|code| self.spellings.by_code(&code)));
        };
        let found = FoundPuzzle {
            name,
            keys: match form {
                Form::Export => keys(row, self.text(row, Role::PuzzleKeys), reading),
                Form::Free | Form::Plain => key.into_iter().collect(),
            },
            id: code
                .as_ref()
                .and_then(|code| code.text().parse().ok())
                .map(PuzzleId),
            tier: reading.cell(row.place(), self.scale.read(self.text(row, Role::Tier))),
            tags: reading
                .cell(row.place(), self.tags(row))
                .map(Into::into)
                .unwrap_or_default(),
            note: reading.cell(
                row.place(),
                Note::optional(self.text(row, Role::PuzzleNote)),
            ),
            board: reading.cell(row.place(), optional(self.text(row, Role::Board))),
            link,
        };
        if form == Form::Free {
            return Ok(Some(self.spellings.enter(
                found,
                code,
                row.place(),
                reading,
            )));
        }
        let index = *self
            .names
            .entry(found.name.clone())
            .or_insert(reading.puzzles.len());
        match reading.puzzles.get_mut(index) {
            Some(known) => complete(known, found),
            None => reading.puzzles.push(found),
        }
        Ok(Some(index))
    }

    fn tags(&self, row: Row) -> Result<Option<Vec<Tag>>> {
        let cells = self
            .layout
            .all(Role::Tags)
            .map(|column| restored(row.cell(column)));
        let lists: Vec<_> = match self.layout.form {
            Form::Export => cells.map(Cow::from).collect(),
            Form::Free | Form::Plain => {
                cells.filter_map(cell::with_commas).map(Cow::from).collect()
            }
        };
        cell::tags(&lists.join(",")).map(Some)
    }
}

pub fn keys(row: Row, cell: &str, reading: &mut Reading) -> Keys {
    cell.lines()
        .filter_map(|key| reading.cell(row.place(), optional(key)))
        .collect()
}

fn optional<T: FromStr<Err = Error>>(cell: &str) -> Result<Option<T>> {
    (!is_blank(cell)).then(|| cell.parse()).transpose()
}

/// Words with no digit in them, like `new` or `contest`, number nothing.
fn code(id: &str, title: &str) -> Option<Code> {
    match (
        split_number(title).0,
        whole_number(id.trim_start_matches('#').trim_end_matches('.')),
    ) {
        (Some(number), None) => Some(Code::Firm(number.to_string().into())),
        (_, Some(number)) => Some(Code::Bare(number)),
        (None, None) => id
            .contains(char::is_numeric)
            .then(|| Code::Firm(id.to_uppercase().into())),
    }
}

fn tier_scale(layout: &Layout, reading: &mut Reading) -> TierScale {
    let Some(index) = layout.column(Role::Tier) else {
        return TierScale::Unknown;
    };
    let column = &layout.columns[index];
    if column.header.eq_ignore_ascii_case("tier") {
        return TierScale::OneToSix;
    }
    let (scale, meaning) = match layout
        .rows()
        .filter_map(|row| whole_number(row.cell(index)))
        .max()
    {
        None => return TierScale::Unknown,
        Some(..=3) => (
            TierScale::EasyMediumHard,
            "1, 2 and 3 are Easy, Medium and Hard",
        ),
        Some(_) if column.mapped => (TierScale::OneToSix, "1 to 6 are Very Easy to Expert"),
        Some(_) => (
            TierScale::Unknown,
            "the numbers are on an unknown scale and give no tier; if they are tiers from 1 to 6, \
             name the column with --map tier=",
        ),
    };
    reading.explain(format!("Under {}, {meaning}.", quoted(&column.header)));
    scale
}
