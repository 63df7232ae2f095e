//! Gives each column its role, from its header and its content together.

use super::{
    content::{Content, Kind},
    header::{DOUBTFUL, Meaning, meaning, part_of_name, time_hint},
    series::end_of_span,
};
use crate::{
    domain::{Error, quoted},
    exchange::{
        Role,
        cell::{Mark, TimeHint},
    },
};

pub struct Candidate<'a> {
    pub header: &'a str,
    meaning: Meaning,
    pub content: Content<'a>,
    pub role: Option<Role>,
    /// The user gave it its role, or took it away.
    pub mapped: bool,
}

impl<'a> Candidate<'a> {
    pub fn new(header: &'a str, content: Content<'a>) -> Self {
        let mut column = Self {
            header,
            meaning: meaning(header),
            content,
            role: None,
            mapped: false,
        };
        // A time of day is no duration, but a lone `Finish time` may be one.
        if end_of_span(&column).is_some() && !header.to_lowercase().contains("finish") {
            column.meaning = Meaning::Decoy;
        }
        column
    }

    pub fn is_free(&self) -> bool {
        self.role.is_none() && !self.mapped
    }

    /// What the header claims, as corrected by the content.
    fn claim(&self) -> Option<(Role, usize)> {
        let Meaning::Claims { role, rank } = self.meaning else {
            return None;
        };
        let role = match (role, self.content.kind) {
            (Role::Outcome | Role::Time, Some(Kind::Date)) => Role::Date,
            (Role::Puzzle, Some(Kind::Link)) => Role::Link,
            (Role::Tags, Some(Kind::Tier)) => Role::Tier,
            _ => role,
        };
        // An outcome column in strange words must stay one, or its dates would pass for solves.
        let needs_proof = rank >= DOUBTFUL
            || matches!(role, Role::Link | Role::Tags | Role::Counts)
            || role == Role::Time
                && self.content.is(Kind::Text)
                && time_hint(self.header) == TimeHint::Nothing;
        (self.is_free() && (!needs_proof || self.content.fits(role))).then_some((role, rank))
    }
}

pub struct Columns<'a>(pub Vec<Candidate<'a>>);

