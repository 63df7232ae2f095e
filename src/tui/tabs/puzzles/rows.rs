//! The rows of the Puzzles tab, in stages that are each kept, so that a key redoes only its own:
//! gathered, sorted, filtered, matched.

use rayon::prelude::*;

use crate::{
    domain::{Elapsed, PuzzleId, PuzzleSlot, State, Status, Tier},
    tui::{
        desk::{Desk, Outlook},
        jobs::Memo,
        view::{Filters, Order, Shelf, SortBy},
        widgets::best_matches,
    },
};

/// What sorting and filtering look at, packed together.
#[derive(Clone, Copy)]
struct Entry {
    slot: PuzzleSlot,
    id: PuzzleId,
    shelf: Shelf,
    status: Status,
}

#[derive(Clone, Copy, Default)]
pub struct ShelfCount {
    pub shelf: Shelf,
    pub solved: usize,
    pub total: usize,
}

#[derive(Default)]
pub struct Rows {
    gathered: Memo<Outlook, (Vec<Entry>, Vec<ShelfCount>)>,
    sorted: Memo<(Outlook, Order), Vec<Entry>>,
    filtered: Memo<(Outlook, Order, Filters), Vec<PuzzleSlot>>,
    matched: Memo<(Outlook, Order, Filters), Vec<PuzzleSlot>>,
}

impl Rows {
    pub fn refresh(&mut self, desk: &Desk) {
        let (state, outlook, order, filters) =
            (desk.state(), desk.outlook(), desk.view.order, &desk.view.filters);
        self.gathered.update(outlook, || gather(desk));
        self.sorted.update((outlook, order), || sort(&self.gathered.0, order, state));
        let without_text = Filters { text: String::new(), ..filters.clone() };
        self.filtered
            .update((outlook, order, without_text), || filter(&self.sorted, filters, state));
        self.matched.update((outlook, order, filters.clone()), || {
            let mut matches =
                best_matches(&filters.text, &self.filtered, |slot| state[slot].name.as_str());
            let by_id = filters.text.parse().ok().and_then(|id| state.puzzle_with_id(id));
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

fn gather(desk: &Desk) -> (Vec<Entry>, Vec<ShelfCount>) {
    let state = desk.state();
    let mut statuses = vec![Status::NotAttempted; state.puzzle_bound()];
    for standing in desk.me().into_iter().flat_map(|me| state.standings_of(me)) {
        statuses[standing.puzzle.index()] = state.status_of(standing);
    }
    let shelves = [Shelf::All].into_iter().chain(Tier::ALL.map(Shelf::Tier)).chain([Shelf::NoTier]);
    let mut counts: Vec<_> =
        shelves.map(|shelf| ShelfCount { shelf, ..ShelfCount::default() }).collect();
    let entries = state.puzzles().map(|(slot, puzzle)| {
        let (tier, status) = (desk.actor.visible_tier(state, slot), statuses[slot.index()]);
        for place in [0, tier.map_or(Tier::ALL.len(), Tier::index) + 1] {
            counts[place].total += 1;
            counts[place].solved += usize::from(status.is_solved());
        }
        Entry { slot, id: puzzle.id, shelf: tier.map_or(Shelf::NoTier, Shelf::Tier), status }
    });
    let entries = entries.collect();
    counts.pop_if(|no_tier| no_tier.total == 0);
    (entries, counts)
}

/// What is unknown comes last in either direction, and ties go by id.
fn sort(entries: &[Entry], order: Order, state: &State) -> Vec<Entry> {
    let by_number = |number: &(dyn Fn(&Entry) -> Option<u64> + Sync)| {
        let directed = |number: u64| if order.reversed { u64::MAX - 1 - number } else { number };
        sorted_by(entries, |entry| (number(entry).map_or(u64::MAX, directed), entry.id))
    };
    match order.by {
        SortBy::Id => by_number(&|entry| Some(entry.id.0.into())),
        SortBy::Name => by_name(entries, order.reversed, state),
        SortBy::Tier => by_number(&|entry| match entry.shelf {
            Shelf::Tier(tier) => Some(tier.number().into()),
            _ => None,
        }),
        SortBy::Status => by_number(&|entry| {
            (entry.status != Status::NotAttempted).then(|| entry.status.is_solved().into())
        }),
        SortBy::Time => by_number(&|entry| entry.status.time().map(Elapsed::micros)),
        SortBy::SolveRate => by_number(&|entry| {
            let tally = state[entry.slot].tally;
            (u64::from(tally.solved) << 32).checked_div(tally.attempted.into())
        }),
    }
}

fn by_name(entries: &[Entry], reversed: bool, state: &State) -> Vec<Entry> {
    let key = |entry: &Entry| {
        let name = state[entry.slot].name.folded();
        let rest = name.as_bytes().get(INITIALS..).filter(|rest| !rest.is_empty());
        (initials(&name), rest.map(Box::<[u8]>::from), entry.id)
    };
    let mut sorted = sorted_by(entries, key);
    if reversed {
        sorted.reverse();
    }
    sorted
}

const INITIALS: usize = 24;

/// The first bytes of a name as numbers, which sort as they do and compare much faster.
fn initials(name: &str) -> [u64; INITIALS / 8] {
    let (mut bytes, length) = ([0; INITIALS], name.len().min(INITIALS));
    bytes[..length].copy_from_slice(&name.as_bytes()[..length]);
    std::array::from_fn(|word| u64::from_be_bytes(bytes.as_chunks().0[word]))
}

fn sorted_by<Key: Ord + Send>(entries: &[Entry], key: impl Fn(&Entry) -> Key + Sync) -> Vec<Entry> {
    let mut keyed: Vec<_> =
        entries.par_iter().enumerate().map(|(place, entry)| (key(entry), place as u32)).collect();
    keyed.par_sort_unstable_by(|a, b| a.0.cmp(&b.0));
    keyed.iter().map(|&(_, place)| entries[place as usize]).collect()
}

fn filter(entries: &[Entry], filters: &Filters, state: &State) -> Vec<PuzzleSlot> {
    let in_set = filters.set.and_then(|id| state.set_slot(id)).map(|set| {
        let mut members = vec![false; state.puzzle_bound()];
        state.puzzles_in(set).for_each(|puzzle| members[puzzle.index()] = true);
        members
    });
    let is_wanted = |entry: &&Entry| {
        (filters.shelf == Shelf::All || filters.shelf == entry.shelf)
            && filters.status.admits(entry.status)
            && in_set.as_ref().is_none_or(|members| members[entry.slot.index()])
            && filters.tag.as_ref().is_none_or(|tag| state[entry.slot].has_tag(tag))
    };
    entries.iter().filter(is_wanted).map(|entry| entry.slot).collect()
}
