//! `solved` and `abandoned`.

use clap::Args;
use serde_json::json;

use super::{
    Context,
    arguments::parsed,
    attempt::AttemptJson,
    output::{Reply, warn},
};
use crate::{
    domain::{AttemptDetails, Elapsed, Error, Note, Now, Outcome, Result, Timing, grouped, quoted},
    store::Timer,
};

/// Log a solve
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  solvelog solved two-sum 25m
  solvelog solved 146 --helped --at yesterday
  solvelog solved 'Word Ladder' 1h15m --tier hard    adds the puzzle too
  solvelog solved                                    the timer's puzzle and time")]
pub struct Solved {
    #[command(flatten)]
    attempt: Attempt,
    /// With a hint or the editorial: half the XP now, and the rest for a later unaided solve
    #[arg(long)]
    helped: bool,
}

#[derive(Debug, Args)]
pub struct Attempt {
    /// A name, an id or a link [default: the timer's]
    puzzle: Option<String>,
    /// The time taken [default: the timer's, if it is on this puzzle]
    #[arg(value_name = "TIME", allow_negative_numbers = true)]
    taken: Option<String>,
    /// The time taken, for use without PUZZLE
    #[arg(long, conflicts_with = "taken", allow_hyphen_values = true)]
    time: Option<String>,
    /// yesterday, a date, or a date and time [default: now]
    #[arg(long, value_name = "WHEN")]
    at: Option<String>,
    /// A note
    #[arg(long, allow_hyphen_values = true)]
    note: Option<String>,
    /// Adds the puzzle with this tier, if it is new
    #[arg(long)]
    tier: Option<String>,
    /// Leave it out of the difficulty model, as when you wrote the puzzle
    #[arg(long)]
    uncounted: bool,
}

impl Solved {
    pub fn run(self, context: &Context) -> Result<Reply> {
        self.attempt.run(
            context,
            if self.helped {
                Outcome::Helped
            } else {
                Outcome::Solved
            },
        )
    }
}

impl Attempt {
    pub fn run(self, context: &Context, outcome: Outcome) -> Result<Reply> {
        let (typed, tier) = (parsed(&self.taken.or(self.time))?, parsed(&self.tier)?);
        let note = Note::optional(self.note.as_deref().unwrap_or_default())?;
        let mut session = context.open()?;
        let (state, slot) = (session.state(), session.player()?);
        let date = context
            .now
            .read_past(self.at.as_deref().unwrap_or("now"), state.settings.day_end)?;
        let (player, xp_before, level_before) = (state[slot].id, state[slot].xp, state.level(slot));

        let timer = session.store.live_state().of(player);
        let (text, timer) = match (self.puzzle, timer) {
            (Some(text), _) => {
                let meant = state.look_for_puzzle(&text)?.map(|slot| state[slot].uid);
                if meant.is_none()
                    && timer.is_some()
                    && typed.is_none()
                    && tier.is_none()
                    && text.parse::<Elapsed>().is_ok()
                {
                    return Err(Error::new(
                        format!("There is no puzzle {}.", quoted(&text)),
                        format!(
                            "For the timer's puzzle with that time, write --time {}.",
                            quoted(&text)
                        ),
                    ));
                }
                (text, timer.filter(|timer| Some(timer.puzzle) == meant))
            }
            (None, Some(timer)) => (
                format!("id:{}", state[state.require_puzzle(timer.puzzle)?].id),
                Some(timer),
            ),
            (None, None) => {
                return Err(Error::new(
                    "No puzzle is named, and no timer is running.",
                    "Name it, as in `solvelog solved two-sum 25m`.",
                ));
            }
        };
        let time = match (typed, timer) {
            (None, Some(timer)) => time_on(timer, &context.now)?,
            _ => typed,
        };
        let known_puzzles = state.puzzle_count();
        let effort = AttemptDetails {
            outcome,
            time,
            date: Some(date),
            note,
            uncounted: self.uncounted,
        };
        let puzzle = session.act(|store, actor, now| {
            store.log_attempt(actor, now, player, effort.clone(), |draft| {
                draft.find_or_add_puzzle(&text, tier)
            })
        })?;

        let state = session.state();
        let (slot, puzzle) = (
            state.require_player(player)?,
            &state[state.require_puzzle(puzzle)?],
        );
        if let Some(kept) = puzzle
            .tier
            .filter(|&kept| tier.is_some_and(|tier| tier != kept))
        {
            warn(format!(
                "{} stays {kept}; `solvelog puzzle edit` changes a tier.",
                puzzle.name
            ));
        }
        if state.puzzle_count() > known_puzzles {
            warn(format!(
                "Added the puzzle {}. If that was a typo, `solvelog undo` takes it back.",
                puzzle.name
            ));
        }
        let (xp, level) = (state[slot].xp, state.level(slot));
        let attempt = state
            .attempts_by(slot)
            .next_back()
            .map(|(slot, _)| AttemptJson::new(state, slot));
        Ok(context.reply(
            || json!({ "attempt": attempt, "earned": xp - xp_before, "xp": xp, "level": level }),
            || {
                let preposition = if outcome.is_solve() { "in" } else { "after" };
                let time = time
                    .map(|time| format!(" {preposition} {} ({time})", time.in_words()))
                    .unwrap_or_default();
                let day = self
                    .at
                    .map(|_| format!(" on {}", date.brief()))
                    .unwrap_or_default();
                let gain = match xp - xp_before {
                    0 => String::new(),
                    gain if level > level_before => {
                        format!(
                            " {gain:+} XP, {} in all. Level {level} reached!",
                            grouped(xp)
                        )
                    }
                    gain => format!(" {gain:+} XP, {} in all. Level {level}.", grouped(xp)),
                };
                format!(
                    "{} {}{time}{day}.{gain}",
                    state[slot].name,
                    outcome.deed(&puzzle.name)
                )
            },
        ))
    }
}

fn time_on(timer: &Timer, now: &Now) -> Result<Option<Elapsed>> {
    match timer.watch.timing(now.instant) {
        Timing::Sure(elapsed) => Ok(Some(elapsed)),
        Timing::ClockSetBack => {
            warn(
                "The clock was set back while the timer ran, so no time is logged. `solvelog attempt edit` can add it.",
            );
            Ok(None)
        }
        Timing::LeftRunning(elapsed) => Err(Error::new(
            format!(
                "The timer on {} shows {}. Was it left running?",
                timer.puzzle_name,
                elapsed.rounded().in_words()
            ),
            format!(
                "Nothing was logged. Give the real time, as in --time 25m, or keep this one with --time {}.",
                elapsed.rounded()
            ),
        )),
    }
}
