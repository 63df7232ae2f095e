//! Everything that the changes add up to, in tables addressed by slot.

mod apply;
mod attempt;
mod check;
mod find;
mod imported;
mod pair;
mod player;
mod progress;
mod puzzle;
mod set;
mod slot;
mod xp;

pub use attempt::{Attempt, AttemptDetails};
use compact_str::CompactString;
pub(super) use find::Meant;
use foldhash::{HashMap, HashSet};
use pair::{Milestones, Pair};
pub use player::Player;
pub use progress::{PuzzleProgress, Status};
pub use puzzle::Puzzle;
pub use set::PuzzleSet;
pub use slot::{AttemptSlot, PlayerSlot, PuzzleSlot, SetSlot};
use slot::{MilestonesSlot, PairSlot, Table};
pub use xp::{Earned, XpEntry, XpItem};

use super::{
    AttemptId, AttemptRef, ChangeId, Name, Note, PlayerId, PuzzleId, PuzzleUid, SetId, Settings,
};

/// Rows are never taken out of a table, so a slot is good for as long as its state. Iterators and
/// lookups by name give only the rows that are present.
#[derive(Debug, Default)]
pub struct State {
    pub settings: Settings,
    players: Table<PlayerSlot, Player>,
    puzzles: Table<PuzzleSlot, Puzzle>,
    attempts: Table<AttemptSlot, Attempt>,
    /// Few attempts have one, so their rows keep no room for it.
    notes: HashMap<AttemptSlot, Note>,
    /// Whether an attempt has a line in the XP log. Its pair knows too, but is slower to ask.
    earns: Table<AttemptSlot, bool>,
    pairs: Table<PairSlot, Pair>,
    milestones: Table<MilestonesSlot, Milestones>,
    sets: Table<SetSlot, PuzzleSet>,
    multipliers: xp::Multipliers,

    // Several ids lead to one slot where players, puzzles or sets were joined.
    player_slots: HashMap<PlayerId, PlayerSlot>,
    puzzle_slots: HashMap<PuzzleUid, PuzzleSlot>,
    set_slots: HashMap<SetId, SetSlot>,
    player_names: HashMap<CompactString, PlayerSlot>,
    puzzle_names: HashMap<Name, PuzzleSlot>,
    puzzle_ids: HashMap<PuzzleId, PuzzleSlot>,
    imported: imported::Imported,
    /// Attempts that were taken from another log, by what they are there.
    copies: HashMap<AttemptRef, AttemptSlot>,
    /// Typed attempts that are undone. A copy of one does not count either.
    undone: HashSet<AttemptRef>,
    /// Attempts that a merge gave another number, or found to be the same as an earlier one.
    displaced: HashMap<AttemptRef, AttemptSlot>,
    revised: HashMap<AttemptSlot, ChangeId>,
    erased: HashSet<PlayerId>,
    coaches: Vec<PlayerSlot>,

    last_puzzle: Option<PuzzleId>,
    last_attempt: Option<AttemptId>,
    attempt_count: usize,
    unsettled: HashSet<PairSlot>,
    clashes: Vec<String>,
}

impl State {
    /// How clashes between merged copies were settled, as sentences.
    pub fn clashes(&self) -> &[String] {
        &self.clashes
    }

    pub fn is_erased(&self, player: PlayerId) -> bool {
        self.erased.contains(&player)
    }

    /// The highest that any puzzle has had.
    pub fn last_puzzle_id(&self) -> PuzzleId {
        self.last_puzzle.unwrap_or(PuzzleId(0))
    }

    pub(super) fn last_ids(&self) -> (PuzzleId, AttemptId) {
        (
            self.last_puzzle_id(),
            self.last_attempt.unwrap_or(AttemptId(0)),
        )
    }
}

/// Sorts the dated items among the places that dated items hold. An undated one stays where it
/// was recorded, since nothing better is known of it.
fn in_order_of_play<T: Copy>(recorded: &mut [T], date: impl Fn(T) -> Option<super::When>) {
    if recorded
        .iter()
        .filter_map(|&item| date(item))
        .is_sorted_by_key(super::When::order)
    {
        return;
    }
    let mut dated: Vec<_> = recorded
        .iter()
        .filter_map(|&item| Some((date(item)?.order(), item)))
        .collect();
    dated.sort_by_key(|(order, _)| *order);
    let places = recorded.iter_mut().filter(|item| date(**item).is_some());
    places
        .zip(dated)
        .for_each(|(place, (_, item))| *place = item);
}
