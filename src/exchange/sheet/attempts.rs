//! Decides whether a row is an attempt, and reads it.

use smallvec::SmallVec;

use super::{
    help::{Help, HelpColumns, Shown},
    layout::{Form, Layout},
    times::Times,
};
use crate::{
    domain::{DayEnd, Elapsed, Note, Now, Outcome, Result, When, counted, quoted},
    exchange::{
        Effect, FoundAttempt, Options, Reading, Role,
        cell::{DateColumn, Mark, is_blank},
        file::Row,
        key::Repeats,
    },
};

pub struct Attempts<'a> {
    layout: &'a Layout<'a>,
    now: &'a Now,
    dates: DateColumn,
    date_columns: Vec<usize>,
    times: Option<Times>,
    help: HelpColumns,
    /// For rows that state none.
    outcome: Option<Outcome>,
    repeats: Repeats,
    not_attempted: usize,
}

/// Who tried what.
#[derive(Clone, Copy)]
pub struct Subject {
    pub player: Option<usize>,
    pub puzzle: usize,
}

impl<'a> Attempts<'a> {
    /// `None` for a sheet that records no attempts.
    pub fn settle(
        layout: &'a Layout<'a>,
        options: &Options,
        now: &'a Now,
        reading: &mut Reading,
    ) -> Result<Option<Self>> {
        if !layout.has_attempts() && options.outcome.is_none() {
            return Ok(None);
        }
        let date_columns: Vec<_> = layout.all(Role::Date).collect();
        let cells = layout
            .rows()
            .flat_map(|row| date_columns.iter().map(move |it| row.numbered_cell(*it)));
        let dates = DateColumn::settle(cells, options)?;
        reading.explanation.extend(dates.explanation());
        if date_columns.len() > 1 {
            reading
                .explain("Each further date in a row is one more attempt, with no time or note.");
        }
        Ok(Some(Self {
            layout,
            now,
            dates,
            date_columns,
            times: Times::settle(layout, options, reading)?,
            help: HelpColumns::settle(layout, reading),
            outcome: options.outcome,
            repeats: Repeats::default(),
            not_attempted: 0,
        }))
    }

    /// Adds the row's attempts, if it has any. The first takes the note.
    pub fn read(
        &mut self,
        row: Row,
        subject: Subject,
        note: &mut Option<Note>,
        reading: &mut Reading,
    ) {
        let mut dates = SmallVec::<[&str; 4]>::new();
        for date in self.date_columns.iter().map(|column| row.cell(*column)) {
            if !is_blank(date) && !dates.contains(&date) {
                dates.push(date);
            }
        }
        self.read_first(
            row,
            dates.first().copied().unwrap_or_default(),
            subject,
            note,
            reading,
        );
        for date in dates.into_iter().skip(1) {
            self.read_further(row, date, subject, reading);
        }
    }

    fn read_first(
        &mut self,
        row: Row,
        date: &str,
        Subject { player, puzzle }: Subject,
        note: &mut Option<Note>,
        reading: &mut Reading,
    ) {
        let (place, cell) = (row.place(), |role| row.get(self.layout.column(role)));
        let is_free = self.layout.form == Form::Free;
        let stamp = reading.cell(place, self.dates.read(date));
        let gave_up = Self::gave_up(cell(Role::Time), cell(Role::Outcome));
        let time = self
            .times
            .filter(|_| !gave_up)
            .and_then(|times| times.read(row, reading));
        // People write 0 where they took no time.
        let time = time.filter(|time| *time > Elapsed::ZERO || !is_free);
        let at = stamp.and_then(|stamp| stamp.when(&self.now.zone));
        // A date that cannot be read still shows that something happened, unless it is `TODO`.
        let is_dated = date.contains(char::is_numeric) && date != "0";
        let is_ahead = at.is_some_and(|at| self.is_ahead(at));
        let happened = is_dated && !is_ahead || time > Some(Elapsed::ZERO);

        let help = self.help.read(row, reading);
        let outcome = match self.layout.has(Role::Outcome) {
            _ if gave_up => Ok(Some(Outcome::Abandoned)),
            true => self.stated_outcome(cell(Role::Outcome), happened),
            false => self.implied_outcome(help, happened),
        };
        let outcome = match outcome {
            Ok(Some(Outcome::Solved)) if help.helped => Outcome::Helped,
            Ok(Some(outcome)) => outcome,
            Ok(None) if is_ahead => {
                let reason = format!(
                    "{} is still to come, so only the puzzle is read.",
                    quoted(date)
                );
                return reading.skip(place, reason);
            }
            Ok(None) => return self.not_attempted += 1,
            Err(reason) => return reading.skip(place, reason),
        };
        if gave_up {
            let reason = format!(
                "{} for a time makes it an abandon.",
                quoted(cell(Role::Time))
            );
            reading.remark(place, Effect::Noted, reason);
        }
        if is_ahead {
            reading.remark(
                place,
                Effect::Noted,
                format!("{} is in the future.", quoted(date)),
            );
        }

        let (origin, repeats) = self
            .repeats
            .count(row.line, player, puzzle, outcome, stamp, time);
        if repeats && is_free && date.is_empty() && time.is_none() && is_blank(cell(Role::Time)) {
            return reading.skip(place, "It repeats an earlier row of the checklist.");
        }
        let (note, uncounted) = (note.take(), is_uncounted(row, cell(Role::Counts), reading));
        let attempt = FoundAttempt {
            player,
            puzzle,
            outcome,
            time,
            at,
            note,
            uncounted,
            origin,
        };
        reading.attempts.push(attempt);
    }

