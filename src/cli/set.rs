//! `set`.

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::{
    Context,
    arguments::{clearable, parsed},
    context::Session,
    output::{Reply, or_dash, table},
};
use crate::{
    domain::{Elapsed, Op, Outcome, PuzzleUid, Result, SetField, SetSlot, State, Status, counted},
    exchange::write_grid,
    insight::{Grid, SetProgress},
};

/// Hand out lists of puzzles, and see how far everyone has come
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Add a set
    #[command(
        after_help = "Example:\n  solvelog set add 'Week 1' two-sum 146 word-ladder --due 2026-03-20"
    )]
    Add {
        /// Its name
        name: String,
        /// Its puzzles, in order
        puzzles: Vec<String>,
        /// When it is due
        #[arg(long, value_name = "DATE")]
        due: Option<String>,
    },
    /// List the sets
    List,
    /// Show who has solved what, who is stuck, and which puzzle stops most
    #[command(after_help = "Example:\n  solvelog set show 'Week 1' --csv > week-1.csv")]
    Show {
        /// The set
        name: String,
        /// Print the grid of players by puzzles as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Rename a set, move its date, or change its puzzles
    #[command(
        after_help = "Example:\n  solvelog set edit 'Week 1' --add three-sum --remove 146 --due ''"
    )]
    Edit {
        /// The set
        set: String,
        #[command(flatten)]
        fields: Fields,
    },
    /// Remove a set; its puzzles and attempts stay
    Remove {
        /// The set
        name: String,
    },
}

#[derive(Debug, Args)]
#[group(required = true)]
pub struct Fields {
    /// The new name
    #[arg(long, visible_alias = "rename")]
    name: Option<String>,
    /// When it is due; empty for never
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
    /// Puzzles to put in
    #[arg(long, value_name = "PUZZLE", num_args = 1..)]
    add: Vec<String>,
    /// Puzzles to take out
    #[arg(long, value_name = "PUZZLE", num_args = 1..)]
    remove: Vec<String>,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Reply> {
        let mut session = context.open()?;
        let day_end = session.state().settings.day_end;
        let day = |text: &str| context.now.read_day(text, day_end);
        let (slot, done) = match self {
            Self::List => return list(&session),
            Self::Show { name, csv } => {
                return show(&session, session.state().find_set(&name)?, csv);
            }
            Self::Add { name, puzzles, due } => {
                let set = session.commit(|draft| {
                    let set = draft.add_set(name.parse()?);
                    draft.edit_set(set, SetField::Include(found(draft.state(), &puzzles)?));
                    clearable(&due, day)?
                        .into_iter()
                        .for_each(|due| draft.edit_set(set, SetField::Due(due)));
                    Ok(set)
                })?;
                (session.state().require_set(set)?, "Added")
            }
            Self::Edit { set, fields } => {
                let slot = session.commit(|draft| {
                    let (state, slot) = (draft.state(), draft.state().find_set(&set)?);
                    let fields = [
                        parsed(&fields.name)?.map(SetField::Name),
                        clearable(&fields.due, day)?.map(SetField::Due),
                        Some(SetField::Exclude(found(state, &fields.remove)?)),
                        Some(SetField::Include(found(state, &fields.add)?)),
                    ];
                    fields
                        .into_iter()
                        .flatten()
                        .for_each(|field| draft.edit_set(state[slot].id, field));
                    Ok(slot)
                })?;
                (slot, "Saved")
            }
            Self::Remove { name } => {
                let slot = session.commit(|draft| {
                    draft.state().find_set(&name).inspect(|&slot| {
                        draft.push(Op::RemoveSet {
                            set: draft.state()[slot].id,
                        })
                    })
                })?;
                (slot, "Removed")
            }
        };
        Ok(context.reply(
            || json_of(session.state(), slot),
            || format!("{done} the set {}.", heading(&session, slot)),
        ))
    }
}

fn found(state: &State, texts: &[String]) -> Result<Vec<PuzzleUid>> {
    texts
        .iter()
        .map(|text| Ok(state[state.find_puzzle(text)?].uid))
        .collect()
}

