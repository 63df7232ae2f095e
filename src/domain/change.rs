//! What the log is made of. These types are the file format: see `docs/file-format.md` before
//! changing a name or a field.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use smallvec::SmallVec;

use super::{
    AttemptId, AttemptRef, BoardText, ChangeId, Day, Elapsed, ImportKey, Link, Multiplier, Name,
    Note, Ops, Outcome, PasswordHash, PlayerId, Points, PuzzleId, PuzzleUid, SetId, Setting,
    SiteKey, Source, Tag, Tier, When,
};

/// What one author did at one time. It is saved, undone and redone as a whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub id: ChangeId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<PlayerId>,
    pub ops: Ops,
}

/// One step of a change. Large and rare steps are boxed, so that a million attempts stay small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Op {
    AddPlayer(Box<NewPlayer>),
    EditPlayer {
        player: PlayerId,
        to: PlayerField,
    },
    SetPassword {
        player: PlayerId,
        hash: PasswordHash,
    },
    ErasePlayer {
        player: PlayerId,
    },
    JoinPlayers {
        keep: PlayerId,
        duplicate: PlayerId,
    },
    AddPuzzle(Arc<PuzzleDetails>),
    EditPuzzle {
        puzzle: PuzzleUid,
        to: PuzzleField,
    },
    RemovePuzzle {
        puzzle: PuzzleUid,
    },
    JoinPuzzles {
        keep: PuzzleUid,
        duplicate: PuzzleUid,
    },
    Attempt(NewAttempt),
    EditAttempt {
        attempt: AttemptRef,
        to: AttemptField,
    },
    RemoveAttempt {
        attempt: AttemptRef,
    },
    Review {
        player: PlayerId,
        puzzle: PuzzleUid,
        wanted: bool,
    },
    Award(Box<NewAward>),
    SetMultiplier {
        source: Source,
        multiplier: Multiplier,
        from: When,
    },
    Configure {
        to: Setting,
    },
    AddSet {
        set: SetId,
        name: Name,
    },
    EditSet {
        set: SetId,
        to: SetField,
    },
    RemoveSet {
        set: SetId,
    },
    Undo {
        change: ChangeId,
    },
    Redo {
        change: ChangeId,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    pub player: PlayerId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Points::is_zero")]
    pub xp: Points,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<SiteKey>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerField {
    Name(Name),
    Role(Role),
    /// One more key.
    Key(SiteKey),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Player,
    Coach,
}

/// All that is said of a puzzle. The state shares it with the history until it is edited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleDetails {
    #[serde(rename = "puzzle")]
    pub uid: PuzzleUid,
    pub id: PuzzleId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "without_slack"
    )]
    pub tags: Vec<Tag>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "without_slack"
    )]
    pub keys: Vec<SiteKey>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardText>,
}

/// A list of one item is read with room for four, which a large catalog cannot spare.
fn without_slack<'de, D: Deserializer<'de>, T: Deserialize<'de> + Clone>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    Ok(SmallVec::<[T; 4]>::deserialize(from)?.to_vec())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleField {
    Id(PuzzleId),
    Name(Name),
    Tier(Tier),
    Tags(Vec<Tag>),
    Link(Option<Link>),
    Note(Option<Note>),
    /// One more key.
    Key(SiteKey),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAttempt {
    pub id: AttemptId,
    pub player: PlayerId,
    pub puzzle: PuzzleUid,
    pub outcome: Outcome,
    #[serde(default, rename = "seconds", skip_serializing_if = "Option::is_none")]
    pub time: Option<Elapsed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<When>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<ImportKey>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
    /// Left out of the difficulty model, as when an author solves their own puzzle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub uncounted: bool,
    /// Taken from another log, where its key is that of its [`AttemptRef`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub copy: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AttemptField {
    Puzzle(PuzzleUid),
    Outcome(Outcome),
    #[serde(rename = "Seconds")]
    Time(Option<Elapsed>),
    Date(Option<When>),
    Note(Option<Note>),
    Uncounted(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAward {
    pub player: PlayerId,
    pub source: Source,
    pub points: Points,
    /// Stands in for the multiplier of the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub multiplier: Option<Multiplier>,
    pub date: When,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SetField {
    Name(Name),
    Due(Option<Day>),
    Include(Vec<PuzzleUid>),
    Exclude(Vec<PuzzleUid>),
}

impl Change {
    /// Whether older records must leave the file when this is saved.
    pub fn erases(&self) -> bool {
        self.ops
            .iter()
            .any(|op| matches!(op, Op::SetPassword { .. } | Op::ErasePlayer { .. }))
    }
}
