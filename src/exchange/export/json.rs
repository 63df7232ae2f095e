//! Writes the log as one JSON object.

use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};

use super::scope::Export;
use crate::domain::{AttemptSlot, Earned, PlayerSlot, PuzzleSlot, SetSlot, State, XpEntry};

impl Export<'_> {
    /// Writes an object with lists of players, puzzles, attempts, awards and sets. Each record is
    /// built and written by itself, on its own line, so a large log needs no more memory.
    pub fn write_json(self, out: impl Write) -> io::Result<()> {
        let state = self.state;
        let players = self.players().map(|slot| player_record(state, slot));
        let puzzles = self
            .puzzles()
            .into_iter()
            .map(|slot| puzzle_record(state, slot));
        let attempts = self.attempts().map(|slot| attempt_record(state, slot));
        let awards = self.players().flat_map(|slot| award_records(state, slot));
        let sets = self.sets().into_iter().map(|slot| set_record(state, slot));

        let mut out = BufWriter::new(out);
        writeln!(out, "{{")?;
        write_list(&mut out, "players", players)?;
        writeln!(out, ",")?;
        write_list(&mut out, "puzzles", puzzles)?;
        writeln!(out, ",")?;
        write_list(&mut out, "attempts", attempts)?;
        writeln!(out, ",")?;
        write_list(&mut out, "awards", awards)?;
        writeln!(out, ",")?;
        write_list(&mut out, "sets", sets)?;
        writeln!(out, "\n}}")?;
        out.flush()
    }
}

/// Writes one field of the object, with no comma or line feed after it.
fn write_list(
    out: &mut impl Write,
    name: &str,
    records: impl Iterator<Item = Value>,
) -> io::Result<()> {
    write!(out, "  \"{name}\": [")?;
    for (index, record) in records.enumerate() {
        if index > 0 {
            write!(out, ",")?;
        }
        write!(out, "\n    ")?;
        serde_json::to_writer(&mut *out, &record)?;
    }
    write!(out, "\n  ]")
}

fn player_record(state: &State, slot: PlayerSlot) -> Value {
    let player = &state[slot];
    json!({
        "name": player.name,
        "xp": player.xp,
        "level": state.level(slot).number(),
        "starting_xp": player.starting_xp,
        "keys": player.keys,
    })
}

fn puzzle_record(state: &State, slot: PuzzleSlot) -> Value {
    let puzzle = &state[slot];
    json!({
        "id": puzzle.id,
        "name": puzzle.name,
        "tier": puzzle.tier,
        "tags": puzzle.tags,
        "url": puzzle.link,
        "note": puzzle.note,
        "keys": puzzle.keys,
        "board": puzzle.board,
    })
}

fn attempt_record(state: &State, slot: AttemptSlot) -> Value {
    let attempt = &state[slot];
    json!({
        "id": attempt.id,
        "player": state[attempt.player].name,
        "puzzle": state[attempt.puzzle].name,
        "outcome": attempt.outcome.word(),
        "seconds": attempt.time,
        "at": attempt.date,
        "note": state.note(slot),
        "counts": !attempt.uncounted,
    })
}

fn award_records(state: &State, player: PlayerSlot) -> impl Iterator<Item = Value> {
    let awards = state.awards(player);
    awards.map(move |award| award_record(state, player, award))
}

fn award_record(state: &State, player: PlayerSlot, award: XpEntry) -> Value {
    let note = match award.earned {
        Earned::Award(_, note) => note,
        _ => None,
    };
    json!({
        "player": state[player].name,
        "source": award.source(),
        "points": award.base,
        "multiplier": award.multiplier.as_f64(),
        "xp": award.xp(),
        "at": award.date,
        "note": note,
    })
}

fn set_record(state: &State, slot: SetSlot) -> Value {
    let set = &state[slot];
    let puzzles: Vec<Value> = state
        .puzzles_in(slot)
        .map(|puzzle| json!({ "id": state[puzzle].id, "name": state[puzzle].name }))
        .collect();
    json!({ "name": set.name, "due": set.due, "puzzles": puzzles })
}
