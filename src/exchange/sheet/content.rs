//! What the cells of a column look like, whatever its header says.

use foldhash::HashSet;

use super::help::answer;
use crate::{
    domain::{Link, Tier},
    exchange::{
        Role,
        cell::{Mark, is_blank, is_date, is_duration, tier_word, whole_number},
        file::Table,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Link,
    Date,
    Tier,
    /// Words that are outcomes under any header: `solved`, `gave up`.
    Outcome,
    /// Yes and no, ticks and crosses.
    YesNo,
    Duration,
    Number,
    Text,
}

impl Kind {
    pub fn of(cell: &str) -> Self {
        let is_figure = |c: char| c.is_numeric() || ".,%-".contains(c);
        if Link::is_meant(cell) {
            Self::Link
        } else if is_date(cell) {
            Self::Date
        } else if cell.chars().all(is_figure) || cell.parse().is_ok_and(f64::is_finite) {
            Self::Number
        } else if is_duration(cell) {
            Self::Duration
        } else if cell.len() > 2 && tier_word(cell).is_some() || cell.parse::<Tier>().is_ok() {
            Self::Tier
        } else {
            match Mark::read(cell) {
                Some(Mark::Stated(_) | Mark::Pending) => Self::Outcome,
                Some(_) => Self::YesNo,
                None => Self::Text,
            }
        }
    }
}

/// A sample of the cells that are not blank.
pub struct Content<'a> {
    pub cells: Vec<&'a str>,
    /// The kind of two cells in three.
    pub kind: Option<Kind>,
}

impl<'a> Content<'a> {
    pub fn sample(table: &'a Table, first_row: usize, column: usize) -> Self {
        const TELLING: usize = 300;
        let cells = table.sample_from(first_row).map(|row| row.cell(column));
        let cells: Vec<_> = cells.filter(|cell| !is_blank(cell)).collect();
        let kind_of = |cell: &&str| Kind::of(&cell[..cell.floor_char_boundary(TELLING)]);
        let kinds: Vec<_> = cells.iter().map(kind_of).collect();
        let is_usual =
            |kind: &Kind| kinds.iter().filter(|it| *it == kind).count() * 3 >= kinds.len() * 2;
        Self {
            kind: kinds.iter().copied().find(is_usual),
            cells,
        }
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind == Some(kind)
    }

    /// Whether at least half of the cells could be read in that role.
    pub fn fits(&self, role: Role) -> bool {
        let fits = |cell: &str| match role {
            Role::Outcome => Mark::read(cell).is_some(),
            Role::Helped => answer(cell).is_some(),
            Role::Tier => tier_word(cell).is_some() || matches!(whole_number(cell), Some(1..=6)),
            Role::Date => is_date(cell) || cell.len() > 4 && Kind::of(cell) == Kind::Number,
            Role::Time => matches!(Kind::of(cell), Kind::Number | Kind::Duration),
            Role::Link => Link::is_meant(cell),
            Role::Tags | Role::Note => Kind::of(cell) != Kind::YesNo,
            Role::Counts => Kind::of(cell) == Kind::YesNo,
            _ => true,
        };
        !self.cells.is_empty()
            && self.cells.iter().filter(|it| fits(it)).count() * 2 >= self.cells.len()
    }

    /// Names of puzzles are mostly distinct; players and topics repeat.
    pub fn repeats(&self) -> bool {
        self.cells.iter().collect::<HashSet<_>>().len() * 4 <= self.cells.len() * 3
    }

    /// `217`, `43A`, `abc389_a`
    pub fn is_codes(&self) -> bool {
        let is_code = |cell: &&&str| cell.contains(char::is_numeric) && !cell.contains(' ');
        self.cells.iter().filter(is_code).count() * 3 > self.cells.len() * 2
    }
}
