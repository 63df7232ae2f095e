//! `history`, `attempt`, `undo` and `redo`.

use clap::{Args, Subcommand, builder::BoolishValueParser};
use serde::Serialize;
use serde_json::json;

use super::{
    Context,
    arguments::{clearable, parsed},
    context::offer_password,
    output::{Reply, or_dash, table},
};
use crate::domain::{
    Attempt, AttemptId, Direction, Effort, Elapsed, Name, Note, Op, Result, Right, State, When,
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
    pub fn new(state: &'a State, attempt: &'a Attempt) -> Self {
        Self {
            id: attempt.id,
            player: &state[attempt.player].name,
            puzzle: &state[attempt.puzzle].name,
            outcome: attempt.outcome.word(),
            seconds: attempt.time,
            at: attempt.date,
            note: attempt.note.as_ref(),
            counts: !attempt.uncounted,
        }
    }

    fn table(attempts: impl IntoIterator<Item = Self>) -> String {
        let rows = attempts.into_iter().map(|it| {
            let outcome = format!("{}{}", it.outcome, if it.counts { "" } else { " (uncounted)" });
            let (date, note) =
                (or_dash(it.at.map(When::brief)), it.note.map(Note::to_string).unwrap_or_default());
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
        let headings = [">id", "date", "player", "puzzle", "outcome", ">time", "note"];
        table(headings, rows, "No attempts yet. Log one with `solvelog solved PUZZLE TIME`.")
    }
}

impl History {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let session = context.open()?;
        let state = session.state();
        let player = (!self.all_players && state.player_count() > 0)
            .then(|| session.player())
            .transpose()?;
        let puzzle = self.puzzle.map(|text| state.find_puzzle(&text)).transpose()?;
        let is_wanted = |it: &Attempt| {
            player.is_none_or(|slot| slot == it.player)
                && puzzle.is_none_or(|slot| slot == it.puzzle)
        };
        let mut slots: Vec<_> =
            state.attempts().filter(|(_, it)| is_wanted(it)).map(|(slot, _)| slot).collect();
        state.sort_by_play(&mut slots);
        let attempts = || slots.iter().map(|&slot| AttemptJson::new(state, &state[slot]));
        Ok(context.reply(|| attempts().collect::<Vec<_>>(), || AttemptJson::table(attempts())))
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let mut session = context.open()?;
        let (Self::Edit(Edit { id, .. }) | Self::Remove { id }) = &self;
        let (slot, done) = session.commit(|draft| {
            let (state, slot) = (draft.state(), draft.state().find_attempt(id)?);
            let Self::Edit(Edit { fields, .. }) = &self else {
                draft.push(Op::RemoveAttempt { attempt: state[slot].reference });
                return Ok((slot, "Removed; `solvelog undo` brings it back"));
            };
            let puzzle = fields
                .puzzle
                .as_ref()
                .map_or(Ok(state[slot].puzzle), |text| state.find_puzzle(text))?;
            let old = state[slot].effort();
            let effort = Effort {
                outcome: parsed(&fields.outcome)?.unwrap_or(old.outcome),
                time: clearable(&fields.time, str::parse)?.unwrap_or(old.time),
                date: clearable(&fields.at, |text| {
                    context.now.read_past(text, state.settings.day_end)
                })?
                .unwrap_or(old.date),
                note: clearable(&fields.note, str::parse)?.unwrap_or(old.note),
                uncounted: fields.counts.map_or(old.uncounted, |counts| !counts),
            };
            draft.edit_attempt(slot, state[puzzle].uid, effort);
            Ok((slot, "Corrected"))
        })?;
        let attempt = || AttemptJson::new(session.state(), &session.state()[slot]);
        Ok(context.reply(attempt, || format!("{done}:\n{}", AttemptJson::table([attempt()]))))
    }
}

pub fn step(context: &Context, direction: Direction) -> Result<Reply> {
    let mut session = context.open()?;
    if let Err(unknown) = session.player_if_any() {
        let undone = parsed(&context.named_player)?
            .and_then(|name| session.store.ledger().undone_player(&name));
        session.actor.player = Some(undone.ok_or(unknown)?);
    }
    // Whose stack it is depends on the password, so that comes first here.
    offer_password(&mut session.actor, session.store.state(), Right::Manage);
    if let Some(player) = session.actor.player {
        session.obtain(Right::ActFor(player))?;
    }
    if !session.actor.chosen && !session.store.ledger().can_step(&session.actor, direction) {
        session.obtain(Right::Manage)?;
    }
    let description = session.act(|store, actor, now| store.step(actor, now, direction))?;
    Ok(context.reply(
        || json!({ "change": description }),
        || format!("{}: {description}.", direction.past()),
    ))
}
