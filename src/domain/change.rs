//! What the log is made of.
//!
//! These types are the file format. Read `docs/file-format.md` before changing a name or a field.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    AttemptId, AttemptRef, BoardText, Bonus, ChangeId, Day, Digest, Elapsed, ImportKey, Link,
    Multiplier, Name, Note, Outcome, PasswordHash, PlayerId, Points, Price, PuzzleId, PuzzleUid,
    SetId, Setting, SiteKey, Source, Tag, Tier, When,
};

/// The most tags that a change may give a puzzle. This keeps its line in the file short.
pub const MAX_TAGS: usize = 100;

/// The most puzzles that a change may put in a set. This keeps its line in the file short.
pub const MAX_PUZZLES_IN_SET: usize = 10_000;

/// An id that is less than this ahead of the clock tells the time of its change well enough.
const CLOCK_TOLERANCE: SignedDuration = SignedDuration::from_secs(1);

/// What one author did at one time. It is saved, undone and redone as a whole.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    /// Identifies the change in every copy of the log, and gives its place in the replay.
    pub id: ChangeId,
    /// What the clock said, where the time in the id is ahead of it. An id must sort after all
    /// earlier ones, so one change under a wrong clock pushes every later id ahead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Timestamp>,
    /// The author, whose undo stack holds the change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<PlayerId>,
    /// The steps, in order. Nearly every change has one.
    pub ops: SmallVec<[Op; 1]>,
}

impl Change {
    /// A new change that is made at `now`, and sorts after the change `last`.
    pub fn after(
        last: Option<ChangeId>,
        now: Timestamp,
        by: Option<PlayerId>,
        ops: Vec<Op>,
    ) -> Self {
        let id = ChangeId::after(last, now, rand::random());
        let at = if id.time().duration_since(now) < CLOCK_TOLERANCE {
            None
        } else {
            Some(now)
        };
        let mut ops = SmallVec::from_vec(ops);
        // This moves a single op inline, and frees the vector.
        ops.shrink_to_fit();
        Self { id, at, by, ops }
    }

    /// When the change was made, by the clock of its machine.
    pub fn made(&self) -> Timestamp {
        self.at.unwrap_or(self.id.time())
    }

    /// Whether older records must leave the file when this change is saved.
    pub fn erases(&self) -> bool {
        self.ops.iter().any(Op::erases)
    }

    /// Whether it erases a player.
    pub fn erases_player(&self) -> bool {
        self.ops
            .iter()
            .any(|op| matches!(op, Op::ErasePlayer { .. }))
    }

    /// The change that this one undoes or redoes, if that is all that it does.
    pub fn undo_or_redo_target(&self) -> Option<ChangeId> {
        match self.ops[..] {
            [Op::Undo { change } | Op::Redo { change }] => Some(change),
            _ => None,
        }
    }
}

