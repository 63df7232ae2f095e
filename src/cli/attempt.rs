//! `history` and `attempt`.

use clap::{Args, Subcommand, builder::BoolishValueParser};
use serde::Serialize;

use super::{
    Context,
    arguments::{clearable, parsed},
    output::{Reply, or_dash, table},
};
use crate::domain::{
    Attempt, AttemptField, AttemptId, AttemptSlot, Elapsed, Name, Note, Op, Result, State, When,
};

/// List attempts, oldest first
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  solvelog history --all-players --puzzle lru-cache")]
pub struct History {
    /// Everybody's
    #[arg(long)]
    all_players: bool,
    /// Only those at this puzzle
    #[arg(long)]
    puzzle: Option<String>,
}

/// Correct or remove an attempt
#[derive(Debug, Subcommand)]
pub enum Command {
    Edit(Edit),
    /// Remove an attempt; `undo` brings it back
    Remove {
        /// From `solvelog history`
        id: String,
    },
}

/// Correct an attempt; an empty value clears a field
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  solvelog attempt edit 17 --time 25m --outcome helped")]
pub struct Edit {
    /// From `solvelog history`
    id: String,
    #[command(flatten)]
    fields: Fields,
}

#[derive(Debug, Args)]
#[group(required = true)]
struct Fields {
    /// The puzzle that it was really at
    #[arg(long)]
    puzzle: Option<String>,
    /// solved, helped or abandoned
    #[arg(long)]
    outcome: Option<String>,
    /// The time taken
    #[arg(long, allow_hyphen_values = true)]
    time: Option<String>,
    /// yesterday, a date, or a date and time
    #[arg(long, value_name = "WHEN")]
    at: Option<String>,
    /// The note
    #[arg(long, allow_hyphen_values = true)]
    note: Option<String>,
    /// Whether it counts for the difficulty model
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    counts: Option<bool>,
}

#[derive(Serialize)]
pub struct AttemptJson<'a> {
    id: AttemptId,
    player: &'a Name,
    puzzle: &'a Name,
    outcome: &'static str,
    seconds: Option<Elapsed>,
    at: Option<When>,
    note: Option<&'a Note>,
    counts: bool,
}

impl<'a> AttemptJson<'a> {
    pub fn new(state: &'a State, slot: AttemptSlot) -> Self {
        let attempt = &state[slot];
        Self {
            id: attempt.id,
            player: &state[attempt.player].name,
            puzzle: &state[attempt.puzzle].name,
            outcome: attempt.outcome.word(),
            seconds: attempt.time,
            at: attempt.date,
            note: state.note(slot),
            counts: !attempt.uncounted,
        }
    }

    fn table(attempts: impl IntoIterator<Item = Self>) -> String {
        let rows = attempts.into_iter().map(|it| {
            let outcome = format!(
                "{}{}",
                it.outcome,
                if it.counts { "" } else { " (uncounted)" }
            );
            let (date, note) = (
                or_dash(it.at.map(When::brief)),
                it.note.map(Note::to_string).unwrap_or_default(),
            );
            [
                it.id.to_string(),
                date,
                it.player.to_string(),
                it.puzzle.to_string(),
                outcome,
                or_dash(it.seconds),
                note,
            ]
        });
        let headings = [
            ">id", "date", "player", "puzzle", "outcome", ">time", "note",
        ];
        table(
            headings,
            rows,
            "No attempts yet. Log one with `solvelog solved PUZZLE TIME`.",
        )
    }
}

impl History {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let state = session.state();
        let player = (!self.all_players && state.player_count() > 0)
            .then(|| session.player())
            .transpose()?;
        let puzzle = self
            .puzzle
            .map(|text| state.find_puzzle(&text))
            .transpose()?;
        let is_wanted = |it: &Attempt| {
            player.is_none_or(|slot| slot == it.player)
                && puzzle.is_none_or(|slot| slot == it.puzzle)
        };
        let mut slots: Vec<_> = state
            .attempts()
            .filter(|(_, it)| is_wanted(it))
            .map(|(slot, _)| slot)
            .collect();
        state.sort_by_play(&mut slots);
        let attempts = || slots.iter().map(|&slot| AttemptJson::new(state, slot));
        Ok(context.reply(
            || attempts().collect::<Vec<_>>(),
            || AttemptJson::table(attempts()),
        ))
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let mut session = context.open()?;
        let (Self::Edit(Edit { id, .. }) | Self::Remove { id }) = &self;
        let (slot, done) = session.commit(|draft| {
            let (state, slot) = (draft.state(), draft.state().find_attempt(id)?);
            let Self::Edit(Edit { fields, .. }) = &self else {
                draft.push(Op::RemoveAttempt {
                    attempt: state[slot].reference,
                });
                return Ok((slot, "Removed; `solvelog undo` brings it back"));
            };
            let puzzle = fields
                .puzzle
                .as_ref()
                .map(|text| state.find_puzzle(text))
                .transpose()?;
            let date = |text: &str| context.now.read_past(text, state.settings.day_end);
            let edits = [
                puzzle.map(|puzzle| AttemptField::Puzzle(state[puzzle].uid)),
                parsed(&fields.outcome)?.map(AttemptField::Outcome),
                clearable(&fields.time, str::parse)?.map(AttemptField::Time),
                clearable(&fields.at, date)?.map(AttemptField::Date),
                fields.counts.map(|counts| AttemptField::Uncounted(!counts)),
                clearable(&fields.note, str::parse)?.map(AttemptField::Note),
            ];
            draft.correct_attempt(slot, edits.into_iter().flatten());
            Ok((slot, "Corrected"))
        })?;
        let attempt = || AttemptJson::new(session.state(), slot);
        Ok(context.reply(attempt, || {
            format!("{done}:\n{}", AttemptJson::table([attempt()]))
        }))
    }
}
