//! A file that is open for import. It is unpacked once, and read again whenever the user changes an
//! option.

use std::{io::Read, path::Path};

use super::{
    Column, Options, Progress, Reading, Role,
    file::{self, Data, Source, Table, unknown_format},
    sheet::{self, Layout},
    site::{self, SiteTable},
};
use crate::domain::{Error, Now, Result, loose, quoted};

/// A file to import, held in memory.
#[derive(Debug)]
pub struct Document {
    source: Source,
}

/// The shape of a document, for a user who is choosing options. Every document has one, even one
/// that cannot be read yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// Whether the file is text and not a workbook, so that [`Options::encoding`] applies to it.
    pub is_text: bool,
    /// The names of the sheets. Empty unless the file is a workbook.
    pub sheets: Vec<String>,
    /// The index of the sheet that `columns` and `roles` describe.
    pub sheet: usize,
    /// The columns, in the order of the sheet. Empty for a site's file, whose columns are fixed.
    pub columns: Vec<Column>,
    /// The roles that the file fills, whether it is a sheet or a site's file.
    pub roles: Vec<Role>,
}

impl Document {
    /// Opens the file at `path`. Text is not refused here but by [`Document::read`], since it may
    /// be sound in an encoding that the options name.
    pub fn open(path: &Path, progress: Progress) -> Result<Self> {
        Self::from_bytes(file::load(path)?, progress)
    }

    /// Reads `input` to its end, and opens it as [`Document::open`] does a file.
    pub fn from_reader(input: impl Read, progress: Progress) -> Result<Self> {
        Self::from_bytes(file::receive(input)?, progress)
    }

    fn from_bytes(bytes: Vec<u8>, progress: Progress) -> Result<Self> {
        let source = Source::open(bytes, sheet::header_strength, progress)?;
        Ok(Self { source })
    }

    /// Shows how the file would be read under `options`. It looks at a sample of the rows, so it is
    /// quick at any size, unless the encoding has just changed.
    pub fn preview(&self, options: &Options) -> Preview {
        let mut preview = Preview {
            is_text: self.source.is_text(),
            ..Preview::default()
        };
        let Ok(content) = self.source.content(options.encoding, &mut |_, _| ()) else {
            return preview;
        };
        match &content.data {
            Data::Json(_) => preview.roles = vec![Role::Puzzle],
            Data::Tables(tables) => preview.describe_tables(tables, options),
        }
        preview
    }

    /// Reads the players, puzzles and attempts in the file. If it could mean two things, the error
    /// names the option that decides.
    pub fn read(&self, options: &Options, now: &Now, progress: Progress) -> Result<Reading> {
        let content = self.source.content(options.encoding, progress)?;
        let mut reading = match &content.data {
            Data::Json(text) => site::read_json(text, now)?,
            Data::Tables(tables) => read_tables(tables, options, now, progress)?,
        };
        // This comes last, since it is the least likely to be wrong.
        reading.explain(&content.description);
        for puzzle in &mut reading.puzzles {
            puzzle.tier = puzzle.tier.or(options.tier);
        }
        Ok(reading)
    }
}

impl Preview {
    fn describe_tables(&mut self, tables: &[Table], options: &Options) {
        self.sheets = tables
            .iter()
            .filter_map(|table| table.name.clone())
            .collect();
        self.sheet = match choose_sheet(tables, options) {
            Ok(index) => index,
            Err(doubt) => doubt.likeliest,
        };
        let Some(table) = tables.get(self.sheet) else {
            return;
        };
        match site_table(table, options) {
            Some(site) => self.roles = site.roles(),
            None => {
                self.columns = Layout::of(table, &options.columns).columns;
                self.roles = self
                    .columns
                    .iter()
                    .filter_map(|column| column.role)
                    .collect();
            }
        }
    }
}

/// Reads the one table that is meant.
fn read_tables(
    tables: &[Table],
    options: &Options,
    now: &Now,
    progress: Progress,
) -> Result<Reading> {
    let index = choose_sheet(tables, options).map_err(|doubt| doubt.error)?;
    let Some(table) = tables.get(index) else {
        return Err(unknown_format("The workbook has no sheet."));
    };
    let mut reading = match site_table(table, options) {
        Some(site) => site.read(options, now, progress)?,
        None => sheet::read(&Layout::of(table, &options.columns), options, now, progress)?,
    };
    if tables.len() > 1 {
        let all = sheet_names(tables);
        let chosen = sheet_names([table]);
        let sentence = format!("Of the sheets {all}, only {chosen} is read.");
        reading.explanation.insert(0, sentence);
    }
    Ok(reading)
}

