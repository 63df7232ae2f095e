//! The rows of the Puzzles tab, in stages that are each kept, so that a key redoes only its own:
//! gathered, sorted, filtered, matched.

use compact_str::CompactString;
use rayon::prelude::*;

use crate::{
    domain::{Elapsed, Outcome, Puzzle, PuzzleSlot, State, Tier},
    store::Version,
    tui::{
        context::{CacheKey, UiContext},
        memo::Memo,
        view::{Filters, SortBy, SortOrder, TierFilter},
        widgets::Search,
    },
};

/// What sorting and filtering look at, packed together.
#[derive(Clone, Copy)]
struct Entry {
    slot: PuzzleSlot,
    shelf: TierFilter,
    best: Option<Outcome>,
}

#[derive(Clone, Copy, Default)]
pub struct ShelfCount {
    pub shelf: TierFilter,
    pub solved: usize,
    pub total: usize,
}

#[derive(Default)]
pub struct Rows {
    gathered: Memo<CacheKey, (Vec<Entry>, Vec<ShelfCount>)>,
    /// By slot. Side by side, they spare the filter a fetch of each puzzle's details.
    names: Memo<Version, Vec<CompactString>>,
    /// The dearest order, which is kept while others come and go.
    by_name: Memo<CacheKey, Vec<Entry>>,
    sorted: Memo<(CacheKey, SortOrder), Vec<Entry>>,
    filtered: Memo<(CacheKey, SortOrder, Filters), Vec<PuzzleSlot>>,
    search: Search,
    matched: Memo<(CacheKey, SortOrder, Filters), Vec<PuzzleSlot>>,
}

impl Rows {
    pub fn refresh(&mut self, ui: &UiContext) {
        let (state, outlook, order, filters) =
            (ui.state(), ui.cache_key(), ui.view.order, &ui.view.filters);
        self.gathered.update(outlook, || gather(ui));
        if !filters.text.is_empty() {
            self.names.update(ui.session.store.version(), || {
                by_slot(state, |puzzle| puzzle.name.as_str().into())
            });
        }
        if order.by == SortBy::Name {
            self.by_name
                .update(outlook, || by_name(&self.gathered.0, state));
        }
        self.sorted.update((outlook, order), || {
            sort(&self.gathered.0, &self.by_name, order, ui)
        });
        let without_text = Filters {
            text: String::new(),
            ..filters.clone()
        };
        self.filtered.update((outlook, order, without_text), || {
            self.search = Search::default();
            filter(&self.sorted, filters, state)
        });
        let names = &*self.names;
        self.matched.update((outlook, order, filters.clone()), || {
            let mut matches = self
                .search
                .best_matches(&filters.text, &self.filtered, |slot| &names[slot.index()]);
            let by_id = filters
                .text
                .parse()
                .ok()
                .and_then(|id| state.puzzle_with_id(id));
            if let Some(slot) = by_id.filter(|slot| self.filtered.contains(slot)) {
                matches.retain(|&other| other != slot);
                matches.insert(0, slot);
            }
            matches
        });
    }

    pub fn shown(&self) -> &[PuzzleSlot] {
        &self.matched
    }

    pub fn shelves(&self) -> &[ShelfCount] {
        &self.gathered.1
    }
}

