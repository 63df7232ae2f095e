//! A ChessTempo history: a row for each attempt, newest first.

use foldhash::HashMap;

use super::{Header, judge::intern, rating::CHESSTEMPO};
use crate::{
    domain::{Now, Outcome, Result, Tag, When, quoted},
    exchange::{
        Format, FoundAttempt, FoundPuzzle, Options, Reading,
        cell::{DateColumn, Mark, whole_number},
        file::Row,
        key::Repeats,
    },
};

#[derive(Clone, Copy)]
pub struct History<'a> {
    header: Header<'a>,
    date: usize,
    problem: usize,
    rating: usize,
    seconds: usize,
    correct: usize,
    tags: Option<usize>,
}

impl<'a> History<'a> {
    pub(super) fn recognise(header: Header<'a>) -> Option<Self> {
        Some(Self {
            header,
            rating: header.column(&["problem_rating_now", "problem_rating_at_time"])?,
            date: header.column(&["time"])?,
            problem: header.column(&["problem_id"])?,
            seconds: header.column(&["seconds"])?,
            correct: header.column(&["correct"])?,
            tags: header.column(&["tags"]),
        })
    }

    pub fn read(self, options: &Options, now: &Now) -> Result<Reading> {
        let dates = DateColumn::settle(self.header.cells(self.date), options)?;
        let times = self.header.seconds(self.seconds, options)?;
        let mut reading = Reading::of(Format::ChessTempo);
        reading.explain(
            "\"time\" is the date and \"seconds\" the time taken. A wrong answer is an abandon.",
        );
        reading.explanation.extend(dates.explanation());
        let (mut puzzles, mut repeats) = (HashMap::default(), Repeats::default());
        for row in self.header.rows() {
            let (place, problem, correct) =
                (row.place(), row.cell(self.problem), row.cell(self.correct));
            let (id, outcome) = match (whole_number(problem), Mark::read(correct)) {
                (Some(id), Some(Mark::Yes)) => (id, Outcome::Solved),
                (Some(id), Some(Mark::No)) => (id, Outcome::Abandoned),
                _ => {
                    let (problem, correct) = (quoted(problem), quoted(correct));
                    reading.skip(
                        place,
                        format!("{problem} and {correct} are no problem and outcome."),
                    );
                    continue;
                }
            };
            let puzzle = intern(&mut puzzles, id, &mut reading.puzzles, || {
                self.puzzle(id, row)
            })?;
            let stamp = reading.cell(place, dates.read(row.cell(self.date)));
            let time = reading.cell(place, times.read(row.cell(self.seconds)));
            let (origin, _) = repeats.count(row.line, None, puzzle, outcome, stamp, time);
            let at = stamp.and_then(|stamp| stamp.in_zone(&now.zone));
            reading.attempts.push(FoundAttempt {
                time,
                at,
                ..FoundAttempt::new(puzzle, outcome, origin)
            });
        }
        reading
            .attempts
            .sort_by_key(|attempt| attempt.at.map(When::order));
        Ok(reading)
    }

    fn puzzle(self, id: u32, row: Row) -> Result<FoundPuzzle> {
        let link = format!("https://chesstempo.com/chess-tactics/{id}");
        let puzzle = super::puzzle(
            &format!("ChessTempo {id}"),
            &format!("chesstempo:{id}"),
            Some(&link),
        )?;
        // Each tag comes with its votes: `Fork:9,Pin:4`.
        let names = row
            .get(self.tags)
            .split(',')
            .take(64)
            .filter_map(|tag| tag.split(':').next());
        let tags = Tag::list(&names.collect::<Vec<_>>().join(","))
            .unwrap_or_default()
            .into();
        Ok(FoundPuzzle {
            tier: CHESSTEMPO.tier_of_cell(row.cell(self.rating)),
            tags,
            ..puzzle
        })
    }
}