impl Columns<'_> {
    /// Returns the question that is left open, if any.
    pub fn assign(&mut self) -> Option<Error> {
        self.find_span();
        self.by_header();
        self.by_content();
        self.find_numbered_dates();
        let question = self
            .place_name_column()
            .or_else(|| self.find_puzzle_column());
        if !self.has(Role::Puzzle) && !self.has(Role::Link) && self.describe_puzzles() {
            self.swap(Role::Id, Role::Puzzle);
        }
        question.or_else(|| self.doubt_about_outcome())
    }

    pub fn has(&self, role: Role) -> bool {
        self.0.iter().any(|column| column.role == Some(role))
    }

    fn describe_puzzles(&self) -> bool {
        let telling = [
            Role::Outcome,
            Role::Helped,
            Role::Tier,
            Role::Link,
            Role::Time,
        ];
        telling.iter().any(|role| self.has(*role))
    }

    fn swap(&mut self, old: Role, new: Role) {
        let holders = self
            .0
            .iter_mut()
            .filter(|it| it.role == Some(old) && !it.mapped);
        holders.for_each(|column| column.role = Some(new));
    }

    fn by_header(&mut self) {
        let claims = self.0.iter().enumerate().filter_map(|(index, column)| {
            let (role, rank) = column.claim()?;
            let is_number = role == Role::Puzzle && column.content.is(Kind::Number);
            Some((!column.content.fits(role), is_number, rank, index, role))
        });
        let mut claims: Vec<_> = claims.collect();
        claims.sort_by_key(|&(misfit, is_number, rank, index, _)| (misfit, is_number, rank, index));
        for (.., index, role) in claims {
            let column = &self.0[index];
            let shares = |other: &Candidate| match role {
                Role::Tags | Role::Note | Role::Helped => !other.mapped,
                _ => part_of_name(other.header)
                    .and(part_of_name(column.header))
                    .is_some(),
            };
            if self
                .0
                .iter()
                .filter(|other| other.role == Some(role))
                .all(shares)
            {
                self.0[index].role = Some(role);
            } else if role == Role::Puzzle && column.content.is_codes() && !self.has(Role::Id) {
                // `Problem` beside `Title` holds the problem's number.
                self.0[index].role = Some(Role::Id);
            }
        }
    }

    /// For columns whose header is missing or strange.
    fn by_content(&mut self) {
        let telling = [
            (Kind::Link, Role::Link),
            (Kind::Tier, Role::Tier),
            (Kind::Outcome, Role::Outcome),
            (Kind::Date, Role::Date),
            (Kind::Duration, Role::Time),
        ];
        let headless = self.is_headless();
        for (kind, role) in telling {
            // A date of unknown meaning must not turn a catalog into a list of solves.
            let is_safe =
                headless || self.has(Role::Outcome) || !matches!(role, Role::Date | Role::Time);
            if let [index] = self.unknown(kind)[..]
                && is_safe
                && !self.has(role)
            {
                self.0[index].role = Some(role);
            }
        }
    }

    fn is_headless(&self) -> bool {
        self.0.iter().all(|column| column.header.is_empty())
    }

    fn unknown(&self, kind: Kind) -> Vec<usize> {
        let matches =
            |it: &Candidate| it.is_free() && it.meaning == Meaning::Unknown && it.content.is(kind);
        (0..self.0.len())
            .filter(|index| matches(&self.0[*index]))
            .collect()
    }

    /// A column of yes and no under a strange header may say that some dated rows are no solves.
    fn doubt_about_outcome(&self) -> Option<Error> {
        if self.has(Role::Outcome)
            || !self.has(Role::Puzzle)
            || !(self.has(Role::Date) || self.is_headless())
        {
            return None;
        }
        let says_no = |index: &usize| {
            self.0[*index]
                .content
                .cells
                .iter()
                .any(|it| Mark::read(it) == Some(Mark::No))
        };
        let index = self
            .unknown(Kind::YesNo)
            .into_iter()
            .find(|it| self.is_headless() || says_no(it))?;
        let (column, number) = (&self.0[index], index + 1);
        let label = if column.header.is_empty() {
            number.to_string()
        } else {
            quoted(column.header)
        };
        Some(Error::new(
            format!("Column {label} says yes and no, and may be the outcome."),
            format!("Say whether with --map outcome={number} or --map ignore={number}."),
        ))
    }

    fn place_name_column(&mut self) -> Option<Error> {
        let index = self
            .0
            .iter()
            .position(|it| it.is_free() && it.meaning == Meaning::Name)?;
        let name = &self.0[index];
        let role = match self
            .0
            .iter()
            .find(|column| column.role == Some(Role::Puzzle))
        {
            None if self.has(Role::Player) && !self.describe_puzzles() => return None,
            None if self.describe_puzzles() || self.has(Role::Date) || self.has(Role::Tags) => {
                Role::Puzzle
            }
            None => Role::Player,
            Some(puzzle) if self.has(Role::Player) && !puzzle.content.is_codes() => return None,
            Some(_) if name.content.repeats() && !self.has(Role::Player) => Role::Player,
            Some(puzzle) if puzzle.mapped => return None,
            Some(puzzle) if puzzle.content.repeats() && !self.has(Role::Player) => Role::Player,
            Some(puzzle) if puzzle.content.is_codes() => {
                self.swap(Role::Puzzle, Role::Id);
                Role::Puzzle
            }
            Some(puzzle) => {
                let (name, other) = (name.header, quoted(puzzle.header));
                return Some(Error::new(
                    format!(
                        "Beside {other}, the column {} may name players or puzzles.",
                        quoted(name)
                    ),
                    format!("Say which with --map player={name} or --map puzzle={name}."),
                ));
            }
        };
        self.0[index].role = Some(role);
        None
    }

    /// With no header to go by, the puzzles are the one column of text, in a sheet whose other
    /// columns show that it is about puzzles.
    fn find_puzzle_column(&mut self) -> Option<Error> {
        let is_about_puzzles = [Role::Outcome, Role::Helped, Role::Tier, Role::Link]
            .iter()
            .any(|it| self.has(*it));
        if self.has(Role::Puzzle) || !is_about_puzzles {
            return None;
        }
        let mut texts = self.unknown(Kind::Text);
        // Text that repeats is a topic in a catalog, but beside outcomes it may be the players.
        if texts.len() > 1 && !self.has(Role::Outcome) && !self.has(Role::Date) {
            texts.retain(|index| !self.0[*index].content.repeats());
        }
        match texts[..] {
            _ if (self.has(Role::Link) || self.has(Role::Id)) && !self.is_headless() => None,
            [] => None,
            [index] => {
                self.0[index].role = Some(Role::Puzzle);
                let numbers = self.unknown(Kind::Number);
                if let Some(before) = index.checked_sub(1).filter(|it| numbers.contains(it)) {
                    self.0[before].role = Some(Role::Id).filter(|role| !self.has(*role));
                }
                None
            }
            [one, other, ..] => Some(Error::new(
                format!(
                    "Either column {} or column {} may name the puzzles.",
                    one + 1,
                    other + 1
                ),
                format!(
                    "Say which, like --map puzzle={}, and name any --map player= too.",
                    other + 1
                ),
            )),
        }
    }
}
