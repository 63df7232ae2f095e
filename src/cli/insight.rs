//! `calibrate`, `predict`, `next`, `due` and `review`.

use clap::{Args, Subcommand};
use serde::Serialize;
use serde_json::json;

use super::{
    Context,
    output::{Reply, or_dash, table},
};
use crate::{
    domain::{Elapsed, Name, Op, PuzzleSlot, Result, State, Tier, chance, grouped},
    insight::{Calibration, Estimate, Reviews, Suggestion, Trials, Verdict, suggestions},
};

/// Show the chance of solving each puzzle at the first attempt, and the likely time
#[derive(Debug, Args)]
pub struct Predict {
    /// For everybody
    #[arg(long)]
    all_players: bool,
}

/// Drop a puzzle from review, or put it back
#[derive(Debug, Subcommand)]
pub enum Review {
    /// Never list the puzzle as due
    Drop {
        /// A name, an id or a link
        puzzle: String,
    },
    /// List it again when it is due
    Keep {
        /// A name, an id or a link
        puzzle: String,
    },
}

fn fitted(state: &State) -> Calibration {
    Calibration::fit(Trials::of(state))
}

pub fn calibrate(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let (state, model) = (session.state(), fitted(session.state()));
    let mut puzzles = state.puzzles_by_id();
    let json = |puzzles: &[PuzzleSlot]| {
        let puzzles = puzzles.iter().map(|&slot| {
            let (puzzle, it) = (&state[slot], model.assess(slot));
            json!({
                "id": puzzle.id, "name": puzzle.name, "tier": puzzle.tier, "suggested_tier": it.suggested_tier,
                "verdict": it.verdict.map(Verdict::word), "testers": it.testers, "mislabel_chance": it.mislabel_chance,
                "difficulty": it.difficulty.value, "difficulty_low": it.difficulty.low, "difficulty_high": it.difficulty.high,
            })
        });
        let players = state.players().map(|(slot, player)| {
            let Estimate { value, low, high } = model.skill(slot);
            json!({ "name": player.name, "skill": value, "skill_low": low, "skill_high": high })
        });
        json!({ "labels": model.labels().word(), "puzzles": puzzles.collect::<Vec<_>>(), "players": players.collect::<Vec<_>>() })
    };
    if context.wants_json() {
        return Ok(Reply::json(&json(&puzzles)));
    }
    let doubt = |slot: &PuzzleSlot| model.assess(*slot).mislabel_chance.unwrap_or(-1.0);
    puzzles.sort_by(|a, b| doubt(b).total_cmp(&doubt(a)));
    let flagged = puzzles.iter().filter(|&&slot| {
        matches!(
            model.assess(slot).verdict,
            Some(Verdict::Wrong | Verdict::Suspect)
        )
    });
    let sentences: String = flagged
        .map(|&slot| format!("{}: {}\n", state[slot].name, model.puzzle_sentence(slot)))
        .collect();
    let rows = puzzles.iter().map(|&slot| {
        let (puzzle, it) = (&state[slot], model.assess(slot));
        let [tier, suggested] =
            [puzzle.tier, it.suggested_tier].map(|tier| or_dash(tier.map(Tier::code)));
        [
            puzzle.id.to_string(),
            puzzle.name.to_string(),
            tier,
            suggested,
            or_dash(it.verdict.map(Verdict::phrase)),
            grouped(it.testers),
            it.difficulty.to_string(),
        ]
    });
    let skills = state.players().map(|(slot, player)| {
        [
            player.name.to_string(),
            if model.knows(slot) {
                model.skill(slot).to_string()
            } else {
                "too few".into()
            },
        ]
    });
    Ok(Reply::text(&format!(
        "{}\n{sentences}\n{}\n{}",
        model.labels_sentence(),
        table(
            [
                ">id",
                "puzzle",
                "tier",
                "plays like",
                "verdict",
                ">testers",
                ">difficulty (90%)"
            ],
            rows,
            ""
        ),
        table(["player", ">skill (90%)"], skills, ""),
    )))
}