fn json_of(state: &State, set: SetSlot) -> Value {
    let puzzles: Vec<_> = state
        .puzzles_in(set)
        .map(|slot| json!({ "id": state[slot].id, "name": state[slot].name }))
        .collect();
    json!({ "name": state[set].name, "due": state[set].due, "puzzles": puzzles })
}

fn heading(session: &Session, set: SetSlot) -> String {
    let state = session.state();
    let due = state[set]
        .due
        .map(|due| format!(", {}", SetProgress::deadline(due, session.today())))
        .unwrap_or_default();
    format!(
        "{}: {}{due}",
        state[set].name,
        counted(state.puzzles_in(set).count(), "puzzle")
    )
}

fn list(session: &Session) -> Result<Reply> {
    let (state, player) = (session.state(), session.player_if_any()?);
    let solved = |set| player.map(|player| SetProgress::of(state, set, player).solved);
    let item = |(set, _)| {
        let mut item = json_of(state, set);
        item["solved"] = json!(solved(set));
        item
    };
    let row = |(set, _): (SetSlot, _)| {
        [
            state[set].name.to_string(),
            state.puzzles_in(set).count().to_string(),
            or_dash(solved(set)),
            or_dash(state[set].due),
        ]
    };
    Ok(session.context.reply(
        || state.sets().map(item).collect::<Vec<_>>(),
        || {
            table(
                ["set", ">puzzles", ">solved", "due"],
                state.sets().map(row),
                "No sets yet. Add one with `solvelog set add NAME PUZZLE…`.",
            )
        },
    ))
}

fn show(session: &Session, set: SetSlot, csv: bool) -> Result<Reply> {
    let (state, grid) = (session.state(), Grid::of(session.state(), set));
    if csv {
        let mut sheet = Vec::new();
        // Writing to memory cannot fail.
        let _ = write_grid(&mut sheet, state, &grid);
        return Ok(Reply::verbatim(sheet));
    }
    let cells = |player| {
        grid.columns
            .iter()
            .map(move |&(puzzle, _)| (&state[puzzle], state.status(player, puzzle)))
    };
    let cell = |player, puzzle| {
        let status = state.status(player, puzzle);
        let best = state.best_outcome(player, puzzle);
        json!({
            "id": state[puzzle].id, "status": status.word(), "seconds": status.time(),
            "helped": best == Some(Outcome::Helped), "late": grid.is_late(state, player, puzzle),
        })
    };
    let json = || {
        let mut shown = json_of(state, set);
        let players = grid.rows.iter().map(|&(player, counts)| {
            let cells: Value = grid
                .columns
                .iter()
                .map(|&(puzzle, _)| cell(player, puzzle))
                .collect();
            let (name, solved, stuck) = (&state[player].name, counts.solved, counts.stuck);
            json!({ "name": name, "solved": solved, "stuck": stuck, "puzzles": cells })
        });
        (shown["players"], shown["stops_most"]) = (
            players.collect(),
            json!(grid.stops_most().map(|(it, _)| &state[it].name)),
        );
        shown
    };
    let text = || {
        let puzzles = grid.columns.iter().map(|&(slot, counts)| {
            let mean = or_dash(state[slot].tally.mean_time().map(Elapsed::rounded));
            [
                state[slot].id.to_string(),
                state[slot].name.to_string(),
                counts.solved.to_string(),
                counts.stuck.to_string(),
                mean,
            ]
        });
        let players = grid.rows.iter().map(|&(player, counts)| {
            let stuck_on: Vec<_> = cells(player)
                .filter(|(_, status)| *status == Status::Abandoned)
                .map(|(it, _)| it.name.as_str())
                .collect();
            [
                state[player].name.to_string(),
                format!("{}/{}", counts.solved, grid.columns.len()),
                stuck_on.join(", "),
            ]
        });
        let stops = grid.stops_most().map(|(slot, count)| {
            format!(
                "\n{} stops most: {}.",
                state[slot].name,
                counted(count, "player")
            )
        });
        format!(
            "{}\n\n{}\n{}{}",
            heading(session, set),
            table(
                [">id", "puzzle", ">solved", ">stuck", ">mean"],
                puzzles,
                "No puzzles.\n"
            ),
            table(["player", ">solved", "stuck on"], players, "No players.\n"),
            stops.unwrap_or_default(),
        )
    };
    Ok(session.context.reply(json, text))
}
