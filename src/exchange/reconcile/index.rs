//! Finds a file's puzzles in the log, through renames, joins and removals.

use std::borrow::Cow;

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::{
    domain::{Link, Name, Puzzle, PuzzleSlot, SiteKey, State},
    exchange::{FoundPuzzle, Reading, cell::normalised, reading::Matching, site::are_rivals},
};

type Slots = SmallVec<[PuzzleSlot; 2]>;

pub struct Index<'a> {
    state: &'a State,
    by_key: HashMap<Cow<'a, SiteKey>, Slots>,
    /// The names of removed puzzles, and those that any puzzle had before.
    by_old_name: HashMap<&'a Name, PuzzleSlot>,
}

impl<'a> Index<'a> {
    pub fn of(state: &'a State) -> Self {
        let (mut by_key, mut by_old_name) = (HashMap::<_, Slots>::default(), HashMap::default());
        for (slot, puzzle) in every_puzzle(state) {
            let unkeyed_link = puzzle.link.as_ref().filter(|_| puzzle.keys.is_empty());
            let from_link = unkeyed_link
                .and_then(Link::puzzle)
                .map(|(_, key)| Cow::Owned(key));
            for key in puzzle.keys.iter().map(Cow::Borrowed).chain(from_link) {
                by_key.entry(key).or_default().push(slot);
            }
            for name in puzzle
                .former_names()
                .iter()
                .chain((!puzzle.is_present()).then_some(&puzzle.name))
            {
                by_old_name.entry(name).or_insert(slot);
            }
        }
        Self {
            state,
            by_key,
            by_old_name,
        }
    }

    pub fn has_key(&self, key: &SiteKey) -> bool {
        self.by_key.contains_key(key)
    }

    /// For each of the file's puzzles, the log's.
    pub fn find_all(&self, reading: &Reading) -> Vec<Option<PuzzleSlot>> {
        let puzzles = &reading.puzzles;
        let surely = |found| match reading.matching {
            Matching::ByKey => self.keyed(found),
            Matching::Loosely => self
                .keyed(found)
                .or_else(|| self.named(found).filter(|slot| self.may_be(found, *slot))),
            Matching::ByName => self.named(found),
        };
        let mut slots: Vec<_> = puzzles.iter().map(surely).collect();
        if reading.matching != Matching::ByKey
            && self.state.puzzle_bound() > 0
            && slots.contains(&None)
        {
            self.find_the_rest(puzzles, &mut slots);
        }
        slots
    }

    /// What the file keeps apart stays apart: of `a-b` and `A B`, only one can be the log's `ab`.
    fn find_the_rest(&self, puzzles: &[FoundPuzzle], slots: &mut [Option<PuzzleSlot>]) {
        const MOST_NAMESAKES: usize = 32;
        let spelling = |found: &FoundPuzzle| normalised(found.name.as_str());
        let claims = puzzles
            .iter()
            .zip(&*slots)
            .filter_map(|(it, slot)| Some(((*slot)?, spelling(it))));
        let mut claims: HashSet<_> = claims.collect();
        let by_spelling = spelling_index(self.state);
        for (found, slot) in puzzles.iter().zip(slots).filter(|(_, slot)| slot.is_none()) {
            let namesakes =
                spellings([&found.name], &found.keys).filter_map(|it| by_spelling.get(&it));
            let namesakes = namesakes.flatten().copied().take(MOST_NAMESAKES);
            let mut candidates = self
                .keyed(found)
                .into_iter()
                .chain(namesakes.filter(|it| self.may_be(found, *it)));
            *slot = candidates.find(|candidate| claims.insert((*candidate, spelling(found))));
        }
    }

    /// A link that several puzzles share stands for none of them, unless the name agrees.
    fn keyed(&self, found: &FoundPuzzle) -> Option<PuzzleSlot> {
        found
            .keys
            .iter()
            .find_map(|key| match self.by_key.get(key)?[..] {
                [only] => Some(only),
                ref several => {
                    let holds = |slot: &PuzzleSlot| self.state[*slot].keys.contains(key);
                    let by_name = self.named(found).filter(|slot| several.contains(slot));
                    by_name.or_else(|| several.iter().copied().find(holds))
                }
            })
    }

    fn named(&self, found: &FoundPuzzle) -> Option<PuzzleSlot> {
        self.state
            .puzzle_named(&found.name)
            .or_else(|| self.by_old_name.get(&found.name).copied())
    }

    /// Namesakes at different addresses on one site are different puzzles, except on LeetCode,
    /// where titles are unique and addresses change.
    fn may_be(&self, found: &FoundPuzzle, slot: PuzzleSlot) -> bool {
        found.keys.iter().any(|key| key.site() == "leetcode")
            || !are_rivals(&found.keys, &self.state[slot].keys)
    }
}

/// Those that are present come first, and so win.
fn every_puzzle(state: &State) -> impl Iterator<Item = (PuzzleSlot, &Puzzle)> {
    state.puzzles().chain(state.removed_puzzles())
}

fn spelling_index(state: &State) -> HashMap<CompactString, Slots> {
    let mut index = HashMap::<_, Slots>::default();
    for (slot, puzzle) in every_puzzle(state) {
        for spelling in spellings(
            [&puzzle.name].into_iter().chain(puzzle.former_names()),
            &puzzle.keys,
        ) {
            index.entry(spelling).or_default().push(slot);
        }
    }
    index
}

/// People name a LeetCode problem by the slug in its link too. Lichess ids differ by case alone,
/// so they have no other spelling.
fn spellings<'a>(
    names: impl IntoIterator<Item = &'a Name>,
    keys: &'a [SiteKey],
) -> impl Iterator<Item = CompactString> {
    let slugs = keys
        .iter()
        .filter_map(|key| key.as_str().strip_prefix("leetcode:"));
    let is_exact = keys.iter().any(|key| key.site() == "lichess");
    names
        .into_iter()
        .map(Name::as_str)
        .chain(slugs)
        .filter(move |_| !is_exact)
        .map(normalised)
}
