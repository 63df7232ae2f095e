//! Decides whether a row is an attempt, and reads it.

use super::{
    header::time_hint,
    layout::{Form, Layout},
};
use crate::{
    domain::{DayEnd, Elapsed, Note, Now, Outcome, Result, When, counted, quoted},
    exchange::{
        Effect, FoundAttempt, Options, Reading, Role,
        cell::{DateColumn, Mark, TimeColumn, is_blank},
        file::Row,
        key::Repeats,
    },
};

pub struct Attempts<'a> {
    layout: &'a Layout<'a>,
    now: &'a Now,
    dates: DateColumn,
    times: Option<TimeColumn>,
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
        let cells = |column| layout.rows().map(move |row| (row.line, row.get(column)));
        let dates = DateColumn::settle(cells(layout.column(Role::Date)), options)?;
        let times = layout.column(Role::Time).map(|index| {
            let hint = time_hint(&layout.columns[index].header);
            TimeColumn::settle(cells(Some(index)), hint, layout.table.semicolons, options)
        });
        let times = times.transpose()?;
        reading.explanation.extend(dates.explanation());
        reading.explanation.extend(times.map(TimeColumn::explanation));
        let (outcome, repeats) = (options.outcome, Repeats::default());
        Ok(Some(Self { layout, now, dates, times, outcome, repeats, not_attempted: 0 }))
    }

    /// Adds the row's attempt, which takes the note, if the row is one.
    pub fn read(
        &mut self,
        row: Row,
        subject: Subject,
        note: &mut Option<Note>,
        reading: &mut Reading,
    ) {
        let (place, cell) = (row.place(), |role| row.get(self.layout.column(role)));
        let is_free = self.layout.form == Form::Free;
        let stamp = reading.cell(place, self.dates.read(cell(Role::Date)));
        let time = self.times.and_then(|times| reading.cell(place, times.read(cell(Role::Time))));
        // People write 0 where they took no time.
        let time = time.filter(|time| *time > Elapsed::ZERO || !is_free);
        let at = stamp.and_then(|stamp| stamp.when(&self.now.zone));
        // A date that cannot be read still shows that something happened, unless it is `TODO`.
        let is_dated = cell(Role::Date).contains(char::is_numeric) && cell(Role::Date) != "0";
        let is_ahead = at.is_some_and(|at| self.is_ahead(at));
        let happened = is_dated && !is_ahead || time > Some(Elapsed::ZERO);

        let outcome = match self.outcome(cell(Role::Outcome), happened) {
            Ok(Some(outcome)) => outcome,
            Ok(None) if is_ahead => {
                return reading
                    .skip(place, format!("{} is still to come.", quoted(cell(Role::Date))));
            }
            Ok(None) => return self.not_attempted += 1,
            Err(reason) => return reading.skip(place, reason),
        };
        if is_ahead {
            let reason = format!("{} is in the future.", quoted(cell(Role::Date)));
            reading.remark(place, Effect::Noted, reason);
        }

        let Subject { player, puzzle } = subject;
        let (origin, repeats) = self.repeats.count(player, puzzle, outcome, stamp, time);
        if repeats && is_free && is_blank(cell(Role::Date)) && is_blank(cell(Role::Time)) {
            return reading.skip(place, "It repeats an earlier row of the checklist.");
        }
        let (note, uncounted) = (note.take(), is_uncounted(row, cell(Role::Counts), reading));
        reading.attempts.push(FoundAttempt {
            player,
            puzzle,
            outcome,
            time,
            at,
            note,
            uncounted,
            origin,
        });
    }

    /// By more than a difference of zones can explain.
    fn is_ahead(&self, at: When) -> bool {
        at.day(DayEnd::MIDNIGHT) > self.now.today(DayEnd::MIDNIGHT) + 1
    }

    /// `happened` says that a date or a time stands in the row.
    fn outcome(&self, cell: &str, happened: bool) -> Result<Option<Outcome>, String> {
        if !self.layout.has(Role::Outcome) {
            let counts = happened || !self.layout.has(Role::Date);
            return Ok(counts.then(|| self.outcome.unwrap_or(Outcome::Solved)));
        }
        match Mark::read(cell) {
            Some(Mark::Stated(outcome)) => Ok(Some(outcome)),
            Some(Mark::Yes) => Ok(Some(Outcome::Solved)),
            Some(Mark::No) => Ok(happened.then_some(Outcome::Abandoned)),
            Some(Mark::Blank) if happened => self.outcome.map(Some).ok_or_else(|| {
                "It has a date or a time but no outcome; --outcome gives one to such rows.".into()
            }),
            Some(Mark::Blank | Mark::Pending) => Ok(None),
            None => {
                Err(format!("{} is no clear outcome, so only the puzzle is read.", quoted(cell)))
            }
        }
    }

    pub fn finish(self, reading: &mut Reading) {
        if self.not_attempted > 0 {
            reading.explain(format!("Not attempted: {}.", counted(self.not_attempted, "row")));
        }
    }
}

fn is_uncounted(row: Row, cell: &str, reading: &mut Reading) -> bool {
    let mark = Mark::read(cell);
    if !matches!(mark, Some(Mark::Yes | Mark::No | Mark::Blank)) {
        let reason = format!("{} is neither yes nor no, so the attempt counts.", quoted(cell));
        reading.remark(row.place(), Effect::Unread, reason);
    }
    mark == Some(Mark::No)
}
