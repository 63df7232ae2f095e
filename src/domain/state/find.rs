//! Finds what a user means by a name, a number or a link.

use super::{AttemptSlot, PlayerSlot, PuzzleSlot, SetSlot, State};
use crate::domain::{Link, Name, Refusal, Result, loose, quoted};

impl State {
    pub fn find_player(&self, text: &str) -> Result<PlayerSlot> {
        self.player_named(&text.parse()?).ok_or_else(|| {
            let names = self.players().map(|(_, player)| &player.name);
            unknown("player", text, names, "Add them with `solvelog player add NAME`.")
        })
    }

    pub fn find_set(&self, text: &str) -> Result<SetSlot> {
        self.set_named(&text.parse()?).ok_or_else(|| {
            unknown(
                "set",
                text,
                self.sets().map(|(_, set)| &set.name),
                "Add it with `solvelog set add NAME`.",
            )
        })
    }

    pub fn find_attempt(&self, text: &str) -> Result<AttemptSlot> {
        let id = text.parse()?;
        self.attempt_with_id(id).ok_or_else(|| {
            Refusal::new(
                format!("There is no attempt {id}."),
                "`solvelog history` lists the attempts with their ids.",
            )
        })
    }

    pub fn find_puzzle(&self, text: &str) -> Result<PuzzleSlot> {
        self.look_for_puzzle(text)?.ok_or_else(|| {
            let names = self.puzzles().map(|(_, puzzle)| &puzzle.name);
            unknown("puzzle", text, names, "Add it with `solvelog puzzle add NAME --tier TIER`.")
        })
    }

    /// An exact name, else an id, else the one name that matches loosely. Refuses what could mean two.
    pub fn look_for_puzzle(&self, text: &str) -> Result<Option<PuzzleSlot>> {
        let text = text.trim();
        let named = |text: &str| self.puzzle_named(&text.parse().ok()?);
        let numbered = |text: &str| self.puzzle_with_id(text.parse().ok()?);
        match (named(text), numbered(text), text.split_once(':')) {
            (Some(by_name), Some(by_id), _) if by_name != by_id => Err(Refusal::new(
                format!(
                    "{text} is the name of one puzzle and the id of another ({}).",
                    self[by_id].name
                ),
                format!("Write name:{text} or id:{text}."),
            )),
            (Some(slot), ..) | (_, Some(slot), _) => Ok(Some(slot)),
            (.., Some(("id", id))) => Ok(numbered(id)),
            (.., Some(("name", name))) => Ok(named(name)),
            _ if Link::is_meant(text) => self.puzzle_at(&text.parse()?),
            _ => self.loosely_named(text),
        }
    }

    fn puzzle_at(&self, link: &Link) -> Result<Option<PuzzleSlot>> {
        let Some((name, key)) = link.puzzle() else { return Ok(None) };
        let key_of = |link: &Link| link.puzzle().map(|(_, key)| key);
        let mut same_key = self.puzzles().filter(|(_, puzzle)| {
            puzzle.keys.contains(&key)
                || puzzle.link.as_ref().and_then(key_of).as_ref() == Some(&key)
        });
        match same_key.next().map(|(slot, _)| slot).or(self.puzzle_named(&name)) {
            None => self.loosely_named(name.as_str()),
            found => Ok(found),
        }
    }

    fn loosely_named(&self, text: &str) -> Result<Option<PuzzleSlot>> {
        let wanted = loose(text);
        let matches: Vec<_> =
            self.puzzles().filter(|(_, puzzle)| loose(puzzle.name.as_str()) == wanted).collect();
        if matches.len() < 2 {
            return Ok(matches.first().map(|(slot, _)| *slot));
        }
        let choices: Vec<_> =
            matches.iter().take(5).map(|(_, it)| format!("{} (id {})", it.name, it.id)).collect();
        let cause = format!("{} could mean {}.", quoted(text), choices.join(" or "));
        Err(Refusal::new(cause, "Give the exact name or the id."))
    }
}

fn unknown<'a>(
    what: &str,
    text: &str,
    names: impl Iterator<Item = &'a Name>,
    otherwise: &str,
) -> Refusal {
    let wanted: String = loose(text).chars().take(60).collect();
    let likeness = |name: &Name| {
        let name = loose(name.as_str());
        let bonus = if wanted.len() > 2 && name.contains(&wanted) { 0.5 } else { 0.0 };
        strsim::normalized_damerau_levenshtein(&wanted, &name) + bonus
    };
    let mut near: Vec<_> =
        names.map(|name| (likeness(name), name)).filter(|(likeness, _)| *likeness >= 0.5).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<_> = near.iter().take(3).map(|(_, name)| name.to_string()).collect();
    let next_step = if near.is_empty() {
        otherwise.into()
    } else {
        format!("Did you mean {}?", near.join(" or "))
    };
    Refusal::new(format!("There is no {what} {}.", quoted(text)), next_step)
}