/// One step of a change. Large and rare steps are boxed, so that a million attempts stay small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Op {
    /// Adds a player.
    AddPlayer(Box<NewPlayer>),
    /// Changes one field of a player.
    EditPlayer {
        /// The player to change.
        player: PlayerId,
        /// The field, with its new value.
        to: PlayerField,
    },
    /// Gives a player a new password. The old hash leaves the history.
    SetPassword {
        /// Whose password it is.
        player: PlayerId,
        /// The hash of the new password.
        hash: PasswordHash,
    },
    /// Removes a player for good. All their records leave the history.
    ErasePlayer {
        /// The player to erase.
        player: PlayerId,
        /// Of their names and keys, so that no import or merge adds them again.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        digests: Vec<Digest>,
    },
    /// Makes one player of two.
    JoinPlayers {
        /// The player who stays.
        keep: PlayerId,
        /// The player whose records go to the other.
        duplicate: PlayerId,
    },
    /// Adds a puzzle.
    AddPuzzle(Box<PuzzleDetails>),
    /// Changes one field of a puzzle.
    EditPuzzle {
        /// The puzzle to change.
        puzzle: PuzzleUid,
        /// The field, with its new value.
        to: PuzzleField,
    },
    /// Removes a puzzle and its attempts.
    RemovePuzzle {
        /// The puzzle to remove.
        puzzle: PuzzleUid,
    },
    /// Makes one puzzle of two.
    JoinPuzzles {
        /// The puzzle that stays.
        keep: PuzzleUid,
        /// The puzzle whose attempts go to the other.
        duplicate: PuzzleUid,
    },
    /// Logs an attempt.
    Attempt(NewAttempt),
    /// Corrects one field of an attempt.
    EditAttempt {
        /// The attempt to correct.
        attempt: AttemptRef,
        /// The field, with its new value.
        to: AttemptField,
    },
    /// Removes an attempt.
    RemoveAttempt {
        /// The attempt to remove.
        attempt: AttemptRef,
    },
    /// Makes one attempt of two that came from the same row, or the same attempt in another log.
    JoinAttempts {
        /// The attempt that stays.
        keep: AttemptRef,
        /// The attempt that stops counting. Later corrections of it go to the other.
        duplicate: AttemptRef,
    },
    /// Says that this change takes a player's attempts and corrections from another log.
    TakeFromLog {
        /// The player, by their id in this log.
        player: PlayerId,
        /// The newest change of the other log, by which an older copy of it is known.
        up_to: ChangeId,
    },
    /// Brings back an attempt that went with its puzzle, and so the puzzle too. A merge writes this
    /// for an attempt that whoever removed the puzzle never saw.
    KeepAttempt {
        /// The attempt that stays.
        attempt: AttemptRef,
    },
    /// Drops a puzzle from a player's reviews, or puts it back.
    Review {
        /// Whose reviews they are.
        player: PlayerId,
        /// The puzzle to drop or put back.
        puzzle: PuzzleUid,
        /// Whether the player wants to review it.
        wanted: bool,
    },
    /// Gives a player XP for something other than a solve.
    Award(Box<NewAward>),
    /// Corrects one field of an award.
    EditAward {
        /// The award to correct.
        award: AwardRef,
        /// The field, with its new value.
        to: AwardField,
    },
    /// Removes an award.
    RemoveAward {
        /// The award to remove.
        award: AwardRef,
    },
    /// Sets the multiplier of a source of XP.
    SetMultiplier(Box<MultiplierRule>),
    /// Changes a setting of the log.
    Configure {
        /// The setting, with its new value.
        to: Setting,
    },
    /// Adds an empty set of puzzles.
    AddSet {
        /// The id of the new set.
        set: SetId,
        /// Its name.
        name: Name,
    },
    /// Changes one field of a set.
    EditSet {
        /// The set to change.
        set: SetId,
        /// The field, with its new value.
        to: SetField,
    },
    /// Removes a set. Its puzzles stay in the log.
    RemoveSet {
        /// The set to remove.
        set: SetId,
    },
    /// Takes an earlier change out of force.
    Undo {
        /// The change to undo.
        change: ChangeId,
    },
    /// Puts an undone change in force again.
    Redo {
        /// The change to redo.
        change: ChangeId,
    },
}

impl Op {
    /// The name that this op gives to a player, a puzzle or a set, if it gives one.
    pub fn name_given(&self) -> Option<&Name> {
        match self {
            Self::AddPlayer(new) => Some(&new.name),
            Self::AddPuzzle(details) => Some(&details.name),
            Self::AddSet { name, .. }
            | Self::EditSet {
                to: SetField::Name(name),
                ..
            }
            | Self::EditPlayer {
                to: PlayerField::Name(name),
                ..
            }
            | Self::EditPuzzle {
                to: PuzzleField::Name(name),
                ..
            } => Some(name),
            _ => None,
        }
    }

    /// Whether this op sets the price of a solve.
    pub fn sets_price(&self) -> bool {
        matches!(self, Self::EditAttempt { to, .. } if matches!(to, AttemptField::Price(_)))
    }

