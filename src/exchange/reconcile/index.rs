//! Finds a file's puzzles in the log, even after they were renamed, joined or removed.

use std::{borrow::Cow, iter};

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::{
    domain::{Link, Name, Puzzle, PuzzleSlot, SiteKey, State},
    exchange::{FoundPuzzle, Reading, cell::normalised, reading::Matching, site::are_rivals},
};

/// The most puzzles of the same spelling that are tried for one puzzle of the file.
const MOST_NAMESAKES: usize = 32;

type Slots = SmallVec<[PuzzleSlot; 2]>;

/// The log's puzzles, removed ones included, by all that a file may know them by.
pub struct PuzzleIndex<'a> {
    state: &'a State,
    by_key: HashMap<Cow<'a, SiteKey>, Slots>,
    /// The names of removed puzzles, and the names that any puzzle had before.
    by_old_name: HashMap<&'a Name, PuzzleSlot>,
}

/// Says that a puzzle of the file, with this spelling, has been matched with this puzzle of the
/// log.
#[derive(PartialEq, Eq, Hash)]
struct Claim {
    slot: PuzzleSlot,
    spelling: CompactString,
}

impl Claim {
    fn new(found: &FoundPuzzle, slot: PuzzleSlot) -> Self {
        Self {
            slot,
            spelling: normalised(found.name.as_str()),
        }
    }
}

impl<'a> PuzzleIndex<'a> {
    /// Indexes every puzzle of the log.
    pub fn new(state: &'a State) -> Self {
        let mut index = Self {
            state,
            by_key: HashMap::default(),
            by_old_name: HashMap::default(),
        };
        for (slot, puzzle) in every_puzzle(state) {
            index.add_keys(slot, puzzle);
            index.add_old_names(slot, puzzle);
        }
        index
    }

    /// A puzzle with no keys is indexed by the key that its link gives.
    fn add_keys(&mut self, slot: PuzzleSlot, puzzle: &'a Puzzle) {
        for key in &puzzle.keys {
            self.by_key
                .entry(Cow::Borrowed(key))
                .or_default()
                .push(slot);
        }
        if puzzle.keys.is_empty()
            && let Some((_, key)) = puzzle.link.as_ref().and_then(Link::puzzle)
        {
            self.by_key.entry(Cow::Owned(key)).or_default().push(slot);
        }
    }

    fn add_old_names(&mut self, slot: PuzzleSlot, puzzle: &'a Puzzle) {
        for name in puzzle.former_names() {
            self.by_old_name.entry(name).or_insert(slot);
        }
        if !puzzle.is_present() {
            self.by_old_name.entry(&puzzle.name).or_insert(slot);
        }
    }

    /// Whether some puzzle of the log has this key, or a link that gives it.
    pub fn has_key(&self, key: &SiteKey) -> bool {
        self.by_key.contains_key(key)
    }

    /// Returns, for each of the reading's puzzles, the log's puzzle or `None` if it is new.
    pub fn find_all(&self, reading: &Reading) -> Vec<Option<PuzzleSlot>> {
        let mut slots: Vec<Option<PuzzleSlot>> = reading
            .puzzles
            .iter()
            .map(|found| self.find_exactly(found, reading.matching))
            .collect();
        let log_has_puzzles = self.state.puzzle_bound() > 0;
        if reading.matching != Matching::ByKey && log_has_puzzles && slots.contains(&None) {
            self.find_the_rest_by_spelling(&reading.puzzles, &mut slots);
        }
        slots
    }

    fn find_exactly(&self, found: &FoundPuzzle, matching: Matching) -> Option<PuzzleSlot> {
        match matching {
            Matching::ByKey => self.find_by_key(found),
            Matching::ByName => self.find_by_name(found),
            Matching::Loosely => self.find_by_key(found).or_else(|| {
                let namesake = self.find_by_name(found);
                namesake.filter(|&slot| self.may_be_the_same(found, slot))
            }),
        }
    }