/// In order of id.
fn gather(ui: &UiContext) -> (Vec<Entry>, Vec<ShelfCount>) {
    let state = ui.state();
    let mut outcomes = vec![None; state.puzzle_bound()];
    for standing in ui.me().into_iter().flat_map(|me| state.standings_of(me)) {
        outcomes[standing.puzzle.index()] = Some(standing.best_outcome());
    }
    let shelves = [TierFilter::All]
        .into_iter()
        .chain(Tier::ALL.map(TierFilter::Tier))
        .chain([TierFilter::NoTier]);
    let mut counts: Vec<_> = shelves
        .map(|shelf| ShelfCount {
            shelf,
            ..ShelfCount::default()
        })
        .collect();
    let entries = state.puzzles().map(|(slot, puzzle)| {
        let (tier, best) = (
            ui.session.actor.visible_tier(state, slot),
            outcomes[slot.index()],
        );
        for place in [0, tier.map_or(Tier::ALL.len(), Tier::index) + 1] {
            counts[place].total += 1;
            counts[place].solved += usize::from(best.is_some_and(Outcome::is_solve));
        }
        (
            puzzle.id,
            Entry {
                slot,
                shelf: tier.map_or(TierFilter::NoTier, TierFilter::Tier),
                best,
            },
        )
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_unstable_by_key(|&(id, _)| id);
    counts.pop_if(|no_tier| no_tier.total == 0);
    (entries.iter().map(|&(_, entry)| entry).collect(), counts)
}

/// Puzzles lie in memory in the order of their slots, and are many times slower to read in another.
fn by_slot<T: Clone + Default>(state: &State, read: impl Fn(&Puzzle) -> T) -> Vec<T> {
    let mut values = vec![T::default(); state.puzzle_bound()];
    for (slot, puzzle) in state.puzzles() {
        values[slot.index()] = read(puzzle);
    }
    values
}

/// What is unknown comes last in either direction, and ties go by id.
fn sort(by_id: &[Entry], by_name: &[Entry], order: SortOrder, ui: &UiContext) -> Vec<Entry> {
    let (state, me) = (ui.state(), ui.me());
    let in_turn = |sorted: &[Entry]| match order.reversed {
        true => sorted.iter().rev().copied().collect(),
        false => sorted.to_vec(),
    };
    let by_number = |number: &dyn Fn(&Entry) -> Option<u64>| {
        let (mut known, mut unknown) = (Vec::with_capacity(by_id.len()), Vec::new());
        for &entry in by_id {
            match number(&entry) {
                Some(number) => known.push((if order.reversed { !number } else { number }, entry)),
                None => unknown.push(entry),
            }
        }
        known.sort_by_key(|&(number, _)| number);
        known
            .iter()
            .map(|&(_, entry)| entry)
            .chain(unknown)
            .collect()
    };
    match order.by {
        SortBy::Id => in_turn(by_id),
        SortBy::Name => in_turn(by_name),
        SortBy::Tier => by_number(&|entry| match entry.shelf {
            TierFilter::Tier(tier) => Some(tier.number().into()),
            _ => None,
        }),
        SortBy::Status => by_number(&|entry| Some(entry.best?.is_solve().into())),
        SortBy::Time => by_number(&|entry| {
            state
                .status(entry.best.and(me)?, entry.slot)
                .time()
                .map(Elapsed::micros)
        }),
        SortBy::SolveRate => by_number(&|entry| {
            let tally = state[entry.slot].tally;
            (u64::from(tally.solved) << 32).checked_div(tally.attempted.into())
        }),
    }
}

fn by_name(entries: &[Entry], state: &State) -> Vec<Entry> {
    let names = by_slot(state, |puzzle| puzzle.name.folded());
    let mut keyed: Vec<_> = entries.iter().map(|&entry| (0, entry)).collect();
    sort_from(0, &mut keyed, &names);
    keyed.iter().map(|&(_, entry)| entry).collect()
}

/// Sorts by eight bytes at a time, which as a number compare much faster than text does.
fn sort_from(offset: usize, keyed: &mut [(u64, Entry)], names: &[CompactString]) {
    for (word, entry) in keyed.iter_mut() {
        let rest = names[entry.slot.index()]
            .as_bytes()
            .get(offset..)
            .unwrap_or_default();
        *word = u64::from_be_bytes(std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0)));
    }
    keyed.sort_by_key(|&(word, _)| word);
    let ties = keyed.par_chunk_by_mut(|a, b| a.0 == b.0);
    ties.filter(|tied| tied.len() > 1 && tied[0].0 != 0)
        .for_each(|tied| sort_from(offset + 8, tied, names));
}

fn filter(entries: &[Entry], filters: &Filters, state: &State) -> Vec<PuzzleSlot> {
    let in_set = filters.set.and_then(|id| state.set_slot(id)).map(|set| {
        let mut members = vec![false; state.puzzle_bound()];
        state
            .puzzles_in(set)
            .for_each(|puzzle| members[puzzle.index()] = true);
        members
    });
    let has_tag = filters
        .tag
        .as_ref()
        .map(|tag| by_slot(state, |puzzle| puzzle.has_tag(tag)));
    let is_wanted = |entry: &&Entry| {
        (filters.tier == TierFilter::All || filters.tier == entry.shelf)
            && filters.status.admits(entry.best)
            && in_set
                .as_ref()
                .is_none_or(|members| members[entry.slot.index()])
            && has_tag
                .as_ref()
                .is_none_or(|has_tag| has_tag[entry.slot.index()])
    };
    entries
        .iter()
        .filter(is_wanted)
        .map(|entry| entry.slot)
        .collect()
}