    /// Whether this op takes older records out of the history, and so can never be taken back.
    pub fn erases(&self) -> bool {
        match self {
            Self::SetPassword { .. } | Self::ErasePlayer { .. } => true,
            Self::AddPlayer(_)
            | Self::EditPlayer { .. }
            | Self::JoinPlayers { .. }
            | Self::AddPuzzle(_)
            | Self::EditPuzzle { .. }
            | Self::RemovePuzzle { .. }
            | Self::JoinPuzzles { .. }
            | Self::Attempt(_)
            | Self::EditAttempt { .. }
            | Self::RemoveAttempt { .. }
            | Self::JoinAttempts { .. }
            | Self::TakeFromLog { .. }
            | Self::KeepAttempt { .. }
            | Self::Review { .. }
            | Self::Award(_)
            | Self::EditAward { .. }
            | Self::RemoveAward { .. }
            | Self::SetMultiplier(_)
            | Self::Configure { .. }
            | Self::AddSet { .. }
            | Self::EditSet { .. }
            | Self::RemoveSet { .. }
            | Self::Undo { .. }
            | Self::Redo { .. } => false,
        }
    }
}

/// A player as they are added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    /// The id of the new player.
    pub player: PlayerId,
    /// Their name.
    pub name: Name,
    /// The XP that they start with.
    #[serde(default, skip_serializing_if = "Points::is_zero")]
    pub xp: Points,
    /// Their accounts on puzzle sites.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<SiteKey>,
}

/// A field of a player, with a new value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerField {
    /// A new name.
    Name(Name),
    /// A new role.
    Role(Role),
    /// One more account on a puzzle site.
    Key(SiteKey),
}

/// What a player may do in the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Keeps their own record.
    #[default]
    Player,
    /// Manages the log, and may act for any player.
    Coach,
}

/// Everything that describes a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleDetails {
    /// Identifies the puzzle in every copy of the log.
    #[serde(rename = "puzzle")]
    pub uid: PuzzleUid,
    /// The number by which users know it.
    pub id: PuzzleId,
    /// Its name.
    pub name: Name,
    /// How hard it is said to be, unless it is unrated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// Its topics.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Tag>,
    /// Where it is on the web.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
    /// Free text about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    /// What puzzle sites call it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<SiteKey>,
    /// Its TipOver board, if it can be played in the dashboard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardText>,
}

/// A field of a puzzle, with a new value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleField {
    /// A new number.
    Id(PuzzleId),
    /// A new name.
    Name(Name),
    /// A new tier.
    Tier(Tier),
    /// Tags in place of all the old ones.
    Tags(Vec<Tag>),
    /// A new link, or none.
    Link(Option<Link>),
    /// A new note, or none.
    Note(Option<Note>),
    /// One more key of a puzzle site.
    Key(SiteKey),
}

/// An attempt as it is logged.
///
/// A new field must be taught to `store/format/fast.rs`, or logs that use it load four times
/// slower.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAttempt {
    /// The number that it was logged with. A merge may show it under another.
    pub id: AttemptId,
    /// Who made the attempt.
    pub player: PlayerId,
    /// The puzzle that was attempted.
    pub puzzle: PuzzleUid,
    /// How it ended.
    pub outcome: Outcome,
    /// How long it took, if that is known.
    #[serde(default, rename = "seconds", skip_serializing_if = "Option::is_none")]
    pub time: Option<Elapsed>,
    /// When it was made, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<When>,
    /// Identifies an imported row or a copy, so that it is never taken in twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<ImportKey>,
    /// Free text about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    /// Whether the difficulty model leaves it out, as when an author solves their own puzzle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uncounted: bool,
    /// Whether it was taken from another log. Its key is then that of its [`AttemptRef`] there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub copy: bool,
    /// What it was paid by in the log that exported it, where this log would pay another price.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    /// What it earns beside the XP of a solve.
    #[serde(default, skip_serializing_if = "<[Bonus]>::is_empty")]
    pub bonuses: Box<[Bonus]>,
}

impl NewAttempt {
    /// How ops refer to the attempt, which the change with this id has logged.
    pub fn reference(&self, change: ChangeId) -> AttemptRef {
        AttemptRef::new(change, self.id)
    }

