//! A row that may correct an attempt, and what the user is told about it.

use crate::{
    domain::{Attempt, AttemptSlot, State},
    exchange::{Effect, FoundAttempt, Place, Remark},
};

/// A row that matches no attempt of the log, although the log has its player and its puzzle.
#[derive(Clone, Copy)]
pub struct UnmatchedRow<'a> {
    /// Its line in the file.
    pub line: usize,
    /// What it says.
    pub found: &'a FoundAttempt,
    /// Whether the import adds it.
    pub fate: Fate,
}

/// What an import does with a row that matches no attempt of the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// It is new, and is added.
    Added,
    /// It was imported before and has since been removed, so it is left out.
    LeftOut,
}

/// A row, and the attempt that it corrects or may correct.
pub struct Finding<'a> {
    /// The row of the file.
    pub row: UnmatchedRow<'a>,
    /// The attempt of the log.
    pub attempt: AttemptSlot,
    /// Whether the row surely corrects the attempt, and so replaces it.
    pub is_certain: bool,
}

impl Finding<'_> {
    /// The remark that says what was done, and how to decide otherwise.
    pub fn remark(&self, state: &State) -> Remark {
        let attempt = &state[self.attempt];
        let id = attempt.id;
        let facts = describe(attempt);
        let reason = match self.row.fate {
            Fate::Added if self.is_certain => {
                format!("It corrects attempt {id} ({facts}), and takes its place.")
            }
            Fate::Added => format!(
                "It is added beside attempt {id} ({facts}), which the file lacks. If it corrects \
                 that, run `solvelog attempt remove {id}`, or undo the imports and import again."
            ),
            Fate::LeftOut => format!(
                "It was corrected or removed before, so attempt {id} ({facts}) stands. To go back, \
                 use `solvelog attempt edit {id}`, or undo the imports and import again."
            ),
        };
        Remark {
            place: Place::Line(self.row.line),
            effect: Effect::Noted,
            reason,
        }
    }
}

/// The attempt's outcome, with its time and its date if it has them.
fn describe(attempt: &Attempt) -> String {
    let mut facts = vec![attempt.outcome.word().to_owned()];
    if let Some(time) = attempt.time {
        facts.push(time.in_words());
    }
    if let Some(date) = attempt.date {
        facts.push(date.brief());
    }
    facts.join(", ")
}
