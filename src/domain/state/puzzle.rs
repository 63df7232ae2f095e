//! Puzzles.

use std::{ops::Deref, sync::Arc};

use super::{PairSlot, PuzzleSlot, State};
use crate::domain::{
    Elapsed, Link, Name, PuzzleDetails, PuzzleField, PuzzleId, PuzzleUid, SiteKey, Tag, Tier,
};

/// Reads as its [`PuzzleDetails`]. What a replay or a list needs of every puzzle is kept here, in
/// less than a cache line.
#[derive(Debug)]
pub struct Puzzle {
    details: Arc<PuzzleDetails>,
    pub id: PuzzleId,
    pub tier: Option<Tier>,
    /// The first estimate. It also counts for solves from before there was any.
    pub first_tier: Option<Tier>,
    /// Somebody took its tags, link or note away, so an import must not fill them in again.
    pub cleared: bool,
    pub tally: Tally,
    pub(super) presence: Presence,
    /// The head of the chain of its pairs.
    pub(super) pairs: Option<PairSlot>,
    past: Option<Box<Past>>,
}

/// What only a renamed or joined puzzle has.
#[derive(Debug, Default)]
struct Past {
    names: Vec<Name>,
    absorbed: Vec<PuzzleSlot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    Present,
    Removed,
    /// Its adding was undone, or it is now part of another puzzle.
    Absent,
}

/// Counts players, not attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub attempted: u32,
    pub solved: u32,
    pub(super) timed: u32,
    /// Wraps, as it would only with half a million solves of a year each.
    pub(super) total_micros: u64,
}

impl Tally {
    /// Of first solves that have a time.
    pub fn mean_time(&self) -> Option<Elapsed> {
        (self.timed > 0)
            .then(|| Elapsed::nearest(self.total_micros as f64 / f64::from(self.timed) / 1e6))
    }
}

impl Deref for Puzzle {
    type Target = PuzzleDetails;

    fn deref(&self) -> &PuzzleDetails {
        &self.details
    }
}

impl Puzzle {
    pub fn points(&self) -> u32 {
        Tier::points_of(self.tier)
    }

    pub fn is_present(&self) -> bool {
        self.presence == Presence::Present
    }

    /// Earlier names, and the names of puzzles that were joined into this one.
    pub fn former_names(&self) -> &[Name] {
        self.past.as_ref().map_or(&[], |past| &past.names)
    }

    pub(super) fn absorbed(&self) -> &[PuzzleSlot] {
        self.past.as_ref().map_or(&[], |past| &past.absorbed)
    }

    pub fn has_tag(&self, tag: &Tag) -> bool {
        self.tags.iter().any(|own| own.means(tag))
    }

    /// Its own keys, and that of its link.
    pub(super) fn site_keys(&self) -> impl Iterator<Item = SiteKey> {
        let linked = self
            .link
            .as_ref()
            .and_then(Link::puzzle)
            .map(|(_, key)| key);
        self.keys.iter().cloned().chain(linked)
    }

    /// Whether it is known to come from a site other than this key's.
    pub(in crate::domain) fn is_from_elsewhere(&self, key: &SiteKey) -> bool {
        let sites: Vec<_> = self
            .site_keys()
            .map(|own| own.site() == key.site())
            .collect();
        !sites.is_empty() && !sites.contains(&true)
    }

    pub fn has(&self, field: &PuzzleField) -> bool {
        match field {
            PuzzleField::Id(id) => self.id == *id,
            PuzzleField::Name(name) => self.name == *name,
            PuzzleField::Tier(tier) => self.tier == Some(*tier),
            PuzzleField::Tags(tags) => self.tags == *tags,
            PuzzleField::Link(link) => self.link == *link,
            PuzzleField::Note(note) => self.note == *note,
            PuzzleField::Key(key) => self.keys.contains(key),
        }
    }

    fn renumber(&mut self, id: PuzzleId) {
        (self.id, self.edit().id) = (id, id);
    }

    fn edit(&mut self) -> &mut PuzzleDetails {
        Arc::make_mut(&mut self.details)
    }
}