    fn read_further(&mut self, row: Row, date: &str, subject: Subject, reading: &mut Reading) {
        let Some(stamp) = reading.cell(row.place(), self.dates.read(date)) else {
            return;
        };
        let at = stamp.when(&self.now.zone);
        if at.is_some_and(|at| self.is_ahead(at)) {
            let reason = format!("{} is still to come.", quoted(date));
            return reading.remark(row.place(), Effect::Unread, reason);
        }
        let (Subject { player, puzzle }, outcome) =
            (subject, self.outcome.unwrap_or(Outcome::Solved));
        let (origin, _) = self
            .repeats
            .count(row.line, player, puzzle, outcome, Some(stamp), None);
        reading.attempts.push(FoundAttempt {
            player,
            at,
            ..FoundAttempt::new(puzzle, outcome, origin)
        });
    }

    /// `DNF` stands where the time would, and no outcome says otherwise.
    fn gave_up(time: &str, outcome: &str) -> bool {
        time.starts_with(char::is_alphabetic)
            && Mark::read(time) == Some(Mark::Stated(Outcome::Abandoned))
            && matches!(Mark::read(outcome), Some(Mark::Blank | Mark::No))
    }

    /// By more than a difference of zones can explain.
    fn is_ahead(&self, at: When) -> bool {
        at.day(DayEnd::MIDNIGHT) > self.now.today(DayEnd::MIDNIGHT) + 1
    }

    /// `happened` says that a date or a time stands in the row.
    fn implied_outcome(&self, help: Help, happened: bool) -> Result<Option<Outcome>, String> {
        let has_dates = self.layout.has(Role::Date);
        let usual = self.outcome.unwrap_or(Outcome::Solved);
        match help.shown {
            Some(Shown::Abandoned) => Ok(Some(Outcome::Abandoned)),
            Some(Shown::Solved) => Ok(Some(usual)),
            Some(Shown::Contradicted) if happened && self.outcome.is_none() => Err(
                "It is solved neither alone nor with help, so only the puzzle is read; --outcome \
                 gives such rows an outcome."
                    .into(),
            ),
            _ if happened || !has_dates && self.outcome.is_some() => Ok(Some(usual)),
            Some(Shown::Denied) if !has_dates => Err(
                "A no about help, with no date or time, may be a solve or no attempt, so only the \
                 puzzle is read; --outcome solved makes every row a solve."
                    .into(),
            ),
            _ => Ok(None),
        }
    }

    fn stated_outcome(&self, cell: &str, happened: bool) -> Result<Option<Outcome>, String> {
        match Mark::read(cell) {
            Some(Mark::Stated(outcome)) => Ok(Some(outcome)),
            Some(Mark::Yes) => Ok(Some(Outcome::Solved)),
            Some(Mark::No) => Ok(happened.then_some(Outcome::Abandoned)),
            Some(Mark::Blank) if happened => self.outcome.map(Some).ok_or_else(|| {
                "It has a date or a time but no outcome, so only the puzzle is read; --outcome \
                 gives one to such rows."
                    .into()
            }),
            Some(Mark::Blank | Mark::Pending) => Ok(None),
            None => Err(format!(
                "{} is no clear outcome, so only the puzzle is read.",
                quoted(cell)
            )),
        }
    }

    pub fn finish(self, reading: &mut Reading) {
        if self.not_attempted > 0 {
            reading.explain(format!(
                "Not attempted: {}.",
                counted(self.not_attempted, "row")
            ));
        }
    }
}

fn is_uncounted(row: Row, cell: &str, reading: &mut Reading) -> bool {
    let mark = Mark::read(cell);
    if !matches!(mark, Some(Mark::Yes | Mark::No | Mark::Blank)) {
        let reason = format!(
            "{} is neither yes nor no, so the attempt counts.",
            quoted(cell)
        );
        reading.remark(row.place(), Effect::Unread, reason);
    }
    mark == Some(Mark::No)
}
