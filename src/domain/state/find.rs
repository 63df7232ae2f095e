//! Finds what a user means by a name, a number or a link.

use super::{AttemptSlot, PlayerSlot, PuzzleSlot, SetSlot, State};
use crate::domain::{Error, Link, Name, Result, loose, quoted};

/// What the text for a puzzle says of itself.
pub enum Meant<'a> {
    Id(&'a str),
    Name(&'a str),
    Link(&'a str),
    Any(&'a str),
}

impl<'a> Meant<'a> {
    pub fn by(text: &'a str) -> Self {
        match text.trim().split_once(':') {
            Some(("id", id)) => Self::Id(id),
            Some(("name", name)) => Self::Name(name),
            _ if Link::is_meant(text) => Self::Link(text),
            _ => Self::Any(text.trim()),
        }
    }
}

impl State {
    pub fn find_player(&self, text: &str) -> Result<PlayerSlot> {
        self.player_named(&text.parse()?).ok_or_else(|| {
            let names = self.players().map(|(_, player)| &player.name);
            unknown(
                "player",
                text,
                names,
                "Add them with `solvelog player add NAME`.",
            )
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
            Error::new(
                format!("There is no attempt {id}."),
                "`solvelog history` lists the attempts with their ids.",
            )
        })
    }

    pub fn find_puzzle(&self, text: &str) -> Result<PuzzleSlot> {
        self.look_for_puzzle(text)?.ok_or_else(|| {
            let names = self.puzzles().map(|(_, puzzle)| &puzzle.name);
            unknown(
                "puzzle",
                text,
                names,
                "Add it with `solvelog puzzle add NAME --tier TIER`.",
            )
        })
    }

    /// An exact name, else an id, else the one name that matches loosely. Refuses what could mean two.
    pub fn look_for_puzzle(&self, text: &str) -> Result<Option<PuzzleSlot>> {
        let text = text.trim();
        let named = |text: &str| self.puzzle_named(&text.parse().ok()?);
        let numbered = |text: &str| self.puzzle_with_id(text.parse().ok()?);
        match (named(text), numbered(text), Meant::by(text)) {
            (Some(by_name), Some(by_id), _) if by_name != by_id => Err(Error::new(
                format!(
                    "{text} is the name of one puzzle and the id of another ({}).",
                    self[by_id].name
                ),
                format!("Write name:{text} or id:{text}."),
            )),
            (Some(slot), ..) | (_, Some(slot), _) => Ok(Some(slot)),
            (.., Meant::Id(id)) => Ok(numbered(id)),
            (.., Meant::Name(name)) => Ok(named(name)),
            (.., Meant::Link(link)) => self.puzzle_at(&link.parse()?),
            (.., Meant::Any(text)) => self.loosely_named(text),
        }
    }

    /// By its key, or else by its name, of which a link keeps no punctuation.
    fn puzzle_at(&self, link: &Link) -> Result<Option<PuzzleSlot>> {
        let Some((name, key)) = link.puzzle() else {
            return Ok(None);
        };
        let bare =
            |name: &Name| loose(name.as_str()).replace(|c: char| c.is_ascii_punctuation(), "");
        let (slug, is_its) = (bare(&name), |slot: &PuzzleSlot| {
            !self[*slot].is_from_elsewhere(&key)
        });
        let slots = || self.puzzles().map(|(slot, _)| slot);
        let by_key = slots().find(|&slot| self[slot].site_keys().any(|own| own == key));
        match by_key.or(self.puzzle_named(&name).filter(is_its)) {
            None => self.only_one(
                name.as_str(),
                slots()
                    .filter(|&it| bare(&self[it].name) == slug)
                    .filter(is_its),
            ),
            found => Ok(found),
        }
    }

    fn loosely_named(&self, text: &str) -> Result<Option<PuzzleSlot>> {
        let wanted = loose(text);
        let matches = self
            .puzzles()
            .filter(|(_, puzzle)| loose(puzzle.name.as_str()) == wanted);
        self.only_one(text, matches.map(|(slot, _)| slot))
    }

    fn only_one(
        &self,
        text: &str,
        matches: impl Iterator<Item = PuzzleSlot>,
    ) -> Result<Option<PuzzleSlot>> {
        let matches: Vec<_> = matches.take(5).collect();
        if matches.len() < 2 {
            return Ok(matches.first().copied());
        }
        let choices: Vec<_> = matches
            .iter()
            .map(|&it| format!("{} (id {})", self[it].name, self[it].id))
            .collect();
        let cause = format!("{} could mean {}.", quoted(text), choices.join(" or "));
        Err(Error::new(cause, "Give the exact name or the id."))
    }
}

fn unknown<'a>(
    what: &str,
    text: &str,
    names: impl Iterator<Item = &'a Name>,
    otherwise: &str,
) -> Error {
    let wanted: String = loose(text).chars().take(60).collect();
    let likeness = |name: &Name| {
        let name = loose(name.as_str());
        let is_part = name.starts_with(&wanted) || (wanted.len() > 2 && name.contains(&wanted));
        let bonus = if is_part && wanted.len() > 1 {
            0.5
        } else {
            0.0
        };
        strsim::normalized_damerau_levenshtein(&wanted, &name) + bonus
    };
    let mut near: Vec<_> = names
        .map(|name| (likeness(name), name))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let near: Vec<_> = near
        .iter()
        .take(3)
        .map(|(_, name)| name.to_string())
        .collect();
    let next_step = if near.is_empty() {
        otherwise.into()
    } else {
        format!("Did you mean {}?", near.join(" or "))
    };
    Error::new(format!("There is no {what} {}.", quoted(text)), next_step)
}
