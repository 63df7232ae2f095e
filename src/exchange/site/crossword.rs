//! New York Times crossword statistics, as the usual download scripts write them: a row a day.

use foldhash::HashSet;

use super::{Header, rating};
use crate::{
    domain::{DayEnd, Elapsed, Error, Now, Outcome, Result, When, quoted},
    exchange::{
        Format, FoundAttempt, FoundPuzzle, Options, Reading,
        cell::{DateColumn, Mark},
        file::Row,
        key::Origin,
    },
};

#[derive(Clone, Copy)]
pub struct Statistics<'a> {
    header: Header<'a>,
    printed: usize,
    seconds: usize,
    solved: Option<usize>,
    solved_at: Option<usize>,
    revealed: Option<usize>,
    /// A gold star, which shows that it was solved on its own day.
    on_the_day: Option<usize>,
    edition: Option<usize>,
}

impl<'a> Statistics<'a> {
    pub(super) fn recognise(header: Header<'a>) -> Option<Self> {
        header.column(&["print_date", "streak_eligible", "revealed", "solved_unix"])?;
        let statistics = Self {
            header,
            printed: header.column(&["print_date", "date"])?,
            seconds: header.column(&["solving_seconds", "elapsed_seconds", "solve_time_secs"])?,
            solved: header.column(&["solved"]),
            solved_at: header.column(&["solved_unix"]),
            revealed: header.column(&["revealed", "cheated"]),
            on_the_day: header.column(&["streak_eligible", "star"]),
            edition: header.column(&["publish_type"]),
        };
        statistics
            .solved
            .or(statistics.solved_at)
            .map(|_| statistics)
    }

    pub fn read(self, options: &Options, now: &Now) -> Result<Reading> {
        let dates = DateColumn::settle(self.header.cells(self.printed), options)?;
        let times = self.header.seconds(self.seconds, options)?;
        let mut reading = Reading {
            personal: true,
            ..Reading::of(Format::NytCrossword)
        };
        reading.explain(
            "A crossword that is unsolved is abandoned if its timer ran, else not attempted.",
        );
        reading.explain(
            "A solve is dated only if the file shows when it was made, as a gold star does.",
        );
        reading.explanation.extend(dates.explanation());
        let mut names = HashSet::default();
        for row in self.header.rows() {
            let (puzzle, printed) = match self.puzzle(row, dates, now) {
                Ok((puzzle, _)) if !names.insert(puzzle.name.clone()) => {
                    reading.skip(row.place(), "It repeats an earlier day.");
                    continue;
                }
                Ok(found) => found,
                Err(refusal) => {
                    reading.skip(row.place(), refusal.cause());
                    continue;
                }
            };
            let time = reading.cell(row.place(), times.read(row.cell(self.seconds)));
            match self.attempt(row, reading.puzzles.len(), time, printed, now) {
                Ok(attempt) => reading.attempts.extend(attempt),
                Err(refusal) => reading.skip(row.place(), refusal.cause()),
            }
            reading.puzzles.push(puzzle);
        }
        Ok(reading)
    }

    fn puzzle(self, row: Row, dates: DateColumn, now: &Now) -> Result<(FoundPuzzle, When)> {
        let printed = dates
            .read(row.cell(self.printed))?
            .and_then(|stamp| stamp.when(&now.zone));
        let printed = printed.ok_or_else(|| Error::new("It has no date.", "Leave it out."))?;
        let day = printed.day(DayEnd::MIDNIGHT);
        let edition = row.get(self.edition).to_lowercase();
        let (name, edition, tier) = match edition.as_str() {
            "" | "daily" => (
                format!("NYT {day}"),
                "daily",
                Some(rating::crossword(day.date().weekday())),
            ),
            other => (format!("NYT {other} {day}"), other, None),
        };
        let path = format!(
            "crosswords/game/{edition}/{}",
            day.date().strftime("%Y/%m/%d")
        );
        let (key, link) = (
            format!("nyt:{edition}/{day}"),
            format!("https://www.nytimes.com/{path}"),
        );
        Ok((
            FoundPuzzle {
                tier,
                ..super::puzzle(&name, &key, Some(&link))?
            },
            When::Day(day),
        ))
    }

    fn attempt(
        self,
        row: Row,
        puzzle: usize,
        time: Option<Elapsed>,
        printed: When,
        now: &Now,
    ) -> Result<Option<FoundAttempt>> {
        let is_set = |column| Mark::read(row.get(column)) == Some(Mark::Yes);
        let time = time.filter(|time| *time > Elapsed::ZERO);
        let solved_at = DateColumn::default()
            .read(row.get(self.solved_at))
            .ok()
            .flatten();
        let solved = row.get(self.solved);
        let unclear = || {
            Error::new(
                format!("{} is no clear outcome.", quoted(solved)),
                "Correct it.",
            )
        };
        let is_solved = Mark::read(solved).ok_or_else(unclear)? == Mark::Yes || solved_at.is_some();
        let outcome = match is_solved {
            true if is_set(self.revealed) => Outcome::Helped,
            true => Outcome::Solved,
            false if time.is_some() => Outcome::Abandoned,
            false => return Ok(None),
        };
        let is_gold =
            is_set(self.on_the_day) || row.get(self.on_the_day).eq_ignore_ascii_case("gold");
        let at = solved_at
            .and_then(|it| it.when(&now.zone))
            .or((is_gold && is_solved).then_some(printed));
        Ok(Some(FoundAttempt {
            time,
            at,
            ..FoundAttempt::new(puzzle, outcome, Origin::Verdict)
        }))
    }
}
