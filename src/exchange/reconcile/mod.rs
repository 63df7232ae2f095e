//! Works out what a reading adds to a log.

mod attempts;
mod corrections;
mod index;
mod passwords;
mod players;
mod puzzles;
#[cfg(test)]
mod tests;
mod unmatched;

use foldhash::HashSet;

use super::{Reading, Remark};
use crate::domain::{
    Day, Draft, Error, Name, PlayerId, PlayerSlot, Result, SetField, counted, grouped,
};
pub use passwords::FirstPassword;

/// Where a file's contents go.
#[derive(Clone, Debug, Default)]
pub struct Destination {
    /// Needed only if [`Reading::needs_owner`].
    pub owner: Option<Owner>,
    /// A set, new or not, to put the file's puzzles in.
    pub set: Option<Name>,
    pub due: Option<Day>,
}

/// Whose the rows are that name no player.
#[derive(Clone, Debug)]
pub enum Owner {
    /// The user named them for this import. They are added if new, and a judge's handle that the
    /// log does not know becomes theirs.
    Named(Name),
    /// The only player, or the one last active.
    Usual(PlayerSlot),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Everybody whom the file concerns.
    pub players: Vec<ReportedPlayer>,
    pub puzzles: Count,
    pub attempts: Count,
    /// Known puzzles that gained a tier, tags, a link or a note.
    pub completed_puzzles: usize,
    /// Known abandons that a site has since accepted.
    pub now_solved: usize,
    /// How many puzzles were put in the set.
    pub put_in_set: usize,
    /// Attempts whose place a corrected row has taken. Those rows do not count as added.
    pub corrected: usize,
    /// What [`Reading::explanation`] and [`Reading::remarks`] cannot know without the log.
    explanation: Vec<String>,
    remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportedPlayer {
    pub id: PlayerId,
    /// As the log has it.
    pub name: Name,
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub added: usize,
    /// Those that the user has since removed count too.
    pub known: usize,
}

impl Report {
    pub fn player_count(&self) -> Count {
        let added = self.players.iter().filter(|player| player.is_new).count();
        Count {
            added,
            known: self.players.len() - added,
        }
    }

    pub fn explanation<'a>(&'a self, reading: &'a Reading) -> Vec<&'a String> {
        self.explanation
            .iter()
            .chain(&reading.explanation)
            .collect()
    }

    /// Those on corrections come first, since they change what the log had.
    pub fn remarks<'a>(&'a self, reading: &'a Reading) -> Vec<&'a Remark> {
        self.remarks.iter().chain(&reading.remarks).collect()
    }

    /// How many rows are in doubt between a correction and a further attempt.
    fn possible_corrections(&self) -> usize {
        self.remarks.len() - self.corrected
    }

    /// A line for each kind of thing that the file holds: `2 puzzles added, 40 already known`.
    pub fn summary(&self) -> Vec<String> {
        let counts = [
            (self.player_count(), "player"),
            (self.puzzles, "puzzle"),
            (self.attempts, "attempt"),
        ];
        let counts = counts
            .into_iter()
            .filter(|(count, _)| *count != Count::default());
        let counts = counts.map(|(Count { added, known }, noun)| match known {
            0 => format!("{} added", counted(added, noun)),
            _ => format!(
                "{} added, {} already known",
                counted(added, noun),
                grouped(known)
            ),
        });
        let others = [
            (
                self.completed_puzzles,
                "known puzzle",
                "given missing details",
            ),
            (self.corrected, "attempt", "corrected"),
            (
                self.possible_corrections(),
                "possible correction",
                "to check, as noted",
            ),
            (self.now_solved, "abandon", "now solved"),
            (self.put_in_set, "puzzle", "put in the set"),
        ];
        let others = others.into_iter().filter(|(count, ..)| *count > 0);
        counts
            .chain(others.map(|(count, noun, what)| format!("{} {what}", counted(count, noun))))
            .collect()
    }
}

/// A player or a puzzle of the file, as the log knows it or soon will.
#[derive(Clone, Copy)]
struct Placed<Id, Slot> {
    id: Id,
    /// `None` if this change adds it.
    slot: Option<Slot>,
}

impl Reading {
    pub fn needs_owner(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.player.is_none())
    }

    /// Drafts the steps of one change, of which there are none if the file holds nothing new.
    pub fn plan(&self, destination: &Destination, draft: &mut Draft) -> Result<Report> {
        let mut report = Report::default();
        let cast = players::place(self, destination.owner.as_ref(), draft, &mut report)?;
        let puzzles = puzzles::place(self, draft, &mut report)?;
        attempts::place(self, &cast, &puzzles, draft, &mut report);
        if let Some(name) = &destination.set {
            report.put_in_set = gather(&puzzles, name, destination.due, draft)?;
        }
        Ok(report)
    }
}

/// Returns how many puzzles are new to the set.
fn gather(
    puzzles: &[puzzles::Puzzle],
    name: &Name,
    due: Option<Day>,
    draft: &mut Draft,
) -> Result<usize> {
    if puzzles.is_empty() {
        return Err(Error::new(
            "The file has no puzzles to make a set of.",
            "Leave out --set.",
        ));
    }
    let state = draft.state();
    let known = state.set_named(name);
    let set = known.map_or_else(|| draft.add_set(name.clone()), |slot| state[slot].id);
    let members = known.into_iter().flat_map(|slot| state.puzzles_in(slot));
    let mut members: HashSet<_> = members.map(|slot| state[slot].uid).collect();
    let present = puzzles
        .iter()
        .filter(|it| it.slot.is_none_or(|slot| state[slot].is_present()));
    let new: Vec<_> = present
        .map(|puzzle| puzzle.id)
        .filter(|uid| members.insert(*uid))
        .collect();
    let count = new.len();
    draft.edit_set(set, SetField::Include(new));
    if due.is_some() && known.is_none_or(|slot| state[slot].due != due) {
        draft.edit_set(set, SetField::Due(due));
    }
    Ok(count)
}

/// For a namesake: `Alex (aoc:1042)`, or failing that `Alex (2)`.
fn free_name(name: &Name, mark: Option<&str>, is_free: impl Fn(&Name) -> bool) -> Result<Name> {
    const ROOM_FOR_NAME: usize = 150;
    if is_free(name) {
        return Ok(name.clone());
    }
    let stem: String = name.as_str().chars().take(ROOM_FOR_NAME).collect();
    let marks = mark
        .map(String::from)
        .into_iter()
        .chain((2..1000).map(|count| count.to_string()));
    let mut names = marks.filter_map(|mark| format!("{stem} ({mark})").parse().ok());
    names.find(is_free).ok_or_else(|| {
        Error::new(
            format!("Too many in the file share the name {name}."),
            "Tell them apart.",
        )
    })
}
