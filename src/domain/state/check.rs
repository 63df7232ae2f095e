//! What a new step must satisfy before it is applied.

use super::{AttemptSlot, PlayerSlot, PuzzleSlot, SetSlot, State};
use crate::domain::{
    AttemptField, AttemptRef, Error, Name, Op, PlayerField, PlayerId, PuzzleField, PuzzleId,
    PuzzleUid, Result, Role, SetField, SetId, Source, Tag, grouped,
};

// These two keep every record far below the longest line that the file may have.
const MOST_TAGS: usize = 100;
const MOST_IN_A_SET: usize = 10_000;

impl State {
    pub(in crate::domain) fn check(&self, op: &Op) -> Result<()> {
        match op {
            Op::AddPlayer(new) => self.check_player_name(&new.name, None),
            Op::EditPlayer { player, to } => {
                self.check_player_edit(self.require_player(*player)?, to)
            }
            Op::SetPassword { player, .. } => self.require_player(*player).map(drop),
            Op::ErasePlayer { player } => self.check_not_last_coach(self.require_player(*player)?),
            Op::JoinPlayers { keep, duplicate } => self.check_player_join(
                self.require_player(*keep)?,
                self.require_player(*duplicate)?,
            ),
            Op::AddPuzzle(new) => {
                self.check_puzzle_name(&new.name)?;
                self.check_puzzle_id(new.id)?;
                check_tags(&new.tags)
            }
            Op::EditPuzzle { puzzle, to } => match to {
                _ if self[self.require_puzzle(*puzzle)?].has(to) => Ok(()),
                PuzzleField::Name(name) => self.check_puzzle_name(name),
                PuzzleField::Id(id) => self.check_puzzle_id(*id),
                PuzzleField::Tags(tags) => check_tags(tags),
                _ => Ok(()),
            },
            Op::RemovePuzzle { puzzle } => self.require_puzzle(*puzzle).map(drop),
            Op::JoinPuzzles { keep, duplicate }
                if self.require_puzzle(*keep)? == self.require_puzzle(*duplicate)? =>
            {
                Err(Error::new(
                    "A puzzle cannot be joined with itself.",
                    "Name two different puzzles.",
                ))
            }
            Op::Attempt(attempt) => {
                self.require_player(attempt.player)?;
                // Only an import brings a removed puzzle back.
                let removed = attempt.key.and(self.present_or_removed(attempt.puzzle));
                removed
                    .map_or_else(|| self.require_puzzle(attempt.puzzle), Ok)
                    .map(drop)
            }
            Op::EditAttempt {
                attempt,
                to: AttemptField::Puzzle(puzzle),
            } => self
                .require_attempt(*attempt)
                .and(self.require_puzzle(*puzzle))
                .map(drop),
            Op::EditAttempt { attempt, .. } | Op::RemoveAttempt { attempt } => {
                self.require_attempt(*attempt).map(drop)
            }
            Op::Review { player, puzzle, .. } => self
                .require_player(*player)
                .and(self.require_puzzle(*puzzle))
                .map(drop),
            Op::Award(award) if award.source == Source::solve() => Err(Error::new(
                "The source solve is earned by solving, not awarded.",
                "Name another source, such as quest or contest.",
            )),
            Op::Award(award) if award.source.as_str() == Source::START => Err(Error::new(
                "The source start is a player's starting XP.",
                "Name another source, such as quest or contest.",
            )),
            Op::Award(award) => self.require_player(award.player).map(drop),
            Op::AddSet { name, .. } => self.check_set_name(name, None),
            Op::EditSet { set, to } => self.check_set_edit(self.require_set(*set)?, to),
            Op::RemoveSet { set } => self.require_set(*set).map(drop),
            Op::JoinPuzzles { .. } | Op::SetMultiplier { .. } | Op::Configure { .. } => Ok(()),
            Op::Undo { .. } | Op::Redo { .. } => Err(Error::new(
                "An undo cannot be part of another change.",
                "Undo on its own.",
            )),
        }
    }

    pub fn require_player(&self, id: PlayerId) -> Result<PlayerSlot> {
        self.player_slot(id).ok_or_else(|| gone("player"))
    }

