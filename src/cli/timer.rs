//! `start`, `pause`, `resume`, `cancel` and `status`.

use clap::Args;
use jiff::Timestamp;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::{Context, arguments::parsed, output::Reply};
use crate::{
    domain::{Name, Result, Right, Stopwatch},
    store::{LiveState, SavedView, Timer},
};

/// Start the timer on a puzzle
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  solvelog start lru-cache
  solvelog start https://leetcode.com/problems/word-ladder/ --tier hard")]
pub struct Start {
    /// A name, an id or a link
    puzzle: String,
    /// Adds the puzzle with this tier, if it is new
    #[arg(long)]
    tier: Option<String>,
}

impl Start {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let tier = parsed(&self.tier)?;
        let mut session = context.open()?;
        let (state, player) = (session.state(), session.state()[session.player()?].id);
        // Both are settled before a puzzle is added, so that a refusal changes nothing.
        let meant = state
            .look_for_puzzle(&self.puzzle)?
            .map(|slot| state[slot].uid);
        if let Some(other) = session
            .store
            .live_state()
            .of(player)
            .filter(|timer| Some(timer.puzzle) != meant)
        {
            return Err(other.in_the_way());
        }
        session.obtain(Right::ActFor(player))?;
        let puzzle = session.commit(|draft| draft.find_or_add_puzzle(&self.puzzle, tier))?;
        let timer =
            session.act(|store, actor, now| store.start_timer(actor, now, player, puzzle))?;
        Ok(show(context, &[&timer]))
    }
}

pub fn press(context: &Context, action: fn(&mut Stopwatch, Timestamp)) -> Result<Reply> {
    let mut session = context.open()?;
    let player = session.state()[session.player()?].id;
    let timer = session.act(|store, actor, now| store.press_timer(actor, now, player, action))?;
    Ok(show(context, &[&timer]))
}

pub fn cancel(context: &Context) -> Result<Reply> {
    let mut session = context.open()?;
    let player = session.state()[session.player()?].id;
    let timer = session.act(|store, actor, now| store.cancel_timer(actor, now, player))?;
    let time = timer.watch.elapsed(context.now.instant).rounded();
    Ok(context.reply(
        || json_of(context, &[]),
        || format!("Cancelled the timer on {} at {time}.", timer.puzzle_name),
    ))
}

/// Never opens the log, so it is as quick at a million attempts as at none.
pub fn status(context: &Context) -> Result<Reply> {
    let location = context.location()?;
    let named: Option<Name> = parsed(&context.named_player)?;
    let last_active = SavedView::<IgnoredAny>::read(&location).player;
    let is_wanted = |timer: &&Timer| match &named {
        Some(name) => name.folded() == timer.player_name.folded(),
        None => timer.alone || last_active.is_none_or(|player| player == timer.player),
    };
    Ok(show(
        context,
        &LiveState::read(&location)
            .timers
            .iter()
            .filter(is_wanted)
            .collect::<Vec<_>>(),
    ))
}

fn show(context: &Context, timers: &[&Timer]) -> Reply {
    let line = |timer: &&Timer| {
        let whose = if timers.len() > 1 {
            format!("{}: ", timer.player_name)
        } else {
            String::new()
        };
        let (mark, pause) = if timer.watch.is_running() {
            ("▶", "")
        } else {
            ("‖", " paused")
        };
        format!(
            "{whose}{mark} {} {}{pause}",
            timer.puzzle_name,
            timer.watch.elapsed(context.now.instant).rounded()
        )
    };
    context.reply(
        || json_of(context, timers),
        || {
            if timers.is_empty() {
                "idle".into()
            } else {
                timers.iter().map(line).collect::<Vec<_>>().join(" · ")
            }
        },
    )
}

/// The first timer, and under `timers` all of them.
fn json_of(context: &Context, timers: &[&Timer]) -> Value {
    let state = |timer: &Timer| {
        if timer.watch.is_running() {
            "running"
        } else {
            "paused"
        }
    };
    let one = |timer: Option<&Timer>| {
        json!({
            "state": timer.map_or("idle", state),
            "player": timer.map(|timer| &timer.player_name),
            "puzzle": timer.map(|timer| &timer.puzzle_name),
            "seconds": timer.map(|timer| timer.watch.elapsed(context.now.instant)),
        })
    };
    let mut shown = one(timers.first().copied());
    shown["timers"] = timers.iter().map(|timer| one(Some(timer))).collect();
    shown
}