/// The table as a site's file, if it is one. A user who maps a column wants it read as a sheet.
fn site_table<'a>(table: &'a Table, options: &Options) -> Option<SiteTable<'a>> {
    if options.columns.is_empty() {
        SiteTable::recognise(table)
    } else {
        None
    }
}

/// Why no sheet of a workbook could be chosen.
struct SheetDoubt {
    /// The index of the sheet to preview meanwhile.
    likeliest: usize,
    error: Error,
}

/// The index of the sheet that the options name, or else of the one that holds the most.
fn choose_sheet(tables: &[Table], options: &Options) -> Result<usize, SheetDoubt> {
    if tables.len() < 2 && tables.iter().all(Table::is_delimited) {
        return Ok(0);
    }
    let Some(wanted) = &options.sheet else {
        return best_sheet(tables, options);
    };
    find_sheet(tables, wanted).ok_or_else(|| SheetDoubt {
        likeliest: 0,
        error: Error::not_found(
            format!("The workbook has no sheet {}.", quoted(wanted)),
            format!("Give --sheet one of {}.", sheet_names(tables)),
        ),
    })
}

/// Finds a sheet by its exact name, then by its name spelled loosely, then by its number from 1.
fn find_sheet(tables: &[Table], wanted: &str) -> Option<usize> {
    let names = tables.iter().map(|table| table.name.as_deref());
    if let Some(index) = names.clone().position(|name| name == Some(wanted)) {
        return Some(index);
    }
    if let Some(index) = names
        .clone()
        .position(|name| name.map(loose) == Some(loose(wanted)))
    {
        return Some(index);
    }
    match wanted.parse::<usize>() {
        Ok(number) if (1..=tables.len()).contains(&number) => Some(number - 1),
        _ => None,
    }
}

/// How likely a sheet is to be the one that is meant. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SheetRank {
    has_rows: bool,
    holds: Holds,
}

/// The most that a sheet holds. A later variant ranks higher.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Nothing,
    Players,
    Puzzles,
    Attempts,
}

impl SheetRank {
    fn of(table: &Table, options: &Options) -> Self {
        let layout = Layout::of(table, &options.columns);
        let holds = if layout.has_attempts() || site_table(table, options).is_some() {
            Holds::Attempts
        } else if layout.has_puzzles() {
            Holds::Puzzles
        } else if layout.has(Role::Player) {
            Holds::Players
        } else {
            Holds::Nothing
        };
        let has_rows = layout.rows().next().is_some();
        Self { has_rows, holds }
    }
}

/// The index of the sheet of the highest rank. A tie is in doubt, unless the sheets have nothing to
/// import.
fn best_sheet(tables: &[Table], options: &Options) -> Result<usize, SheetDoubt> {
    let ranks: Vec<SheetRank> = tables
        .iter()
        .map(|table| SheetRank::of(table, options))
        .collect();
    let Some(&best) = ranks.iter().max() else {
        return Ok(0);
    };
    let tied: Vec<usize> = (0..ranks.len())
        .filter(|&index| ranks[index] == best)
        .collect();
    let first = tied.first().copied().unwrap_or(0);
    if tied.len() == 1 || !best.has_rows || best.holds == Holds::Nothing {
        return Ok(first);
    }
    let names = sheet_names(tied.iter().map(|&index| &tables[index]));
    Err(SheetDoubt {
        likeliest: first,
        error: Error::invalid(
            format!("Several sheets could be meant: {names}."),
            "Name one with --sheet, and import each in turn.",
        ),
    })
}

/// The names of the sheets, in quotes and separated by commas.
fn sheet_names<'a>(tables: impl IntoIterator<Item = &'a Table>) -> String {
    let names: Vec<String> = tables
        .into_iter()
        .filter_map(|table| table.name.as_deref())
        .map(quoted)
        .collect();
    names.join(", ")
}