impl State {
    /// In the order in which they were added.
    pub fn puzzles(&self) -> impl DoubleEndedIterator<Item = (PuzzleSlot, &Puzzle)> + Clone {
        self.puzzles
            .iter()
            .filter(|(_, puzzle)| puzzle.is_present())
    }

    /// An import must know these so as not to add them again. A new attempt brings one back.
    pub fn removed_puzzles(&self) -> impl Iterator<Item = (PuzzleSlot, &Puzzle)> {
        self.puzzles
            .iter()
            .filter(|(_, puzzle)| puzzle.presence == Presence::Removed)
    }

    pub fn puzzles_by_id(&self) -> Vec<PuzzleSlot> {
        let mut slots: Vec<_> = self.puzzles().map(|(slot, _)| slot).collect();
        slots.sort_by_cached_key(|&slot| self[slot].id);
        slots
    }

    pub fn puzzle_count(&self) -> usize {
        self.puzzle_ids.len()
    }

    /// Every [`PuzzleSlot::index`] is below this.
    pub fn puzzle_bound(&self) -> usize {
        self.puzzles.rows().len()
    }

    pub fn puzzle_slot(&self, uid: PuzzleUid) -> Option<PuzzleSlot> {
        self.puzzle_slots
            .get(&uid)
            .copied()
            .filter(|&slot| self[slot].is_present())
    }

    /// As [`State::puzzle_slot`], for a removed puzzle too.
    pub fn present_or_removed(&self, uid: PuzzleUid) -> Option<PuzzleSlot> {
        self.puzzle_slots
            .get(&uid)
            .copied()
            .filter(|&slot| self[slot].presence != Presence::Absent)
    }

    pub fn puzzle_named(&self, name: &Name) -> Option<PuzzleSlot> {
        self.puzzle_names.get(name).copied()
    }

    pub fn puzzle_with_id(&self, id: PuzzleId) -> Option<PuzzleSlot> {
        self.puzzle_ids.get(&id).copied()
    }

    /// Keeps a puzzle on file without making it present.
    pub(super) fn file_puzzle(&mut self, details: &Arc<PuzzleDetails>) -> PuzzleSlot {
        let slot = self.puzzles.push(Puzzle {
            details: Arc::clone(details),
            first_tier: details.tier,
            id: details.id,
            tier: details.tier,
            cleared: false,
            tally: Tally::default(),
            presence: Presence::Absent,
            pairs: None,
            past: None,
        });
        self.puzzle_slots.insert(details.uid, slot);
        slot
    }

    /// Makes a filed puzzle present, or one with the puzzle that has its name.
    pub(super) fn admit_puzzle(&mut self, slot: PuzzleSlot) -> PuzzleSlot {
        let (name, mut id) = (self[slot].name.clone(), self[slot].id);
        if let Some(namesake) = self.puzzle_named(&name) {
            self.clashes.push(format!(
                "The puzzle {name} was added in both copies, and is one puzzle."
            ));
            if let Some(later_tier) = self[slot].tier {
                self.edit_puzzle(namesake, &PuzzleField::Tier(later_tier));
            }
            self.join_puzzles(namesake, slot);
            return namesake;
        }
        if self.puzzle_ids.contains_key(&id) {
            let free = self
                .last_ids()
                .0
                .next_free(|id| !self.puzzle_ids.contains_key(&id));
            self.clashes.push(format!(
                "The puzzle {name} has the id {free}, since {id} is taken."
            ));
            id = free;
            self.puzzles[slot].renumber(id);
        }
        self.last_puzzle = self.last_puzzle.max(Some(id));
        self.puzzle_ids.insert(id, slot);
        self.puzzle_names.insert(name, slot);
        self.puzzles[slot].presence = Presence::Present;
        slot
    }

    /// The puzzle that an attempt needs, brought back if it was undone or removed.
    pub(super) fn wake_puzzle(&mut self, slot: PuzzleSlot) -> PuzzleSlot {
        if self[slot].is_present() {
            return slot;
        }
        self.clashes.push(format!(
            "The puzzle {} stays, since an attempt needs it.",
            self[slot].name
        ));
        self.admit_puzzle(slot)
    }

