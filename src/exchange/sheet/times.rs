//! The time that a row took: from a column of durations, or from a start and an end.

use super::{header::time_hint, layout::Layout};
use crate::{
    domain::{Elapsed, Error, Result, quoted},
    exchange::{
        Effect, Options, Reading, Role,
        cell::{TimeColumn, is_blank, is_rough, time_of_day},
        file::Row,
    },
};

#[derive(Clone, Copy)]
pub enum Times {
    Durations(usize, TimeColumn),
    Between { start: usize, end: usize },
}

impl Times {
    pub fn settle(
        layout: &Layout,
        options: &Options,
        reading: &mut Reading,
    ) -> Result<Option<Self>> {
        if let Some(index) = layout.column(Role::Time) {
            let cells = layout.rows().map(|row| row.numbered_cell(index));
            let hint = time_hint(&layout.columns[index].header);
            let column = TimeColumn::settle(cells, hint, layout.table.semicolons, options)?;
            reading.explain(column.explanation());
            return Ok(Some(Self::Durations(index, column)));
        }
        match (layout.column(Role::Start), layout.column(Role::End)) {
            (Some(start), Some(end)) => {
                reading.explain("The time taken is from the start to the end.");
                Ok(Some(Self::Between { start, end }))
            }
            (None, None) => Ok(None),
            _ => Err(Error::new(
                "A time needs both a start and an end.",
                "Give both --map start=COLUMN and --map end=COLUMN.",
            )),
        }
    }

    pub fn read(self, row: Row, reading: &mut Reading) -> Option<Elapsed> {
        match self {
            Self::Between { start, end } => {
                reading.cell(row.place(), between(row.cell(start), row.cell(end)))
            }
            Self::Durations(index, column) => {
                let cell = row.cell(index);
                let time = reading.cell(row.place(), column.read(cell))?;
                if is_rough(cell) {
                    let reason = format!("{} is read as {}.", quoted(cell), time.in_words());
                    reading.remark(row.place(), Effect::Noted, reason);
                }
                Some(time)
            }
        }
    }
}

/// An end before the start is past midnight, unless that takes half a day, as 12:50 to 1:10 would.
fn between(start: &str, end: &str) -> Result<Option<Elapsed>> {
    const DAY: f64 = 86_400.0;
    if is_blank(start) && is_blank(end) {
        return Ok(None);
    }
    let ends = time_of_day(start).zip(time_of_day(end));
    let seconds = ends.map(|(start, end)| end.duration_since(start).as_secs_f64().rem_euclid(DAY));
    let seconds = seconds
        .filter(|seconds| *seconds < DAY / 2.0)
        .ok_or_else(|| {
            let cause = format!(
                "{} to {} is no time under 12 hours.",
                quoted(start),
                quoted(end)
            );
            Error::new(cause, "Correct it.")
        })?;
    Elapsed::from_seconds(seconds).map(Some)
}