    pub fn require_puzzle(&self, uid: PuzzleUid) -> Result<PuzzleSlot> {
        self.puzzle_slot(uid).ok_or_else(|| gone("puzzle"))
    }

    pub fn require_attempt(&self, reference: AttemptRef) -> Result<AttemptSlot> {
        self.attempt_slot(reference)
            .filter(|&slot| !self[slot].removed)
            .ok_or_else(|| gone("attempt"))
    }

    pub fn require_set(&self, id: SetId) -> Result<SetSlot> {
        self.set_slot(id).ok_or_else(|| gone("set"))
    }

    pub fn check_player_name(&self, name: &Name, own: Option<PlayerSlot>) -> Result<()> {
        match self.player_named(name) {
            Some(other) if Some(other) != own => Err(taken("player", &self[other].name)),
            _ => Ok(()),
        }
    }

    pub fn check_puzzle_name(&self, name: &Name) -> Result<()> {
        self.puzzle_named(name)
            .map_or(Ok(()), |_| Err(taken("puzzle", name)))
    }

    pub fn check_puzzle_id(&self, id: PuzzleId) -> Result<()> {
        self.puzzle_with_id(id).map_or(Ok(()), |other| {
            let cause = format!("The id {id} is taken by the puzzle {}.", self[other].name);
            Err(Error::new(
                cause,
                "Choose another, or leave it out to get the next free one.",
            ))
        })
    }

    pub fn check_set_name(&self, name: &Name, own: Option<SetSlot>) -> Result<()> {
        match self.set_named(name) {
            Some(other) if Some(other) != own => Err(taken("set", &self[other].name)),
            _ => Ok(()),
        }
    }

    fn check_player_edit(&self, slot: PlayerSlot, field: &PlayerField) -> Result<()> {
        match field {
            PlayerField::Name(name) => self.check_player_name(name, Some(slot)),
            PlayerField::Role(Role::Coach) if self[slot].password.is_none() => Err(Error::new(
                format!(
                    "A coach must have a password, and {} has none.",
                    self[slot].name
                ),
                "Set a password first.",
            )),
            PlayerField::Role(Role::Player) => self.check_not_last_coach(slot),
            _ => Ok(()),
        }
    }

    /// The duplicate's password would leave the file, and an undo could not bring it back.
    fn check_player_join(&self, keep: PlayerSlot, duplicate: PlayerSlot) -> Result<()> {
        if keep == duplicate {
            Err(Error::new(
                "A player cannot be joined with themselves.",
                "Name two different players.",
            ))
        } else if self[duplicate].password.is_some() {
            Err(Error::new(
                format!(
                    "{} has a password, and so cannot be the duplicate.",
                    self[duplicate].name
                ),
                "Keep that player and join the other into them; then rename them if need be.",
            ))
        } else {
            Ok(())
        }
    }

    fn check_not_last_coach(&self, slot: PlayerSlot) -> Result<()> {
        if self.coaches().eq([slot]) {
            return Err(Error::new(
                format!("{} is the last coach.", self[slot].name),
                "Make another coach first.",
            ));
        }
        Ok(())
    }

    fn check_set_edit(&self, slot: SetSlot, field: &SetField) -> Result<()> {
        match field {
            SetField::Name(name) => self.check_set_name(name, Some(slot)),
            SetField::Include(more)
                if self.puzzles_in(slot).count() + more.len() > MOST_IN_A_SET =>
            {
                Err(Error::new(
                    format!(
                        "The set would pass the limit of {} puzzles.",
                        grouped(MOST_IN_A_SET)
                    ),
                    "Split it into several sets.",
                ))
            }
            _ => Ok(()),
        }
    }
}

fn check_tags(tags: &[Tag]) -> Result<()> {
    if tags.len() > MOST_TAGS {
        return Err(Error::new(
            format!("A puzzle has a limit of {MOST_TAGS} tags."),
            "Give fewer.",
        ));
    }
    Ok(())
}

fn taken(what: &str, name: &Name) -> Error {
    Error::new(
        format!("The name {name} is already taken by a {what}."),
        "Choose another name.",
    )
}

fn gone(what: &str) -> Error {
    Error::new(
        format!("That {what} is no longer in the log."),
        "Look at the log again, and choose another.",
    )
}
