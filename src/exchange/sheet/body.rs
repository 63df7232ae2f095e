//! Tells the rows that hold data from headings, totals and rows that have slipped.

use strum::VariantArray;

use super::layout::{Form, Layout};
use crate::{
    domain::quoted,
    exchange::{
        Role,
        cell::{Mark, is_date},
        file::{Row, Table},
    },
};

pub enum Verdict {
    Data,
    /// A table of the one row, with the cell that a stray comma had split put together again.
    Mended(Table),
    Skip(String),
}

pub struct Body<'a> {
    header: Option<Row<'a>>,
    form: Form,
    puzzle: Option<usize>,
    outcome: Option<usize>,
    date: Option<usize>,
    /// The most cells that a row may have.
    width: usize,
    /// The roles, other than the puzzle, that nearly every row fills.
    usual: Vec<Role>,
    /// A sum that may also be a puzzle's name stands on this line or after.
    foot: usize,
    last_line: usize,
}

impl<'a> Body<'a> {
    pub fn of(layout: &Layout<'a>) -> Self {
        let table = layout.table;
        let sample = || table.sample_from(layout.body);
        let mut widths: Vec<_> = sample().map(Row::width).collect();
        widths.sort_unstable();
        // All rows may be wider than the header by a trailing separator or an unnamed column.
        let usual_width = widths
            .get(widths.len() / 4)
            .copied()
            .filter(|_| widths.len() > 1);
        let width = match layout.header {
            Some(header) if table.is_delimited() => header.width().max(usual_width.unwrap_or(0)),
            None if table.is_delimited() => widths.get(widths.len() / 2).copied().unwrap_or(0),
            _ => usize::MAX,
        };
        let full_rows = || sample().filter(|row| row.filled().nth(1).is_some());
        let is_usual = |role: &Role| {
            let column = layout.column(*role);
            let filled = full_rows()
                .filter(|row| !row.get(column).is_empty())
                .count();
            *role != Role::Puzzle && filled > 0 && filled * 10 >= full_rows().count() * 9
        };
        Self {
            header: layout.header,
            form: layout.form,
            puzzle: layout.column(Role::Puzzle),
            outcome: layout.column(Role::Outcome),
            date: layout.column(Role::Date),
            width,
            usual: Role::VARIANTS.iter().copied().filter(is_usual).collect(),
            foot: table
                .row(table.len().saturating_sub(4))
                .map_or(0, |row| row.line),
            last_line: layout.header.map_or(0, |row| row.line),
        }
    }

    pub fn judge(&mut self, row: Row) -> Verdict {
        let after_gap = row.line > std::mem::replace(&mut self.last_line, row.line) + 1;
        let first = row.filled().next().unwrap_or_default();
        if row.width() > self.width {
            self.mend(row)
        } else if self.form == Form::Export {
            Verdict::Data
        } else if first.starts_with("```") && row.filled().nth(1).is_none() {
            Verdict::Skip("It is the fence of a Markdown block.".into())
        } else if self.repeats_header(row) {
            Verdict::Skip("It repeats the header.".into())
        } else if self.is_total(row, first) {
            Verdict::Skip(format!("{} sums up the rows above.", quoted(first)))
        } else if self.form == Form::Free
            && !is_date(first)
            && self.is_heading(row, first, after_gap)
        {
            Verdict::Skip(format!("{} stands alone, like a heading.", quoted(first)))
        } else {
            Verdict::Data
        }
    }

    fn repeats_header(&self, row: Row) -> bool {
        self.header
            .is_some_and(|header| header.cells().eq(row.cells()) && row.width() > 1)
    }

    fn is_total(&self, row: Row, first: &str) -> bool {
        const LONGEST: usize = 24;
        const TOTALS: &str = "total,totals,grand total,subtotal,total time,total minutes,\
            total hours,total solved,total problems,average time,合计,总计";
        if first.len() > LONGEST || self.width < 2 {
            return false;
        }
        let (is_free, at_foot) = (self.form == Form::Free, row.line >= self.foot);
        let label = first.trim_end_matches([':', ' ']);
        let is_in = |list: &str| list.split(',').any(|it| it.eq_ignore_ascii_case(label));
        let is_sum =
            (is_free || at_foot) && is_in(TOTALS) || is_free && at_foot && is_in("sum,average,avg");
        // These are names of exercises too, which then have an outcome or other particulars.
        // `325 min` and `12 solved` are figures all the same.
        let is_word = |cell: &str| {
            cell.contains(char::is_alphabetic)
                && !cell.trim_start_matches('~').starts_with(char::is_numeric)
        };
        is_sum
            && !row.filled().skip(1).any(is_word)
            && !matches!(Mark::read(row.get(self.outcome)), Some(Mark::Yes))
            && !is_date(row.get(self.date))
    }

    /// A lone name may also be a puzzle about which nothing is filled in yet.
    fn is_heading(&self, row: Row, first: &str, after_gap: bool) -> bool {
        if row.filled().nth(1).is_some() || first.contains("://") || self.usual.is_empty() {
            return false;
        }
        let particulars = [Role::Id, Role::Tier, Role::Link, Role::Tags];
        let missing = self
            .usual
            .iter()
            .filter(|role| particulars.contains(role))
            .count();
        let shouts = first.contains(char::is_uppercase) && !first.contains(char::is_lowercase);
        let stands_out = shouts || first.ends_with(':') || first.starts_with("# ");
        row.get(self.puzzle) != first || stands_out || missing + usize::from(after_gap) >= 2
    }

    /// People put a space after a comma in their text, and programs put none between cells.
    fn mend(&self, row: Row) -> Verdict {
        let surplus = row.width() - self.width;
        let continues = |column: usize| column > 0 && row.raw(column).starts_with(' ');
        if (0..row.width()).filter(|column| continues(*column)).count() == surplus {
            let mut cells: Vec<String> = Vec::new();
            for column in 0..row.width() {
                match cells.last_mut() {
                    Some(cell) if continues(column) => cell.extend([",", row.raw(column)]),
                    _ => cells.push(row.raw(column).into()),
                }
            }
            let mut mended = Table::default();
            if mended
                .push(row.line, cells.iter().map(String::as_str))
                .is_ok()
            {
                return Verdict::Mended(mended);
            }
        }
        if row.cells().skip(self.width).all(str::is_empty) {
            return Verdict::Data;
        }
        let (has, usual) = (row.width(), self.width);
        Verdict::Skip(format!(
            "It has {has} cells, not {usual}; put quotes around any with a separator."
        ))
    }
}
