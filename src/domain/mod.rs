//! The rules of a log. Nothing here knows of files, the clock or the terminal.
//!
//! To change a log, a caller fills a [`Draft`] with [`Op`]s. The [`Ledger`] checks them against the
//! rights of an [`Actor`] and against the [`State`], and records them as one [`Change`]. The state
//! is always the result of replaying the changes that are not undone.

mod change;
mod describe;
mod draft;
mod error;
mod gate;
mod ledger;
mod matching;
mod new_puzzle;
mod rights;
mod settings;
mod state;
mod stopwatch;
mod value;

pub use change::{
    AttemptField, Change, MultiplierRule, NewAttempt, NewAward, NewPlayer, Op, Orphaned,
    PlayerField, PuzzleDetails, PuzzleField, Role, SetField,
};
use change::{MAX_PUZZLES_IN_SET, MAX_TAGS};
pub use draft::Draft;
pub use error::{Error, ErrorKind, Result};
pub use gate::{Gate, Violation};
pub use ledger::{Approved, Direction, Ledger, Missing};
pub use matching::{
    Matching, PlayerIndex, PuzzleIndex, Wanted, are_rivals, erased_player, free_name, match_copies,
    reads_as_more_than_a_name,
};
pub use rights::{Actor, Front, Proof, Right};
pub use settings::{Setting, SettingKey, Settings};
pub use state::{
    Attempt, AttemptDetails, AttemptSlot, Earned, Player, PlayerSlot, Puzzle, PuzzleProgress,
    PuzzleSlot, SetSlot, State, Status, XpEntry, XpItem,
};
pub use stopwatch::{Stopwatch, Timing};
pub use value::{
    AttemptId, AttemptRef, BoardText, ChangeId, Day, DayEnd, Digest, Elapsed, ImportKey, Level,
    LevelCurve, Link, Multiplier, Name, Note, Now, Outcome, Password, PasswordHash, PlayerId,
    Points, Price, PuzzleId, PuzzleUid, SetId, SiteKey, Source, Tag, Tier, When, Xp, chance,
    counted, grouped, loose, normalised, percent, printable, quoted, split_number,
};

#[cfg(test)]
mod tests;