    /// Fills the empty slots with puzzles whose names are spelled alike.
    ///
    /// What the file keeps apart stays apart: of `a-b` and `A B`, only one can be the log's `ab`.
    fn find_the_rest_by_spelling(&self, puzzles: &[FoundPuzzle], slots: &mut [Option<PuzzleSlot>]) {
        let mut claims = HashSet::default();
        for (found, slot) in puzzles.iter().zip(slots.iter()) {
            if let Some(slot) = *slot {
                claims.insert(Claim::new(found, slot));
            }
        }
        let by_spelling = index_by_spelling(self.state);
        for (found, slot) in puzzles.iter().zip(slots) {
            if slot.is_some() {
                continue;
            }
            for candidate in self.candidates(found, &by_spelling) {
                if claims.insert(Claim::new(found, candidate)) {
                    *slot = Some(candidate);
                    break;
                }
            }
        }
    }

    /// The puzzles of the log that this one could be, the likeliest first.
    fn candidates(
        &self,
        found: &FoundPuzzle,
        by_spelling: &HashMap<CompactString, Slots>,
    ) -> Vec<PuzzleSlot> {
        let mut candidates = Vec::new();
        if let Some(slot) = self.find_by_key(found) {
            candidates.push(slot);
        }
        let namesakes = spellings(&found.name, &[], &found.keys)
            .into_iter()
            .filter_map(|spelling| by_spelling.get(&spelling))
            .flatten();
        for &slot in namesakes.take(MOST_NAMESAKES) {
            if self.may_be_the_same(found, slot) {
                candidates.push(slot);
            }
        }
        candidates
    }

    fn find_by_key(&self, found: &FoundPuzzle) -> Option<PuzzleSlot> {
        found.keys.iter().find_map(|key| self.holder_of(key, found))
    }

    /// The puzzle that a key stands for. Where several share it, that is the one whose name agrees,
    /// or else one that has the key itself. A link that several share stands for none of them.
    fn holder_of(&self, key: &SiteKey, found: &FoundPuzzle) -> Option<PuzzleSlot> {
        let holders = self.by_key.get(key)?;
        if let [only] = holders[..] {
            return Some(only);
        }
        if let Some(namesake) = self.find_by_name(found)
            && holders.contains(&namesake)
        {
            return Some(namesake);
        }
        let mut holders = holders.iter().copied();
        holders.find(|&slot| self.state[slot].keys.contains(key))
    }

    fn find_by_name(&self, found: &FoundPuzzle) -> Option<PuzzleSlot> {
        let current = self.state.puzzle_named(&found.name);
        current.or_else(|| self.by_old_name.get(&found.name).copied())
    }

    /// Namesakes at different addresses on one site are different puzzles. LeetCode is the
    /// exception, since its titles are unique and its addresses change.
    fn may_be_the_same(&self, found: &FoundPuzzle, slot: PuzzleSlot) -> bool {
        let is_from_leetcode = found.keys.iter().any(|key| key.site() == "leetcode");
        is_from_leetcode || !are_rivals(&found.keys, &self.state[slot].keys)
    }
}

/// The puzzles that are present come before the removed ones, so that a match prefers them.
fn every_puzzle(state: &State) -> impl Iterator<Item = (PuzzleSlot, &Puzzle)> {
    state.puzzles().chain(state.removed_puzzles())
}

fn index_by_spelling(state: &State) -> HashMap<CompactString, Slots> {
    let mut index: HashMap<CompactString, Slots> = HashMap::default();
    for (slot, puzzle) in every_puzzle(state) {
        for spelling in spellings(&puzzle.name, puzzle.former_names(), &puzzle.keys) {
            index.entry(spelling).or_default().push(slot);
        }
    }
    index
}

/// The normalised spellings by which people may name a puzzle.
fn spellings(name: &Name, former_names: &[Name], keys: &[SiteKey]) -> Vec<CompactString> {
    // Lichess ids can differ by case alone, so only their exact spelling will do.
    if keys.iter().any(|key| key.site() == "lichess") {
        return Vec::new();
    }
    let names = iter::once(name).chain(former_names).map(Name::as_str);
    // People also name a LeetCode problem by the slug in its link.
    let slugs = keys
        .iter()
        .filter_map(|key| key.as_str().strip_prefix("leetcode:"));
    names.chain(slugs).map(normalised).collect()
}
