//! One JSON object, written a record a line so that its size costs no memory.

use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};

use super::Export;
use crate::domain::{
    AttemptSlot, Earned, Player, PlayerSlot, PuzzleSet, PuzzleSlot, SetSlot, XpEntry,
};

impl Export<'_> {
    pub fn write_json(self, out: impl Write) -> io::Result<()> {
        let (state, mut out) = (self.state, BufWriter::new(out));
        let awards = self
            .players()
            .flat_map(|(slot, _)| state.awards(slot).map(move |it| (slot, it)));
        let sets = state.sets().filter(|_| self.only.is_none());
        let lists: [(&str, &mut dyn Iterator<Item = Value>); 5] = [
            (
                "players",
                &mut self
                    .players()
                    .map(|(slot, player)| self.player(slot, player)),
            ),
            (
                "puzzles",
                &mut self
                    .puzzles()
                    .into_iter()
                    .map(|(slot, _)| self.puzzle(slot)),
            ),
            (
                "attempts",
                &mut self.attempts().map(|(slot, _)| self.attempt(slot)),
            ),
            (
                "awards",
                &mut awards.map(|(slot, award)| self.award(slot, award)),
            ),
            ("sets", &mut sets.map(|(slot, set)| self.set(slot, set))),
        ];
        for (index, (name, records)) in lists.into_iter().enumerate() {
            write!(
                out,
                "{}\n  \"{name}\": [",
                if index == 0 { "{" } else { "," }
            )?;
            for (index, record) in records.enumerate() {
                write!(out, "{}\n    ", if index == 0 { "" } else { "," })?;
                serde_json::to_writer(&mut out, &record)?;
            }
            write!(out, "\n  ]")?;
        }
        writeln!(out, "\n}}")?;
        out.flush()
    }

    fn player(self, slot: PlayerSlot, player: &Player) -> Value {
        json!({
            "name": player.name,
            "xp": player.xp,
            "level": self.state.level(slot).number(),
            "starting_xp": player.starting_xp,
            "keys": player.keys,
        })
    }

    fn puzzle(self, slot: PuzzleSlot) -> Value {
        let puzzle = &self.state[slot];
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

    fn attempt(self, slot: AttemptSlot) -> Value {
        let attempt = &self.state[slot];
        json!({
            "id": attempt.id,
            "player": self.state[attempt.player].name,
            "puzzle": self.state[attempt.puzzle].name,
            "outcome": attempt.outcome.word(),
            "seconds": attempt.time,
            "at": attempt.date,
            "note": self.state.note(slot),
            "counts": !attempt.uncounted,
        })
    }

    fn award(self, player: PlayerSlot, award: XpEntry) -> Value {
        let note = if let Earned::Award(_, note) = award.earned {
            note
        } else {
            None
        };
        json!({
            "player": self.state[player].name,
            "source": award.source(),
            "points": award.base,
            "multiplier": award.multiplier.as_f64(),
            "xp": award.xp(),
            "at": award.date,
            "note": note,
        })
    }

    fn set(self, slot: SetSlot, set: &PuzzleSet) -> Value {
        let puzzles = self.state.puzzles_in(slot).map(|it| &self.state[it]);
        let puzzles: Vec<_> = puzzles
            .map(|it| json!({ "id": it.id, "name": it.name }))
            .collect();
        json!({ "name": set.name, "due": set.due, "puzzles": puzzles })
    }
}
