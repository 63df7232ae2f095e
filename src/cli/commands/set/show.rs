//! `set list` and `set show`.

use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    app::Session,
    cli::{
        context::Context,
        json::{self, Lazy},
        output::Reply,
        table::{Column, Table, or_dash, time_or_dash},
    },
    domain::{
        Elapsed, Name, Outcome, PlayerSlot, PuzzleId, Result, SetSlot, State, Status, counted,
    },
    insight::{Grid, SetProgress},
};

/// A set with its puzzles.
pub fn json_of(state: &State, set: SetSlot) -> Value {
    let mut puzzles = Vec::new();
    for puzzle in state.puzzles_in(set) {
        puzzles.push(json!({ "id": state[puzzle].id, "name": state[puzzle].name }));
    }
    json!({ "name": state[set].name, "due": state[set].due, "puzzles": puzzles })
}

/// The name of a set, its size, and when it is due.
pub fn heading(session: &Session, set: SetSlot) -> String {
    let state = session.state();
    let puzzles = counted(state.puzzles_in(set).count(), "puzzle");
    let mut heading = format!("{}: {puzzles}", state[set].name);
    if let Some(due) = state[set].due {
        heading += &format!(", {}", SetProgress::deadline(due, session.today()));
    }
    heading
}

/// Lists the sets, with how much of each the acting player has solved.
pub fn list(context: &Context, session: &Session) -> Result<Reply> {
    let state = session.state();
    let player = session.optional_player()?;
    let mut items = Vec::new();
    let mut table = Table::new([
        Column::Left("set"),
        Column::Right("puzzles"),
        Column::Right("solved"),
        Column::Left("due"),
    ]);
    for (slot, set) in state.sets() {
        let solved = player.map(|player| SetProgress::of(state, slot, player).solved);
        let mut item = json_of(state, slot);
        item["solved"] = json!(solved);
        items.push(item);
        table.add_row([
            set.name.to_string(),
            state.puzzles_in(slot).count().to_string(),
            or_dash(solved),
            or_dash(set.due),
        ]);
    }
    let text = table.text_or("No sets yet. Add one with `solvelog set add NAME PUZZLE…`.");
    Ok(context.reply(&items, &text))
}

/// Shows how far each player has come in a set.
pub fn grid(context: &Context, session: &Session, set: SetSlot) -> Result<Reply> {
    let state = session.state();
    let grid = Grid::of(state, set);
    if context.wants_json() {
        return Reply::stream(|out| json::write_line(out, &json_of_grid(state, set, &grid)));
    }
    let mut text = format!(
        "{}\n\n{}\n{}",
        heading(session, set),
        table_of_puzzles(state, &grid),
        table_of_players(state, &grid),
    );
    if let Some((puzzle, stuck)) = grid.stops_most() {
        text += &format!(
            "\n{} stops most: {}.",
            state[puzzle].name,
            counted(stuck, "player")
        );
    }
    Ok(Reply::text(&text))
}

#[derive(Serialize)]
struct GridJson<'a, Rows> {
    #[serde(flatten)]
    set: Value,
    players: Rows,
    stops_most: Option<&'a Name>,
}

#[derive(Serialize)]
struct RowJson<'a> {
    name: &'a Name,
    solved: usize,
    stuck: usize,
    puzzles: Vec<CellJson>,
}

#[derive(Serialize)]
struct CellJson {
    id: PuzzleId,
    status: &'static str,
    seconds: Option<Elapsed>,
    helped: bool,
    late: bool,
}

/// A grid can have millions of cells, so each row is made only when it is written.
fn json_of_grid(state: &State, set: SetSlot, grid: &Grid) -> impl Serialize {
    let rows = move || {
        grid.rows.iter().map(move |&(player, counts)| RowJson {
            name: &state[player].name,
            solved: counts.solved,
            stuck: counts.stuck,
            puzzles: json_of_cells(state, grid, player),
        })
    };
    GridJson {
        set: json_of(state, set),
        players: Lazy(rows),
        stops_most: grid.stops_most().map(|(puzzle, _)| &state[puzzle].name),
    }
}

fn json_of_cells(state: &State, grid: &Grid, player: PlayerSlot) -> Vec<CellJson> {
    let mut cells = Vec::new();
    for &(puzzle, _) in &grid.columns {
        let status = state.status(player, puzzle);
        cells.push(CellJson {
            id: state[puzzle].id,
            status: status.word(),
            seconds: status.time(),
            helped: state.best_outcome(player, puzzle) == Some(Outcome::Helped),
            late: grid.is_late(state, player, puzzle),
        });
    }
    cells
}

fn table_of_puzzles(state: &State, grid: &Grid) -> String {
    let mut table = Table::new([
        Column::Right("id"),
        Column::Left("puzzle"),
        Column::Right("solved"),
        Column::Right("stuck"),
        Column::Right("mean"),
    ]);
    for &(puzzle, counts) in &grid.columns {
        let puzzle = &state[puzzle];
        table.add_row([
            puzzle.id.to_string(),
            puzzle.name.to_string(),
            counts.solved.to_string(),
            counts.stuck.to_string(),
            time_or_dash(puzzle.tally.mean_time()),
        ]);
    }
    table.text_or("No puzzles.\n")
}

fn table_of_players(state: &State, grid: &Grid) -> String {
    let mut table = Table::new([
        Column::Left("player"),
        Column::Right("solved"),
        Column::Left("stuck on"),
    ]);
    for &(player, counts) in &grid.rows {
        let mut stuck_on = Vec::new();
        for &(puzzle, _) in &grid.columns {
            if state.status(player, puzzle) == Status::Abandoned {
                stuck_on.push(state[puzzle].name.as_str());
            }
        }
        table.add_row([
            state[player].name.to_string(),
            format!("{}/{}", counts.solved, grid.columns.len()),
            stuck_on.join(", "),
        ]);
    }
    table.text_or("No players.\n")
}
