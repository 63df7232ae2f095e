//! `history` and `attempt`.

use clap::{Args, Subcommand, builder::BoolishValueParser};
use serde::Serialize;

use crate::{
    app::{self, Session},
    cli::{
        ask::ask,
        context::Context,
        output::Reply,
        table::{Column, Table, or_dash},
        values::unless_blank,
    },
    domain::{AttemptField, AttemptId, AttemptSlot, Elapsed, Name, Note, Result, When},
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
#[allow(
    clippy::missing_docs_in_private_items,
    reason = "clap takes the help from each struct"
)]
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

/// An attempt, as commands show it.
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
    /// Gathers what is shown of an attempt.
    pub fn new(session: &'a Session, slot: AttemptSlot) -> Self {
        let state = session.state();
        let attempt = &state[slot];
        Self {
            id: attempt.id,
            player: &state[attempt.player].name,
            puzzle: &state[attempt.puzzle].name,
            outcome: attempt.outcome.word(),
            seconds: attempt.time,
            at: attempt.date,
            note: session.viewer().attempt_note(slot),
            counts: !attempt.uncounted,
        }
    }
}

impl History {
    /// Lists the attempts.
    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let state = session.state();
        let only_player = if self.all_players || state.player_count() == 0 {
            None
        } else {
            Some(session.require_player()?)
        };
        let only_puzzle = match &self.puzzle {
            Some(text) => Some(state.find_puzzle(text)?),
            None => None,
        };

        let mut slots = Vec::new();
        for (slot, attempt) in state.attempts() {
            if only_player.is_none_or(|player| player == attempt.player)
                && only_puzzle.is_none_or(|puzzle| puzzle == attempt.puzzle)
            {
                slots.push(slot);
            }
        }
        state.sort_by_play(&mut slots);

        let attempts: Vec<_> = slots
            .iter()
            .map(|&slot| AttemptJson::new(session, slot))
            .collect();
        if context.wants_json() {
            return Ok(Reply::json(&attempts));
        }
        Ok(Reply::text(&table(&attempts)))
    }
}

impl Command {
    /// Corrects or removes the attempt, and shows it.
    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let (Self::Edit(Edit { id, .. }) | Self::Remove { id }) = &self;
        let state = session.state();
        let attempt = state[state.find_attempt(id)?].reference;
        match &self {
            Self::Edit(edit) => {
                let fields = edit.fields.parse(session)?;
                let saved = ask(session, |session| {
                    app::attempt::correct(session, attempt, &fields)
                })?;
                Ok(show(
                    context,
                    AttemptJson::new(session, saved.value),
                    "Corrected",
                ))
            }
            Self::Remove { .. } => {
                let saved = ask(session, |session| app::attempt::remove(session, attempt))?;
                let heading = "Removed; `solvelog undo` brings it back";
                Ok(show(
                    context,
                    AttemptJson::new(session, saved.value),
                    heading,
                ))
            }
        }
    }
}

impl Fields {
    fn parse(&self, session: &mut Session) -> Result<Vec<AttemptField>> {
        let time = self.time(session)?;
        let state = session.state();
        let mut fields = Vec::new();
        if let Some(text) = &self.puzzle {
            fields.push(AttemptField::Puzzle(state[state.find_puzzle(text)?].uid));
        }
        if let Some(text) = &self.outcome {
            fields.push(AttemptField::Outcome(text.parse()?));
        }
        fields.extend(time);
        if let Some(text) = &self.at {
            let date = unless_blank(text, |text| session.read_past(text))?;
            fields.push(AttemptField::Date(date));
        }
        if let Some(counts) = self.counts {
            fields.push(AttemptField::Uncounted(!counts));
        }
        if let Some(text) = &self.note {
            fields.push(AttemptField::Note(unless_blank(text, str::parse)?));
        }
        Ok(fields)
    }

    /// The correction of the time, if there is one. A bare number may raise a question.
    fn time(&self, session: &mut Session) -> Result<Option<AttemptField>> {
        let Some(text) = &self.time else {
            return Ok(None);
        };
        let time = unless_blank(text, |text| {
            let typed = text.parse()?;
            ask(session, |session| app::attempt::time_meant(session, typed))
        })?;
        Ok(Some(AttemptField::Time(time)))
    }
}

fn show(context: &Context, attempt: AttemptJson, heading: &str) -> Reply {
    if context.wants_json() {
        return Reply::json(&attempt);
    }
    Reply::text(&format!("{heading}:\n{}", table(&[attempt])))
}

fn table(attempts: &[AttemptJson]) -> String {
    let mut table = Table::new([
        Column::Right("id"),
        Column::Left("date"),
        Column::Left("player"),
        Column::Left("puzzle"),
        Column::Left("outcome"),
        Column::Right("time"),
        Column::Left("note"),
    ]);
    for attempt in attempts {
        let remark = if attempt.counts { "" } else { " (uncounted)" };
        table.add_row([
            attempt.id.to_string(),
            or_dash(attempt.at.map(When::brief)),
            attempt.player.to_string(),
            attempt.puzzle.to_string(),
            format!("{}{remark}", attempt.outcome),
            or_dash(attempt.seconds),
            attempt.note.map(Note::to_string).unwrap_or_default(),
        ]);
    }
    table.text_or("No attempts yet. Log one with `solvelog solved PUZZLE TIME`.")
}
