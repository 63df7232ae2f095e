//! The columns of a sheet while their roles are being worked out.

use super::content::{Content, Kind};
use crate::exchange::{
    Role,
    cell::time_of_day,
    sheet::header::{Meaning, Words, meaning},
};

/// One column, with what is known about it so far.
pub struct Candidate<'a> {
    /// Its header, which is empty if it has none.
    pub header: &'a str,
    /// What the header says.
    pub meaning: Meaning,
    /// A sample of its cells.
    pub content: Content<'a>,
    /// The role that it has been given.
    pub role: Option<Role>,
    /// Whether the user gave it its role, or said that it has none.
    pub mapped: bool,
}

impl<'a> Candidate<'a> {
    /// A column with no role yet.
    pub fn new(header: &'a str, content: Content<'a>) -> Self {
        let mut column = Self {
            header,
            meaning: meaning(header),
            content,
            role: None,
            mapped: false,
        };
        // A time of day is no duration, but a lone `Finish time` may be one.
        if column.start_or_end().is_some() && !header.to_lowercase().contains("finish") {
            column.meaning = Meaning::Decoy;
        }
        column
    }

    /// Whether it can still be given a role.
    pub fn is_free(&self) -> bool {
        self.role.is_none() && !self.mapped
    }

    /// [`Role::Start`] or [`Role::End`], if the header names one and most cells are times of day.
    pub fn start_or_end(&self) -> Option<Role> {
        let phrase: String = Words::before_brackets(self.header)
            .iter()
            .filter(|word| !matches!(*word, "time" | "at"))
            .collect();
        let role = match phrase.as_str() {
            "start" | "started" | "begin" | "began" | "from" | "开始" | "开始时间" => {
                Role::Start
            }
            "end" | "ended" | "stop" | "stopped" | "finish" | "finished" | "until" | "to"
            | "结束" | "结束时间" => Role::End,
            _ => return None,
        };
        let times_of_day = self.content.count(|cell| time_of_day(cell).is_some());
        if times_of_day * 2 > self.content.cells.len() {
            Some(role)
        } else {
            None
        }
    }
}

/// All the columns of a sheet.
pub struct Candidates<'a> {
    /// The columns, from left to right.
    pub columns: Vec<Candidate<'a>>,
}

impl Candidates<'_> {
    /// The index of the first column that has `role`.
    pub fn holder(&self, role: Role) -> Option<usize> {
        self.columns
            .iter()
            .position(|column| column.role == Some(role))
    }

    /// Whether a column has `role`.
    pub fn has(&self, role: Role) -> bool {
        self.holder(role).is_some()
    }

    /// Whether a column has one of `roles`.
    pub fn has_any(&self, roles: &[Role]) -> bool {
        roles.iter().any(|&role| self.has(role))
    }

    /// Whether no column has a header.
    pub fn lack_headers(&self) -> bool {
        self.columns.iter().all(|column| column.header.is_empty())
    }

    /// The indices of the free columns whose header says nothing and whose cells are of `kind`.
    pub fn unknown_of_kind(&self, kind: Kind) -> Vec<usize> {
        let mut indices = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            if column.is_free() && column.meaning == Meaning::Unknown && column.content.is(kind) {
                indices.push(index);
            }
        }
        indices
    }

    /// Gives `role` to the column at `index`.
    pub fn assign(&mut self, index: usize, role: Role) {
        self.columns[index].role = Some(role);
    }

    /// Gives the role `new` to each column that has `old`, unless the user chose that.
    pub fn replace_role(&mut self, old: Role, new: Role) {
        for column in &mut self.columns {
            if column.role == Some(old) && !column.mapped {
                column.role = Some(new);
            }
        }
    }
}
