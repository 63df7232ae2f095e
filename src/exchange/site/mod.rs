//! The files that sites hand out, each recognised by its content.

mod advent;
mod atcoder;
mod chesstempo;
mod codeforces;
mod crossword;
mod json;
mod judge;
mod lichess;
mod rating;

pub use json::read as read_json;

use super::{
    FoundPuzzle, Options, Progress, Reading, Role, TimeUnit,
    cell::{NumberedCell, TimeColumn, TimeHint},
    file::{Row, Table},
};
use crate::domain::{Now, Result, SiteKey, loose};

/// A site whose file is a table with fixed columns.
#[derive(Clone, Copy)]
pub enum SiteTable<'a> {
    Lichess(lichess::Database<'a>),
    Crossword(crossword::Statistics<'a>),
    ChessTempo(chesstempo::History<'a>),
}

impl<'a> SiteTable<'a> {
    pub fn recognise(table: &'a Table) -> Option<Self> {
        // Somebody may have typed a title above the site's header.
        (0..table.len().min(10)).find_map(|index| {
            let header = Header {
                table,
                index,
                row: table.row(index)?,
            };
            (lichess::Database::recognise(header).map(Self::Lichess))
                .or_else(|| crossword::Statistics::recognise(header).map(Self::Crossword))
                .or_else(|| chesstempo::History::recognise(header).map(Self::ChessTempo))
        })
    }

    pub fn roles(self) -> Vec<Role> {
        match self {
            Self::Lichess(_) => vec![Role::Puzzle],
            Self::Crossword(_) | Self::ChessTempo(_) => {
                vec![Role::Puzzle, Role::Outcome, Role::Time, Role::Date]
            }
        }
    }

    pub fn read(self, options: &Options, now: &Now, progress: Progress) -> Result<Reading> {
        match self {
            Self::Lichess(database) => Ok(database.read(progress)),
            Self::Crossword(statistics) => statistics.read(options, now),
            Self::ChessTempo(history) => history.read(options, now),
        }
    }
}

/// A row that may be a site's header.
#[derive(Clone, Copy)]
struct Header<'a> {
    table: &'a Table,
    index: usize,
    row: Row<'a>,
}

impl<'a> Header<'a> {
    /// The first of the names that heads a column.
    fn column(self, names: &[&str]) -> Option<usize> {
        let position = |name: &&str| {
            self.row
                .cells()
                .take(64)
                .position(|it| loose(it) == loose(name))
        };
        names.iter().find_map(position)
    }

    fn rows(self) -> impl Iterator<Item = Row<'a>> + Clone {
        self.table.rows_from(self.index + 1)
    }

    fn cells(self, column: usize) -> impl Iterator<Item = NumberedCell<'a>> + Clone {
        self.rows().map(move |row| row.numbered_cell(column))
    }

    fn seconds(self, column: usize, options: &Options) -> Result<TimeColumn> {
        let unit = TimeHint::Unit(TimeUnit::Seconds);
        TimeColumn::settle(self.cells(column), unit, self.table.semicolons, options)
    }
}

/// A site's puzzle. The key must be the one that [`crate::domain::Link::puzzle`] gives its link.
fn puzzle(name: &str, key: &str, link: Option<&str>) -> Result<FoundPuzzle> {
    let mut puzzle = FoundPuzzle::named(name.parse()?);
    puzzle.keys.push(key.parse()?);
    puzzle.link = link.and_then(|link| link.parse().ok());
    Ok(puzzle)
}

/// Whether one site knows the two by different keys.
pub fn are_rivals(ours: &[SiteKey], theirs: &[SiteKey]) -> bool {
    let shares_site = |key| theirs.iter().any(|other| same_site(key, other));
    ours.iter().any(shares_site) && !ours.iter().any(|key| theirs.contains(key))
}

pub fn same_site(one: &SiteKey, other: &SiteKey) -> bool {
    one.site() == other.site()
}

/// Whether the key surely stands for one puzzle. Other sites are known only by their host.
pub fn is_known_site(key: &SiteKey) -> bool {
    !key.site().contains('.')
}