    pub(super) fn edit_puzzle(&mut self, slot: PuzzleSlot, field: &PuzzleField) {
        if self[slot].has(field) {
            return;
        }
        self.puzzles[slot].cleared |= match field {
            PuzzleField::Tags(tags) => tags.is_empty(),
            _ => matches!(field, PuzzleField::Link(None) | PuzzleField::Note(None)),
        };
        match field.clone() {
            PuzzleField::Id(id) if self.puzzle_ids.contains_key(&id) => {
                self.clashes.push(format!(
                    "The puzzle {} keeps its id, since {id} is taken.",
                    self[slot].name
                ));
            }
            PuzzleField::Id(id) => {
                self.puzzle_ids.remove(&self.puzzles[slot].id);
                self.puzzles[slot].renumber(id);
                self.puzzle_ids.insert(id, slot);
                self.last_puzzle = self.last_puzzle.max(Some(id));
            }
            PuzzleField::Name(name) if self.puzzle_names.contains_key(&name) => {
                self.clashes.push(format!(
                    "The puzzle {} keeps that name, since {name} is taken.",
                    self[slot].name
                ));
            }
            PuzzleField::Name(name) => {
                let former = std::mem::replace(&mut self.puzzles[slot].edit().name, name.clone());
                self.puzzle_names.remove(&former);
                self.puzzle_names.insert(name, slot);
                self.puzzles[slot]
                    .past
                    .get_or_insert_default()
                    .names
                    .push(former);
            }
            PuzzleField::Tier(tier) => {
                (self.puzzles[slot].tier, self.puzzles[slot].edit().tier) =
                    (Some(tier), Some(tier));
                if self[slot].first_tier.is_none() {
                    self.unsettle_all(slot);
                    self.puzzles[slot].first_tier = Some(tier);
                }
            }
            PuzzleField::Tags(tags) => self.puzzles[slot].edit().tags = tags,
            PuzzleField::Link(link) => self.puzzles[slot].edit().link = link,
            PuzzleField::Note(note) => self.puzzles[slot].edit().note = note,
            PuzzleField::Key(key) => self.puzzles[slot].edit().keys.push(key),
        }
    }

    pub(super) fn remove_puzzle(&mut self, slot: PuzzleSlot) {
        for attempt in self.every_attempt_at(slot) {
            self.remove_attempt(attempt);
        }
        self.retire_puzzle(slot, Presence::Removed);
    }

    /// What `keep` says stands; what it leaves open comes from the duplicate.
    pub(super) fn join_puzzles(&mut self, keep: PuzzleSlot, duplicate: PuzzleSlot) {
        let other = Arc::clone(&self[duplicate].details);
        for attempt in self.every_attempt_at(duplicate) {
            self.move_attempt(attempt, keep);
        }
        if let (None, Some(tier)) = (self[keep].tier, other.tier) {
            self.edit_puzzle(keep, &PuzzleField::Tier(tier));
        }
        for key in &other.keys {
            self.edit_puzzle(keep, &PuzzleField::Key(key.clone()));
        }
        let names = [
            self[duplicate].former_names(),
            std::slice::from_ref(&other.name),
        ]
        .concat();
        let absorbed = [self[duplicate].absorbed(), &[duplicate]].concat();
        for &slot in &absorbed {
            self.puzzle_slots.insert(self[slot].uid, keep);
        }
        let kept = &mut self.puzzles[keep];
        let past = kept.past.get_or_insert_default();
        past.names.extend(names);
        past.absorbed.extend(absorbed);
        let new_tags: Vec<_> = other
            .tags
            .iter()
            .filter(|tag| !kept.has_tag(tag))
            .cloned()
            .collect();
        let details = kept.edit();
        details.tags.extend(new_tags);
        details.link = details.link.take().or_else(|| other.link.clone());
        details.note = details.note.take().or_else(|| other.note.clone());
        details.board = details.board.take().or_else(|| other.board.clone());
        self.replace_in_sets(duplicate, keep);
        self.retire_puzzle(duplicate, Presence::Absent);
    }

    fn retire_puzzle(&mut self, slot: PuzzleSlot, presence: Presence) {
        let puzzle = &mut self.puzzles[slot];
        if puzzle.is_present() {
            self.puzzle_names.remove(&puzzle.name);
            self.puzzle_ids.remove(&puzzle.id);
        }
        puzzle.presence = presence;
    }
}
