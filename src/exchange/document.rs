//! A file that is open for import: unpacked once, and read as often as the user changes options.

use std::{cmp::Reverse, io::Read, path::Path};

use super::{
    Column, Options, Progress, Reading, Role,
    file::{self, Data, Source, Table, unknown_format},
    sheet::{self, Layout},
    site::{self, SiteTable},
};
use crate::domain::{Error, Now, Result, loose, quoted};

#[derive(Debug)]
pub struct Document {
    source: Source,
}

/// What a column picker shows. It can be had for any document, even one that cannot be read yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// Whether the file is text and not a workbook, so that [`Options::encoding`] applies to it.
    pub is_text: bool,
    /// Empty unless the file is a workbook.
    pub sheets: Vec<String>,
    /// The index of the one whose columns these are.
    pub sheet: usize,
    /// In the order of the sheet. Empty for a site's file, whose columns are fixed.
    pub columns: Vec<Column>,
    /// What the file holds, be it a sheet or a site's.
    pub roles: Vec<Role>,
}

impl Document {
    pub fn open(path: &Path, progress: Progress) -> Result<Self> {
        Self::unpack(file::load(path)?, progress)
    }

    pub fn from_reader(input: impl Read, progress: Progress) -> Result<Self> {
        Self::unpack(file::receive(input)?, progress)
    }

    fn unpack(bytes: Vec<u8>, progress: Progress) -> Result<Self> {
        let source = Source::open(bytes, sheet::header_strength, progress)?;
        Ok(Self { source })
    }

    /// Looks at a sample of the rows only, so it is quick at any size.
    pub fn preview(&self, options: &Options) -> Preview {
        let is_text = self.source.is_text();
        let Ok(content) = self.source.content(options.encoding, &mut |_, _| ()) else {
            return Preview {
                is_text,
                ..Preview::default()
            };
        };
        let Data::Tables(tables) = &content.data else {
            return Preview {
                is_text,
                roles: vec![Role::Puzzle],
                ..Preview::default()
            };
        };
        let sheet = choose_sheet(tables, options).unwrap_or_else(|(likeliest, _)| likeliest);
        let site = tables
            .get(sheet)
            .and_then(|table| site_table(table, options));
        let table = tables.get(sheet).filter(|_| site.is_none());
        let columns = table
            .map(|it| Layout::of(it, &options.columns).columns)
            .unwrap_or_default();
        let roles = columns.iter().filter_map(|column| column.role);
        Preview {
            is_text,
            sheets: tables
                .iter()
                .filter_map(|table| table.name.clone())
                .collect(),
            sheet,
            roles: site.map_or_else(|| roles.collect(), SiteTable::roles),
            columns,
        }
    }

    pub fn read(&self, options: &Options, now: &Now, progress: Progress) -> Result<Reading> {
        let content = self.source.content(options.encoding, progress)?;
        let mut preface = Vec::new();
        let mut reading = match &content.data {
            Data::Json(text) => site::read_json(text, now)?,
            Data::Tables(tables) => {
                let index = choose_sheet(tables, options).map_err(|(_, question)| question)?;
                let table = tables
                    .get(index)
                    .ok_or_else(|| unknown_format("The workbook has no sheet."))?;
                if tables.len() > 1 {
                    let (name, all) = (
                        sheet_names(tables, [index]),
                        sheet_names(tables, 0..tables.len()),
                    );
                    preface.push(format!("Of the sheets {all}, only {name} is read."));
                }
                match site_table(table, options) {
                    Some(site) => site.read(options, now, progress)?,
                    None => {
                        sheet::read(&Layout::of(table, &options.columns), options, now, progress)?
                    }
                }
            }
        };
        reading.explanation.splice(..0, preface);
        // Last, as what is least often wrong.
        reading.explain(&content.description);
        for puzzle in &mut reading.puzzles {
            puzzle.tier = puzzle.tier.or(options.tier);
        }
        Ok(reading)
    }
}

/// Whoever maps a column wants the file read as a sheet.
fn site_table<'a>(table: &'a Table, options: &Options) -> Option<SiteTable<'a>> {
    SiteTable::recognise(table).filter(|_| options.columns.is_empty())
}

/// The sheet that is named, or else the only one of the most promising kind. The error has the
/// likeliest sheet beside the question.
fn choose_sheet(tables: &[Table], options: &Options) -> Result<usize, (usize, Error)> {
    if tables.len() < 2 && tables.iter().all(Table::is_delimited) {
        return Ok(0);
    }
    if let Some(wanted) = &options.sheet {
        let by_name = |same: fn(&str, &str) -> bool| {
            tables
                .iter()
                .position(|it| it.name.as_ref().is_some_and(|name| same(name, wanted)))
        };
        let by_number = || {
            wanted
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|it| *it < tables.len())
        };
        let index = by_name(str::eq).or_else(|| by_name(|one, other| loose(one) == loose(other)));
        return index.or_else(by_number).ok_or_else(|| {
            let cause = format!("The workbook has no sheet {}.", quoted(wanted));
            let all = sheet_names(tables, 0..tables.len());
            (0, Error::new(cause, format!("Give --sheet one of {all}.")))
        });
    }
    let promise = |table| {
        let layout = Layout::of(table, &options.columns);
        let (is_site, has_rows) = (
            site_table(table, options).is_some(),
            layout.rows().next().is_some(),
        );
        let holds = [
            layout.has_attempts() || is_site,
            layout.has_puzzles(),
            layout.has(Role::Player),
        ];
        (has_rows, holds.iter().position(|it| *it).map(Reverse))
    };
    let promises: Vec<_> = tables.iter().map(promise).collect();
    let best = promises.iter().max();
    let rivals: Vec<_> = (0..tables.len())
        .filter(|index| promises.get(*index) == best)
        .collect();
    match (&rivals[..], best) {
        ([first, _, ..], Some((true, Some(_)))) => {
            let cause = format!(
                "Several sheets could be meant: {}.",
                sheet_names(tables, rivals.clone())
            );
            Err((
                *first,
                Error::new(cause, "Name one with --sheet, and import each in turn."),
            ))
        }
        _ => Ok(rivals.first().copied().unwrap_or(0)),
    }
}

fn sheet_names(tables: &[Table], indices: impl IntoIterator<Item = usize>) -> String {
    let names = indices
        .into_iter()
        .filter_map(|index| tables[index].name.as_deref());
    names.map(quoted).collect::<Vec<_>>().join(", ")
}