    /// If it is a copy, how the log that it was taken from refers to it.
    pub fn original(&self) -> Option<AttemptRef> {
        self.key.filter(|_| self.copy).map(AttemptRef::from_key)
    }
}

/// A field of an attempt, with a new value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AttemptField {
    /// Another puzzle.
    Puzzle(PuzzleUid),
    /// Another outcome.
    Outcome(Outcome),
    /// Another time taken, or none.
    #[serde(rename = "Seconds")]
    Time(Option<Elapsed>),
    /// Another date, or none.
    Date(Option<When>),
    /// A new note, or none.
    Note(Option<Note>),
    /// Whether the difficulty model leaves the attempt out.
    Uncounted(bool),
    /// The price of a solve, in place of the one that follows from its puzzle and its date.
    Price(Price),
    /// The coach who makes this change. From then on, only a coach changes the attempt.
    CorrectedBy(PlayerId),
}

/// XP that is given by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAward {
    /// Who gets it.
    pub player: PlayerId,
    /// What it is for, such as a quest.
    pub source: Source,
    /// The points, before they are multiplied.
    pub points: Points,
    /// A multiplier to use in place of that of the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub multiplier: Option<Multiplier>,
    /// When it was earned.
    pub date: When,
    /// Free text about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    /// Identifies an imported award, so that its player never gets it twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<ImportKey>,
}

impl NewAward {
    /// Sets one field.
    pub fn set(&mut self, field: AwardField) {
        match field {
            AwardField::Source(source) => self.source = source,
            AwardField::Points(points) => self.points = points,
            AwardField::Multiplier(multiplier) => self.multiplier = multiplier,
            AwardField::Date(date) => self.date = date,
            AwardField::Note(note) => self.note = note,
        }
    }
}

/// How ops refer to an award, in every copy of the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AwardRef {
    /// Whom the award was given to.
    pub player: PlayerId,
    /// The change that gave it.
    pub change: ChangeId,
    /// How many awards that change gave to that player before it. Those of others are not counted,
    /// since an erasure takes them out of the change.
    pub index: u32,
}

/// A field of an award, with a new value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AwardField {
    /// Another source.
    Source(Source),
    /// Other points.
    Points(Points),
    /// A multiplier of its own, or that of its source.
    Multiplier(Option<Multiplier>),
    /// Another date.
    Date(When),
    /// A new note, or none.
    Note(Option<Note>),
}

/// The multiplier of a source of XP from some date on, or for a span of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MultiplierRule {
    /// The source that it applies to.
    pub source: Source,
    /// The multiplier.
    pub multiplier: Multiplier,
    /// The earliest date that it applies to.
    pub from: When,
    /// The first date that it no longer applies to, if it has an end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<When>,
}

/// A field of a set, with a new value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SetField {
    /// A new name.
    Name(Name),
    /// A new due date, or none.
    Due(Option<Day>),
    /// Puzzles to put in.
    Include(Vec<PuzzleUid>),
    /// Puzzles to take out.
    Exclude(Vec<PuzzleUid>),
}

/// An attempt or award whose player or puzzle is not in the history, as after a line was lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Orphaned {
    /// The change that holds the op.
    pub change: ChangeId,
    /// The op that could not be applied.
    pub op: Op,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::now;

    fn change_after(last: Option<&Change>, time: Timestamp) -> Change {
        Change::after(last.map(|change| change.id), time, None, Vec::new())
    }

    #[test]
    fn the_real_time_is_stored_only_where_the_id_does_not_tell_it() {
        let today = now().instant;
        let first = change_after(None, today);
        let in_the_same_instant = change_after(Some(&first), today);
        assert_eq!([first.at, in_the_same_instant.at], [None; 2]);

        let wrong_clock = change_after(Some(&first), "2099-01-01T12:00:00Z".parse().unwrap());
        let right_clock = change_after(Some(&wrong_clock), today);
        assert!(right_clock.id > wrong_clock.id);
        assert_eq!([wrong_clock.at, right_clock.at], [None, Some(today)]);
    }
}