impl Predict {
    pub fn run(self, context: &Context) -> Result<Reply> {
        #[derive(Serialize)]
        struct Row<'a> {
            player: &'a Name,
            puzzle: &'a Name,
            chance: f64,
            median_seconds: Option<Elapsed>,
        }
        let session = context.open()?;
        let state = session.state();
        let everybody = || state.players().map(|(slot, _)| slot).collect();
        let players = if self.all_players || state.player_count() == 0 {
            everybody()
        } else {
            vec![session.player()?]
        };
        let (model, puzzles) = (fitted(state), state.puzzles_by_id());
        let rows = || {
            players
                .iter()
                .flat_map(|&player| puzzles.iter().map(move |&puzzle| (player, puzzle)))
                .map(|(player, puzzle)| {
                    let forecast = model.forecast(player, puzzle);
                    Row {
                        player: &state[player].name,
                        puzzle: &state[puzzle].name,
                        chance: forecast.chance,
                        median_seconds: forecast.median_time,
                    }
                })
        };
        let cells = |it: Row| {
            [
                it.player.to_string(),
                it.puzzle.to_string(),
                chance(it.chance),
                or_dash(it.median_seconds.map(Elapsed::rounded)),
            ]
        };
        Ok(context.reply(
            || rows().collect::<Vec<_>>(),
            || {
                table(
                    ["player", "puzzle", ">chance", ">about"],
                    rows().map(cells),
                    "Nothing to predict yet.",
                )
            },
        ))
    }
}

pub fn next(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let (state, player) = (session.state(), session.player()?);
    let suggested = suggestions(state, &fitted(state), player);
    let item = |Suggestion {
                    puzzle,
                    challenge,
                    forecast,
                    reason,
                }: &Suggestion| {
        json!({
            "id": state[*puzzle].id, "puzzle": state[*puzzle].name, "challenge": challenge.word(),
            "chance": forecast.chance, "median_seconds": forecast.median_time, "reason": reason,
        })
    };
    let row = |Suggestion {
                   puzzle,
                   challenge,
                   forecast,
                   reason,
               }: &Suggestion| {
        let time = or_dash(forecast.median_time.map(Elapsed::rounded));
        [
            challenge.phrase().into(),
            state[*puzzle].id.to_string(),
            state[*puzzle].name.to_string(),
            chance(forecast.chance),
            time,
            reason.clone(),
        ]
    };
    Ok(context.reply(
        || suggested.iter().map(item).collect::<Vec<_>>(),
        || {
            table(
                ["", ">id", "puzzle", ">chance", ">about", "why"],
                suggested.iter().map(row),
                "No puzzle is untried. Add or import some.",
            )
        },
    ))
}

pub fn due(context: &Context) -> Result<Reply> {
    let session = context.open()?;
    let (state, reviews) = (
        session.state(),
        Reviews::of(session.state(), session.player()?, session.today()),
    );
    let items = reviews.due.iter().map(|it| {
        let (id, name) = (state[it.puzzle].id, &state[it.puzzle].name);
        json!({ "id": id, "puzzle": name, "due": it.due_since, "reason": it.reason })
    });
    let rows = reviews.due.iter().map(|it| {
        [
            state[it.puzzle].id.to_string(),
            state[it.puzzle].name.to_string(),
            it.reason.clone(),
        ]
    });
    let waiting = if reviews.waiting > 0 {
        format!("{} more wait for later days.", grouped(reviews.waiting))
    } else {
        String::new()
    };
    Ok(context.reply(
        || items.collect::<Vec<_>>(),
        || table([">id", "puzzle", "why"], rows, "Nothing is due today.\n") + &waiting,
    ))
}

impl Review {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let (Self::Drop { puzzle } | Self::Keep { puzzle }) = &self;
        let (mut session, wanted) = (context.open()?, matches!(self, Self::Keep { .. }));
        let (state, player) = (session.state(), session.state()[session.player()?].id);
        let puzzle = &state[state.find_puzzle(puzzle)?];
        let (name, op) = (
            puzzle.name.clone(),
            Op::Review {
                player,
                puzzle: puzzle.uid,
                wanted,
            },
        );
        session.commit_op(&op)?;
        let text = || {
            format!(
                "{name} {}.",
                if wanted {
                    "will be reviewed"
                } else {
                    "is dropped from review"
                }
            )
        };
        Ok(context.reply(|| json!({ "puzzle": name, "in_review": wanted }), text))
    }
}
