//! `player list` and `player show`.

use clap::ValueEnum;
use serde::Serialize;
use serde_json::json;

use super::{
    Context,
    output::{Reply, or_dash, table},
};
use crate::{
    domain::{Elapsed, Level, Name, PlayerSlot, PuzzleSlot, Result, State, Xp, counted, grouped},
    insight::{Period, Placing, Streak, leaderboard},
};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Span {
    Month,
    Week,
}

#[derive(Serialize)]
pub struct PlayerJson<'a> {
    pub name: &'a Name,
    xp: Xp,
    level: Level,
    solved: u32,
    coach: bool,
}

impl<'a> PlayerJson<'a> {
    pub fn new(state: &'a State, slot: PlayerSlot) -> Self {
        let player = &state[slot];
        Self {
            name: &player.name,
            xp: player.xp,
            level: state.level(slot),
            solved: player.solved,
            coach: player.is_coach(),
        }
    }
}

pub fn list(context: &Context, span: Option<Span>) -> Result<Reply> {
    let session = context.open()?;
    let (period, heading) = match span {
        None => (Period::AllTime, ">XP"),
        Some(Span::Month) => (Period::Month, ">XP this month"),
        Some(Span::Week) => (Period::Week, ">XP this week"),
    };
    let (state, board) = (
        session.state(),
        leaderboard(session.state(), period, session.today()),
    );
    let item = |placing: &Placing| {
        let mut item = json!(PlayerJson::new(state, placing.player));
        if span.is_some() {
            item["period_xp"] = json!(placing.xp);
        }
        item
    };
    let row = |&Placing { rank, player, xp }| {
        let it = PlayerJson::new(state, player);
        let name = format!("{}{}", it.name, if it.coach { " (coach)" } else { "" });
        [
            rank.to_string(),
            name,
            grouped(xp),
            it.level.to_string(),
            grouped(it.solved),
        ]
    };
    let if_empty = "No players yet. Add one with `solvelog player add NAME`.";
    Ok(context.reply(
        || board.iter().map(item).collect::<Vec<_>>(),
        || {
            table(
                [">#", "player", heading, ">level", ">solved"],
                board.iter().map(row),
                if_empty,
            )
        },
    ))
}

pub fn show(context: &Context, name: Option<String>) -> Result<Reply> {
    let session = context.open()?;
    let state = session.state();
    let slot = name.map_or_else(|| session.player(), |name| state.find_player(&name))?;
    let (player, streak) = (
        PlayerJson::new(state, slot),
        Streak::of(state, slot, &context.now),
    );
    let (log, puzzles) = (state.solve_log(slot), state.puzzles_by_id());
    let item = |&puzzle: &PuzzleSlot| {
        let (id, name, status) = (
            state[puzzle].id,
            &state[puzzle].name,
            state.status(slot, puzzle),
        );
        json!({ "id": id, "name": name, "status": status.word(), "seconds": status.time() })
    };
    let json = || {
        let mut shown = json!(player);
        (shown["log"], shown["streak"]) = (json!(log), json!(streak));
        shown["puzzles"] = puzzles.iter().map(item).collect();
        shown
    };
    let row = |&puzzle: &PuzzleSlot| {
        let outcome = state.best_outcome(slot, puzzle)?;
        let time = or_dash(state.status(slot, puzzle).time().map(Elapsed::rounded));
        Some([
            state[puzzle].id.to_string(),
            state[puzzle].name.to_string(),
            outcome.word().into(),
            time,
        ])
    };
    let text = || {
        let order: Vec<_> = log.iter().map(ToString::to_string).collect();
        let lines = [
            format!(
                "{}: {} XP, level {}",
                player.name,
                grouped(player.xp),
                player.level
            ),
            format!(
                "Solved {} of {}",
                grouped(player.solved),
                counted(puzzles.len(), "puzzle")
            ),
            format!(
                "Streak: {} (longest {})",
                counted(streak.current as usize, "day"),
                streak.longest
            ),
            format!("Log, in order of first solve: [{}]\n", order.join(", ")),
            table(
                [">id", "puzzle", "status", ">time"],
                puzzles.iter().filter_map(row),
                "No attempts yet.",
            ),
        ];
        lines.join("\n")
    };
    Ok(context.reply(json, text))
}
